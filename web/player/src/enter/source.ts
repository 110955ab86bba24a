// Text and files, read onto the board. What cannot be read leaves the board as it is.
import { signal } from "@preact/signals";
import type { Position, PuzzleRecord, Unreadable } from "nonet";

import { ask } from "../engine/engine";
import { Task } from "../engine/task";
import { withClues } from "../game/game";
import { fragmentIn } from "../game/share";
import { open, openLink, refuseLink } from "../game/start";
import { announce } from "../notices";
import { view } from "../screen";
import { textOf } from "../ui/files";
import { sentence } from "../words";
import { edit } from "./draft";

export const RECORD_LIMIT = 1000;

export const text = signal("");
/** The puzzles of the text, and which of them was asked for last. */
export const records = signal<{ all: (PuzzleRecord | Unreadable)[]; index: number } | null>(null);
export const reading = new Task();

const positionOf = (record: PuzzleRecord): Position => ({
  ...withClues(record, record.givens),
  filled: record.filled,
  marks: record.marks,
});
const titleOf = ({ tail }: PuzzleRecord): string => tail.replace(/^[\s#]+/, "");

export function forgetSource(): void {
  reading.cancel();
  text.value = "";
  records.value = null;
}

export function showRecord(all: (PuzzleRecord | Unreadable)[], index: number, run?: string): void {
  const record = all[index];
  if (!record) return;
  records.value = { all, index };
  reading.error.value = "error" in record ? sentence(`Line ${record.line}: ${record.error}`) : "";
  if ("error" in record) return;
  edit(positionOf(record), titleOf(record), run);
  announce(`Puzzle ${index + 1} of ${all.length}`);
}

/** The engine leaves XML to its host, and reads what OpenSudoku has in each game. */
function gamesOfXml(xml: string): string {
  const tree = new DOMParser().parseFromString(xml, "application/xml");
  if (tree.querySelector("parsererror")) throw new Error("the XML is not well formed");
  const games = [...tree.querySelectorAll("game")];
  return games
    .map((game) =>
      `opensudoku: ${game.getAttribute("cells_data") ?? game.getAttribute("data") ?? "?"}`.replace(
        /\s+/g,
        " ",
      ),
    )
    .join("\n");
}

/** Plays another program's link, or says why not. Gives whether it has a puzzle that needs a look first. */
async function tryLink(signal: AbortSignal, link: string): Promise<boolean> {
  let record: PuzzleRecord | undefined;
  try {
    const [first] = await ask(signal, "read", link);
    if (!first || "error" in first) throw new Error(first?.error ?? "it holds no puzzle");
    record = first;
    if (record.doubts.length > 0) return true;
    await open(signal, { position: positionOf(record), title: titleOf(record) || "Linked puzzle" });
    return false;
  } catch (error) {
    signal.throwIfAborted();
    refuseLink([(error as Error).message, record?.caveat].filter(Boolean).join("; "));
    return record !== undefined;
  }
}

/** Reads text in any format, or a file of it. A share link opens as a game, which alone holds all of it. */
export function readSource(source: string | File, run?: string): void {
  const fragment = typeof source === "string" && fragmentIn(source);
  if (fragment) return openLink(fragment);
  const isPastedLink = run === undefined && typeof source === "string" && /^\s*https?:\S+\s*$/.test(source);
  if (!isPastedLink) view.value = "enter";
  // A file of a million puzzles would freeze the text box.
  text.value = typeof source === "string" && source.length < 100_000 ? source : "";
  records.value = null;
  reading.run(async (signal) => {
    if (isPastedLink && !(await tryLink(signal, source))) return;
    view.value = "enter";
    const content = typeof source === "string" ? source : await textOf(source);
    if (source === "") return;
    const lines = content.trimStart().startsWith("<") ? gamesOfXml(content.trimStart()) : content;
    const all = await ask(signal, "read", lines, { limit: RECORD_LIMIT });
    if (all.length === 0) throw new Error("there is no puzzle in this text");
    showRecord(all, 0, run);
  });
}
