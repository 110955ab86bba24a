// The ways in which a game begins.
import type { GenerateOptions, Position, Status } from "nonet";

import { ask } from "../engine/engine";
import { Task } from "../engine/task";
import { at } from "../grid";
import { notify } from "../notices";
import { sentence } from "../words";
import { type Game, newGame, puzzleOf } from "./game";
import { savedGames } from "./saves";
import { change, game, play, resume } from "./session";
import { readLink, TITLE_LIMIT } from "./share";

export const starting = new Task();
const grading = new Task();

/** A rating that takes longer is left out, as play needs none. */
const RATING_SECONDS = 30;

export const STATUS_TEXT: Record<Status, string> = {
  complete: "This grid is already complete",
  unique: "One solution",
  multiple: "More than one solution",
  unsolvable: "No solution",
  clash: "Some digits clash",
  timeout: "Not decided in time",
};

export function generateGame(options: GenerateOptions, title = ""): void {
  starting.run(async (signal) => {
    const { box, puzzle, solution, er, level, practice } = at(await ask(signal, "generate", options), 0);
    const start = practice ?? { box, givens: puzzle, filled: puzzle };
    const rating = er && level ? { er, level } : null;
    play(newGame({ title, start, sukaku: false, solution, rating, practice: options.technique }));
  });
}

/** What a position poses: its givens, or where those fall short, its entries and marks too. */
export async function posedBy(signal: AbortSignal, position: Position): Promise<Position> {
  const { box, givens, filled, marks } = position;
  const bare = { box, givens, filled: givens };
  if (filled === givens && !marks) return bare;
  return (await ask(signal, "check", bare)).status === "multiple" ? { ...position, givens: filled } : bare;
}

function rateMeanwhile(unrated: Game): void {
  grading.run(async (signal) => {
    const { er, level, lower_bound } = await ask(signal, "rate", puzzleOf(unrated), {
      timeout: RATING_SECONDS,
    });
    if (er && level && !lower_bound)
      change((now) => (now.id === unrated.id ? { ...now, rating: { er, level } } : now));
  });
}

/** Goes on with the saved game of this position if there is one. Throws unless it has one solution. */
export async function openPosition(signal: AbortSignal, position: Position, title: string): Promise<void> {
  const puzzle = await posedBy(signal, position);
  const { status, solution } = await ask(signal, "solve", puzzle);
  if (solution === null) throw new Error(STATUS_TEXT[status].toLowerCase());
  const { box, givens } = puzzle;
  const start = { box, givens, filled: position.filled, marks: position.marks };
  const key = (of: Position): string => JSON.stringify([of.box, of.givens, of.filled, of.marks]);
  const saved = savedGames().find((other) => key(other.start) === key(start));
  if (saved) return play(saved);
  const facts = { start, sukaku: puzzle.marks !== undefined, solution };
  const opened = newGame({ ...facts, rating: null, title: title.slice(0, TITLE_LIMIT) });
  play(opened);
  rateMeanwhile(opened);
}

export function resumeOrGenerate(): void {
  if (!game.value && !resume()) generateGame({ level: "easy" });
}

/** Opens the game that the address shares, or else the last one. */
export function openAddress(): void {
  starting.run(async (signal) => {
    try {
      const link = readLink(location.hash);
      if (link) await openPosition(signal, link.position, link.title || "Shared puzzle");
    } catch (error) {
      if (!signal.aborted) notify(sentence(`This link cannot be played: ${(error as Error).message}`));
    }
    resumeOrGenerate();
  });
}
