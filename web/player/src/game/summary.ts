import { sizeName } from "../grid";
import { capital } from "../words";
import { type Game, isGiven } from "./game";

/** "Hard 9×9". */
export const kindOf = ({ rating, start }: Game): string =>
  capital(`${rating?.level ?? "Sudoku"} ${sizeName(start.box)}`);

export const titleOf = (game: Game): string => game.title || kindOf(game);

export function subtitleOf(game: Game): string {
  const er = game.rating?.er.toFixed(1);
  if (!game.title) return er ? `Rated ${er}` : "";
  return er ? `${kindOf(game)} · ${er}` : kindOf(game);
}

/** The share of the open cells that hold a digit, from 0 to 1. */
export function progressOf(game: Game): number {
  const open = game.squares.filter((_, index) => !isGiven(game, index));
  return open.length === 0 ? 1 : open.filter(({ digit }) => digit).length / open.length;
}
