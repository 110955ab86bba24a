// The puzzle that is being entered, and what the engine makes of it.
import { batch, signal } from "@preact/signals";
import type { Box, Diagnosis, Position, PuzzleRecord, Rating, Status, Unreadable } from "nonet";
import * as v from "valibot";

import { Selection } from "../board/selection";
import { ask } from "../engine/engine";
import { Task } from "../engine/task";
import { boxSchema } from "../game/format";
import { posedBy } from "../game/start";
import { digitOf, shapeOf, symbolOf } from "../grid";
import { announce } from "../notices";
import { view } from "../screen";
import { storedSignal } from "../storage";
import { textOf } from "../ui/files";
import { sentence } from "../words";

export const RECORD_LIMIT = 1000;

const blankOf = (box: Box): Position => {
  const blank = ".".repeat(shapeOf(box).size ** 2);
  return { box, givens: blank, filled: blank };
};

export const selection = new Selection();
export const draft = signal(blankOf("3x3"));
export const title = signal("");
export const text = signal("");
/** The puzzles of the text, and which of them is on the board. */
export const records = signal<{ all: (PuzzleRecord | Unreadable)[]; index: number } | null>(null);
export const verdict = signal<{ status: Status; rating?: Rating; diagnosis?: Diagnosis } | null>(null);
export const reading = new Task();
export const judging = new Task();

const kept = storedSignal(
  "draft",
  v.object({ box: v.fallback(v.string(), ""), givens: v.fallback(v.string(), "") }),
);

function judge(position: Position): void {
  judging.cancel();
  verdict.value = null;
  if (!position.marks && position.filled === blankOf(position.box).filled) return;
  judging.run(async (signal) => {
    const puzzle = await posedBy(signal, position);
    const { status } = await ask(signal, "check", puzzle);
    verdict.value = { status };
    if (status === "unique") verdict.value = { status, rating: await ask(signal, "rate", puzzle) };
    else if (status !== "complete")
      verdict.value = { status, diagnosis: await ask(signal, "diagnose", puzzle) };
  });
}

function setDraft(position: Position): void {
  batch(() => {
    if (position.box !== draft.value.box) selection.reset();
    draft.value = position;
    kept.value = { box: position.box, givens: position.givens };
    judge(position);
  });
}

/** Brings back the clues that were on the board when the page was left. */
export function restoreDraft(): void {
  const { box, givens } = kept.value;
  if (draft.value.givens === givens || !v.is(boxSchema, box)) return;
  const { size } = shapeOf(box);
  const digits = Array.from(givens, digitOf);
  if (digits.length !== size * size || Math.max(...digits) > size) return;
  const line = digits.map(symbolOf).join("");
  setDraft({ box, givens: line, filled: line });
}

export function clear(box = draft.value.box): void {
  reading.cancel();
  text.value = title.value = "";
  records.value = null;
  setDraft(blankOf(box));
}

/** The clues stay if the size does. */
export function setBox(box: Box): void {
  if (shapeOf(box).size === shapeOf(draft.value.box).size) setDraft({ ...draft.value, box });
  else clear(box);
}

/** Sets or, with 0, clears clues. Entries and marks belonged to the puzzle as it was, and go. */
export function setClues(cells: readonly number[], digit: number): void {
  const { box, givens } = draft.value;
  const line = Array.from(givens, (symbol, index) => (cells.includes(index) ? symbolOf(digit) : symbol)).join(
    "",
  );
  if (line !== givens) setDraft({ box, givens: line, filled: line });
}

export function showRecord(all: (PuzzleRecord | Unreadable)[], index: number): void {
  const record = all[index];
  if (!record) return;
  records.value = { all, index };
  if ("error" in record) {
    reading.error.value = sentence(`Line ${record.line}: ${record.error}`);
    return setDraft(blankOf(draft.value.box));
  }
  const { box, givens, filled, marks, tail } = record;
  reading.error.value = "";
  title.value = tail.replace(/^[\s#]+/, "");
  setDraft({ box, givens, filled, marks });
  announce(`Puzzle ${index + 1} of ${all.length}`);
}

/** The engine leaves XML to its host, and reads what OpenSudoku has in each game. */
function gamesOfXml(xml: string): string {
  const tree = new DOMParser().parseFromString(xml, "application/xml");
  if (tree.querySelector("parsererror")) throw new Error("the XML is not well formed");
  const games = [...tree.querySelectorAll("game")];
  return games
    .map((game) => `opensudoku: ${game.getAttribute("data") ?? "?"}`.replace(/\s+/g, " "))
    .join("\n");
}

/** Reads text in any format, or a file of it, onto the board. */
export function readSource(source: string | File): void {
  view.value = "enter";
  // A file of a million puzzles would freeze the text box.
  text.value = typeof source === "string" && source.length < 100_000 ? source : "";
  records.value = null;
  reading.run(async (signal) => {
    const content = typeof source === "string" ? source : await textOf(source);
    if (source === "") return;
    const lines = content.trimStart().startsWith("<") ? gamesOfXml(content.trimStart()) : content;
    const all = await ask(signal, "read", lines, { limit: RECORD_LIMIT });
    if (all.length === 0) throw new Error("there is no puzzle in this text");
    showRecord(all, 0);
  });
}
