// A game as a value, and its history.
import type { Box, Level, Position } from "nonet";

import { rules } from "../engine/engine";
import { at, digitOf, digitsOf, indexOf, type Mask, maskOf, range, shapeOf, symbolOf } from "../grid";

export interface Square {
  /** 0 if empty. */
  readonly digit: number;
  readonly centre: Mask;
  readonly corner: Mask;
  /** Digits that the player took from a full list of candidates. Hints rely on these, never on the notes. */
  readonly struck: Mask;
  /** 0 for none. */
  readonly colour: number;
}

export const COLOURS = ["red", "orange", "yellow", "green", "teal", "blue", "violet", "pink", "grey"];
export const BLANK: Square = { digit: 0, centre: 0, corner: 0, struck: 0, colour: 0 };

/** What to put in which cells to make the move, or to take it back. */
export type Move = readonly (readonly [number, Square])[];

export interface Game {
  readonly id: string;
  readonly title: string;
  /** Where a restart leads. */
  readonly start: Position;
  /** The marks of `start` are clues: the givens alone have several solutions. */
  readonly sukaku: boolean;
  readonly solution: string;
  readonly rating: { readonly er: number; readonly level: Level } | null;
  /** The id of the technique that is needed at the start of a practice game. */
  readonly practice?: string;
  readonly squares: readonly Square[];
  readonly past: readonly Move[];
  readonly future: readonly Move[];
  readonly hints: number;
  /** Milliseconds since 1970. */
  readonly played: number;
}

export const lineOf = (squares: readonly Square[]): string =>
  squares.map(({ digit }) => symbolOf(digit)).join("");
export const squaresOfLine = (line: string): Square[] =>
  Array.from(line, (symbol) => ({ ...BLANK, digit: digitOf(symbol) }));

export const isGiven = (game: Game, index: number): boolean => game.start.givens[index] !== ".";
export const isSolved = (game: Game): boolean => lineOf(game.squares) === game.solution;
export const answerAt = (game: Game, index: number): number => digitOf(game.solution.charAt(index));

export function squaresOf(position: Position): Square[] {
  const squares = squaresOfLine(position.filled);
  if (!position.marks) return squares;
  const allowed = rules.candidates({ ...position, marks: undefined }).map(maskOf);
  const left = rules.candidates(position).map(maskOf);
  return squares.map((square, index) =>
    square.digit
      ? square
      : { ...square, centre: at(left, index), struck: at(allowed, index) & ~at(left, index) },
  );
}

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1)).toString();

export function newGame(
  facts: Pick<Game, "title" | "start" | "sukaku" | "solution" | "rating" | "practice">,
): Game {
  return {
    ...facts,
    id: newId(),
    squares: squaresOf(facts.start),
    past: [],
    future: [],
    hints: 0,
    played: Date.now(),
  };
}

/** The clues alone. */
export function puzzleOf({ start, sukaku }: Game): Position {
  return sukaku ? start : { box: start.box, givens: start.givens, filled: start.givens };
}

/** What the clues and the entries leave each cell. */
export function allowedIn(game: Game): Mask[] {
  return rules.candidates({ ...puzzleOf(game), filled: lineOf(game.squares) }).map(maskOf);
}

/** The same, less what the player has struck. */
export function candidatesOf(game: Game): Mask[] {
  return allowedIn(game).map((allowed, index) => allowed & ~at(game.squares, index).struck);
}

/** The game for the engine. It has marks only if the player keeps candidate lists. */
export function positionOf(game: Game, autoCandidates: boolean): Position {
  const position = { ...puzzleOf(game), filled: lineOf(game.squares) };
  const candidates = candidatesOf(game);
  const keepsLists =
    autoCandidates ||
    game.squares.some(({ digit, struck }) => !digit && struck) ||
    game.squares.every(({ digit, centre }, index) => digit || !(at(candidates, index) & ~centre));
  if (!keepsLists) return position;
  const every = range(shapeOf(position.box).size).map((index) => index + 1);
  const marks = game.squares.map(({ struck }, index) =>
    digitsOf(maskOf(position.marks?.[index] ?? every) & ~struck),
  );
  return { ...position, marks };
}

export function clashingCells(box: Box, line: string): number[] {
  const pairs = rules.clashes({ box, givens: line });
  return pairs.flat().map((cell) => indexOf(shapeOf(box), cell));
}

export function wrongCells(game: Game): number[] {
  return game.squares.flatMap(({ digit }, index) =>
    digit && digit !== answerAt(game, index) ? [index] : [],
  );
}

const isSame = (a: Square, b: Square): boolean =>
  (Object.keys(BLANK) as (keyof Square)[]).every((field) => a[field] === b[field]);

/** Makes one move of all the differences, if there are any. */
export function moveTo(game: Game, squares: readonly Square[]): Game {
  const back: Move = [...game.squares.entries()].filter(([index, old]) => !isSame(old, at(squares, index)));
  return back.length === 0 ? game : { ...game, squares, past: [...game.past, back], future: [] };
}

function travel(game: Game, from: "past" | "future", to: "past" | "future"): Game {
  const move = game[from].at(-1);
  if (!move) return game;
  const squares = [...game.squares];
  for (const [index, square] of move) squares[index] = square;
  const back: Move = move.map(([index]) => [index, at(game.squares, index)]);
  return { ...game, squares, [from]: game[from].slice(0, -1), [to]: [...game[to], back] };
}

export const undo = (game: Game): Game => travel(game, "past", "future");
export const redo = (game: Game): Game => travel(game, "future", "past");
