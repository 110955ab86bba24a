// The ways in which a game begins.
import type { GenerateOptions, Position, Status } from "nonet";

import { ask } from "../engine/engine";
import { rules } from "../engine/rules";
import { Task } from "../engine/task";
import { at } from "../grid";
import { dismiss, notify } from "../notices";
import { sentence } from "../words";
import { canHold, type Game, isSolved, moveTo, newGame, puzzleOf, squaresOf, withClues } from "./game";
import { keyOf } from "./position";
import { deleteGame, savedGames } from "./saves";
import { change, followOtherTabs, game, noteInTab, play, resume } from "./session";
import { type Arrival, DAMAGED_LINK, readLink, TITLE_LIMIT } from "./share";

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

/** The notice about the last link that failed. It goes when another is tried. */
let refusal = "";

export function refuseLink(reason: string): void {
  dismiss(refusal);
  refusal = sentence(`This link cannot be played: ${reason}`);
  notify(refusal);
}

// Games from a link, a file or the keyboard have a title.
const isUntouchedAndGenerated = (old: Game): boolean =>
  !old.title && !old.advantage && old.past.length + old.future.length + old.hints === 0 && !isSolved(old);

/** The new puzzle takes the place of one that was generated and never touched. */
export function generateGame(options: GenerateOptions, title = ""): void {
  starting.run(async (signal) => {
    const made = at(await ask(signal, "generate", options), 0);
    const { puzzle, solution, er, level, practice } = made;
    const start = practice
      ? { ...practice, marks: rules.candidates(practice) }
      : withClues(made, puzzle.slice(0, solution.length));
    const rating = er && level ? { er, level } : null;
    followOtherTabs();
    if (game.value && isUntouchedAndGenerated(game.value)) deleteGame(game.value.id);
    const fresh = newGame({ title, start, sukaku: false, solution, rating, practice: options.technique });
    play(fresh);
    if (!practice) rateMeanwhile(fresh);
  });
}

/** A game of its own, so that the finished one keeps its time. */
export function playAgain(): void {
  if (game.value) play(newGame({ ...game.value, advantage: "replay" }));
}

/** What a position poses: its givens, or where those fall short, its entries and marks too. */
export async function posedBy(signal: AbortSignal, position: Position): Promise<Position> {
  const { givens, filled, marks } = position;
  const bare = withClues(position, givens);
  if (filled === givens && !marks) return bare;
  return (await ask(signal, "check", bare)).status === "multiple" ? { ...position, givens: filled } : bare;
}

function rateMeanwhile(unrated: Game): void {
  grading.run(async (signal) => {
    const { er, level, effort, lower_bound } = await ask(signal, "rate", puzzleOf(unrated), {
      effort: true,
      timeout: RATING_SECONDS,
    });
    if (er && level && !lower_bound)
      change((now) => (now.id === unrated.id ? { ...now, rating: { er, level, minutes: effort } } : now));
  });
}

/**
 * A bare puzzle goes on from its unfinished game, if there is one. Progress that comes with it is the first
 * move, so a restart leads to the clues. Throws unless it has one solution.
 */
export async function open(signal: AbortSignal, { position, title, squares }: Arrival): Promise<void> {
  dismiss(refusal);
  const start = await posedBy(signal, position);
  const { status, solution } = await ask(signal, "solve", start);
  if (solution === null) throw new Error(STATUS_TEXT[status].toLowerCase());
  const sukaku = start.marks !== undefined;
  const bare = newGame({ start, sukaku, solution, rating: null, title: title.slice(0, TITLE_LIMIT) });
  const board = squares ?? squaresOf(position);
  if (!board.every((square, index) => canHold(bare, index, square))) throw new Error(DAMAGED_LINK);
  const moved = moveTo(bare, board);
  const earlier = savedGames().filter((other) => keyOf(other.start) === keyOf(start));
  const saved = earlier.find((other) => (moved === bare ? !isSolved(other) : moveTo(other, board) === other));
  if (saved) return play(saved);
  const advantage = moved !== bare ? "progress" : earlier.length > 0 ? "replay" : undefined;
  play({ ...moved, advantage });
  rateMeanwhile(moved);
}

/** Opens the game that a fragment shares. Failing that, some game is on the screen all the same. */
export function openLink(fragment: string): void {
  starting.run(async (signal) => {
    try {
      const link = readLink(fragment);
      if (link) await open(signal, { ...link, title: link.title || "Shared puzzle" });
    } catch (error) {
      if (signal.aborted) return;
      refuseLink((error as Error).message);
    }
    if (!game.value && !resume()) generateGame({ level: "easy" });
    noteInTab();
  });
}
