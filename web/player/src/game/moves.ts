// What the player can do to the cells. Each function makes at most one move.
import type { Mistake, Step } from "nonet";

import { at, bit, indexOf, type Mask, shapeOf } from "../grid";
import { allowedIn, candidatesOf, type Game, isGiven, moveTo, type Square, squaresOf } from "./game";

export type Mode = "digit" | "corner" | "centre" | "colour";
type Edit = (square: Square, index: number) => Partial<Square>;

function edited(game: Game, cells: readonly number[], edit: Edit): Square[] {
  return game.squares.map((square, index) =>
    cells.includes(index) ? { ...square, ...edit(square, index) } : square,
  );
}

const everyCell = (game: Game): number[] => [...game.squares.keys()];
const emptyOf = (game: Game, cells: readonly number[]): number[] =>
  cells.filter((index) => !at(game.squares, index).digit);

/** Takes those of `digits` from the notes that the entries rule out. */
function tidied(game: Game, digits: Mask): Square[] {
  const allowed = allowedIn(game);
  return edited(game, emptyOf(game, everyCell(game)), ({ centre, corner }, index) => {
    const keep = at(allowed, index) | ~digits;
    return { centre: centre & keep, corner: corner & keep };
  });
}

export function enterDigit(game: Game, cells: readonly number[], digit: number, tidyUp: boolean): Game {
  const open = cells.filter((index) => !isGiven(game, index));
  const isThere = open.every((index) => at(game.squares, index).digit === digit);
  const squares = edited(game, open, () => ({ digit: isThere ? 0 : digit }));
  return moveTo(game, tidyUp && !isThere ? tidied({ ...game, squares }, bit(digit)) : squares);
}

export function toggleCorner(game: Game, cells: readonly number[], digit: number): Game {
  const empty = emptyOf(game, cells);
  const isThere = empty.every((index) => at(game.squares, index).corner & bit(digit));
  const edit: Edit = ({ corner }) => ({ corner: isThere ? corner & ~bit(digit) : corner | bit(digit) });
  return moveTo(game, edited(game, empty, edit));
}

/** Taking a digit from a full list strikes it. Partial notes, and a list that is emptied, claim nothing. */
export function toggleCentre(game: Game, cells: readonly number[], digit: number): Game {
  const empty = emptyOf(game, cells);
  const candidates = candidatesOf(game);
  const add: Edit = ({ centre, struck }) => ({ centre: centre | bit(digit), struck: struck & ~bit(digit) });
  const remove: Edit = ({ centre, struck }, index) => {
    const left = centre & ~bit(digit);
    const wasFull = !(at(candidates, index) & ~centre);
    const strike = wasFull ? bit(digit) & at(candidates, index) : 0;
    return { centre: left, struck: left ? struck | strike : 0 };
  };
  const isThere = empty.every((index) => at(game.squares, index).centre & bit(digit));
  return moveTo(game, edited(game, empty, isThere ? remove : add));
}

const strike = ({ centre, corner, struck }: Square, digits: Mask): Partial<Square> => ({
  centre: centre & ~digits,
  corner: corner & ~digits,
  struck: struck | digits,
});

/** With automatic candidates: strikes the digit where it shows, else brings it back. */
export function toggleCandidate(game: Game, cells: readonly number[], digit: number): Game {
  const candidates = candidatesOf(game);
  const empty = emptyOf(game, cells);
  const showing = empty.filter((index) => at(candidates, index) & bit(digit));
  if (showing.length > 0)
    return moveTo(
      game,
      edited(game, showing, (square) => strike(square, bit(digit))),
    );
  return moveTo(
    game,
    edited(game, empty, ({ struck }) => ({ struck: struck & ~bit(digit) })),
  );
}

export function toggleColour(game: Game, cells: readonly number[], colour: number): Game {
  const isThere = cells.every((index) => at(game.squares, index).colour === colour);
  return moveTo(
    game,
    edited(game, cells, () => ({ colour: isThere ? 0 : colour })),
  );
}

/** Erases what the mode writes, or else the topmost thing that is there. */
export function erase(game: Game, cells: readonly number[], mode: Mode): Game {
  const empty = emptyOf(game, cells);
  const layers = {
    digit: edited(game, cells, (_, index) => (isGiven(game, index) ? {} : { digit: 0 })),
    centre: edited(game, empty, () => ({ centre: 0, struck: 0 })),
    corner: edited(game, empty, () => ({ corner: 0 })),
    colour: edited(game, cells, () => ({ colour: 0 })),
  };
  const erased = [layers[mode], ...Object.values(layers)].map((squares) => moveTo(game, squares));
  return erased.find((after) => after !== game) ?? game;
}

export function fillCandidates(game: Game): Game {
  const candidates = candidatesOf(game);
  const fill: Edit = (_, index) => ({ centre: at(candidates, index) });
  return moveTo(game, edited(game, emptyOf(game, everyCell(game)), fill));
}

export const tidy = (game: Game): Game => moveTo(game, tidied(game, ~0));

export const restart = (game: Game): Game => ({ ...moveTo(game, squaresOf(game.start)), hints: 0 });

/** A cell without notes gains its list, so that an elimination always shows. */
export function takeStep(game: Game, step: Step): Game {
  const shape = shapeOf(game.start.box);
  const candidates = candidatesOf(game);
  const squares = [...game.squares];
  for (const { cell, digit } of step.eliminate) {
    const index = indexOf(shape, cell);
    const square = at(squares, index);
    const listed =
      square.centre & ~bit(digit) ? square : { ...square, centre: at(candidates, index) & ~square.struck };
    squares[index] = { ...listed, ...strike(listed, bit(digit)) };
  }
  let placed = 0;
  for (const { cell, digit } of step.place) {
    const index = indexOf(shape, cell);
    squares[index] = { ...at(squares, index), digit };
    placed |= bit(digit);
  }
  return moveTo(game, tidied({ ...game, squares }, placed));
}

export function mend(game: Game, mistakes: readonly Mistake[]): Game {
  const squares = [...game.squares];
  for (const { kind, cell, digit } of mistakes) {
    const index = indexOf(shapeOf(game.start.box), cell);
    const { centre, struck, ...rest } = at(squares, index);
    squares[index] =
      kind === "entry"
        ? { ...rest, centre, struck, digit: 0 }
        : { ...rest, centre: centre && centre | bit(digit), struck: struck & ~bit(digit) };
  }
  return moveTo(game, squares);
}
