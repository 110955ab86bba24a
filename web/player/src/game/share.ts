// A share link holds the puzzle in its fragment, which a browser sends to no server.
import type { Position } from "nonet";
import * as v from "valibot";

import { digitsOf, maskOf } from "../grid";
import { FORMAT_VERSION } from "../storage";
import { boxSchema } from "./format";

export const TITLE_LIMIT = 100;

export function shareLink({ box, givens, filled, marks }: Position, title: string): string {
  const fields = new URLSearchParams({ v: String(FORMAT_VERSION), box, givens: givens.replaceAll(".", "0") });
  // Chat programs take a final dot for the end of a sentence, so blanks are zeros.
  if (filled !== givens) fields.set("filled", filled.replaceAll(".", "0"));
  if (marks) fields.set("marks", marks.map((digits) => maskOf(digits).toString(36)).join("-"));
  if (title) fields.set("title", title);
  return new URL(`#${fields.toString()}`, location.href).href;
}

const line = v.pipe(
  v.string(),
  v.regex(/^[0-9A-G]+$/),
  v.transform((text) => text.replaceAll("0", ".")),
);

const linkSchema = v.object({
  v: v.literal("1"),
  box: boxSchema,
  givens: line,
  filled: v.optional(line),
  marks: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-z-]+$/))),
  title: v.optional(v.string(), ""),
});

/** Null if the fragment is no share link. Throws if it is one that cannot be read. */
export function readLink(fragment: string): { position: Position; title: string } | null {
  const fields = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  if (!("v" in fields)) return null;
  if (Number(fields.v) > FORMAT_VERSION) throw new Error("it was made by a newer nonet");
  const parsed = v.safeParse(linkSchema, fields);
  if (!parsed.success) throw new Error("it is damaged or cut short");
  const { box, givens, filled = givens, title } = parsed.output;
  const marks = parsed.output.marks?.split("-").map((mask) => digitsOf(parseInt(mask, 36)));
  return { position: { box, givens, filled, ...(marks && { marks }) }, title };
}
