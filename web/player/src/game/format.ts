// A saved game as text. docs/player.md describes the format.
import type { Box } from "nonet";
import * as v from "valibot";

import { rules } from "../engine/engine";
import { digitOf, shapeOf } from "../grid";
import { FORMAT_VERSION, parseJson } from "../storage";
import { COLOURS, type Game, isGiven, type Move, type Square } from "./game";

export const LEVELS = ["easy", "medium", "hard", "diabolical", "extreme"] as const;

export const boxSchema = v.custom<Box>((box) => rules.shapes.includes(box as Box));
const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

function gameSchema(box: Box): v.GenericSchema<unknown, Omit<Game, "id">> {
  const { size } = shapeOf(box);
  const cells = size * size;
  const mask = upTo(2 ** size - 1);
  const line = v.pipe(
    v.string(),
    v.length(cells),
    v.check((text) => Array.from(text).every((symbol) => symbol === "." || (digitOf(symbol) || 99) <= size)),
  );
  const square = v.pipe(
    v.strictTuple([upTo(size), mask, mask, mask, upTo(COLOURS.length)]),
    v.transform(([digit, centre, corner, struck, colour]): Square => ({
      digit,
      centre,
      corner,
      struck,
      colour,
    })),
  );
  const moves = v.array(v.array(v.strictTuple([upTo(cells - 1), square])));
  const marks = v.pipe(v.array(v.array(v.pipe(upTo(size), v.minValue(1)))), v.length(cells));
  return v.object({
    title: v.string(),
    start: v.object({ box: boxSchema, givens: line, filled: line, marks: v.optional(marks) }),
    sukaku: v.boolean(),
    solution: v.pipe(line, v.excludes(".")),
    rating: v.nullable(v.object({ er: v.number(), level: v.picklist(LEVELS) })),
    practice: v.optional(v.string()),
    squares: v.pipe(v.array(square), v.length(cells)),
    past: moves,
    future: moves,
    hints: upTo(Number.MAX_SAFE_INTEGER),
    played: upTo(8.64e15),
  });
}

function keepsItsGivens(game: Game): boolean {
  const { givens, filled } = game.start;
  return [...game.squares.entries(), ...game.past.flat(), ...game.future.flat()].every(
    ([index, { digit }]) =>
      !isGiven(game, index) ||
      (digit === digitOf(givens.charAt(index)) &&
        filled[index] === givens[index] &&
        game.solution[index] === givens[index]),
  );
}

export function encodeGame(game: Game): string {
  const pack = (s: Square): number[] => [s.digit, s.centre, s.corner, s.struck, s.colour];
  const packMove = (move: Move): unknown => move.map(([index, square]) => [index, pack(square)]);
  return JSON.stringify({
    version: FORMAT_VERSION,
    ...game,
    id: undefined,
    squares: game.squares.map(pack),
    past: game.past.map(packMove),
    future: game.future.map(packMove),
  });
}

export function decodeGame(id: string, text: string): Game | "damaged" | "newer" {
  const json = parseJson(text);
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) }), json)) return "newer";
  if (!v.is(v.object({ version: v.literal(1), start: v.object({ box: boxSchema }) }), json)) return "damaged";
  const parsed = v.safeParse(gameSchema(json.start.box), json);
  const game = parsed.success && { ...parsed.output, id };
  return game && keepsItsGivens(game) ? game : "damaged";
}
