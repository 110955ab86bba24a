// What is written in one cell, in the cell's own coordinates.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import type { Square } from "../game/game";
import { at, bit, digitsOf, type Mask, range, type Shape, symbolOf } from "../grid";
import { CELL, slotOf, slotSize } from "./layout";

const MIDDLE = CELL / 2;

interface Props {
  shape: Shape;
  square: Square;
  /** Shown each in its own place, instead of the notes. */
  candidates: Mask | undefined;
  spotlight: number;
}

function Note({
  digit,
  x,
  y,
  size,
  lit,
}: Record<"digit" | "x" | "y" | "size", number> & { lit: boolean }): JSX.Element {
  return (
    <>
      {lit && <ellipse class="note-spot" cx={x} cy={y} rx={size * 0.44} ry={size * 0.58} />}
      <text class={lit ? "note lit" : "note"} x={x} y={y} font-size={size}>
        {symbolOf(digit)}
      </text>
    </>
  );
}

function Candidates({ shape, square, candidates = 0, spotlight }: Props): JSX.Element[] {
  const side = slotSize(shape);
  return digitsOf(candidates).map((digit) => {
    const { x, y } = slotOf(shape, digit);
    return (
      <g key={digit}>
        {(square.corner & bit(digit)) !== 0 && (
          <rect
            class="cornered"
            x={x - side * 0.44}
            y={y - side * 0.47}
            width={side * 0.88}
            height={side * 0.94}
            rx="4"
          />
        )}
        <Note digit={digit} x={x} y={y} size={side * 0.84} lit={digit === spotlight} />
      </g>
    );
  });
}

/** Half of them along the top and half along the bottom, from the corners inward. */
function CornerNotes({ square, spotlight }: Props): JSX.Element[] {
  const digits = digitsOf(square.corner);
  const across = Math.max(2, Math.ceil(digits.length / 2));
  const size = Math.min(24, 130 / across);
  return digits.map((digit, place) => (
    <Note
      key={digit}
      digit={digit}
      x={17 + ((place % across) * (CELL - 34)) / (across - 1)}
      y={place < across ? 18 : CELL - 17}
      size={size}
      lit={digit === spotlight}
    />
  ));
}

function CentreNotes({ square, spotlight }: Props): JSX.Element[] {
  const digits = digitsOf(square.centre);
  const lines = Math.ceil(digits.length / (digits.length > 10 ? 6 : 5));
  const across = Math.ceil(digits.length / lines);
  const size = Math.min(25, 118 / across, (square.corner ? 42 : 70) / lines);
  return range(digits.length).map((place) => {
    const line = Math.floor(place / across);
    const inLine = Math.min(across, digits.length - line * across);
    const digit = at(digits, place);
    return (
      <Note
        key={digit}
        digit={digit}
        x={MIDDLE + ((place % across) - (inLine - 1) / 2) * size * 0.72}
        y={MIDDLE + (line - (lines - 1) / 2) * size * 1.08}
        size={size}
        lit={digit === spotlight}
      />
    );
  });
}

function draw(props: Props): JSX.Element {
  if (props.square.digit) {
    return (
      <text class="digit" x={MIDDLE} y={MIDDLE}>
        {symbolOf(props.square.digit)}
      </text>
    );
  }
  if (props.candidates !== undefined) return <Candidates {...props} />;
  return (
    <>
      <CornerNotes {...props} />
      <CentreNotes {...props} />
    </>
  );
}

/** A large grid has a thousand notes, so a cell is drawn again only when it changes. */
export function Figures(props: Props): JSX.Element {
  const { shape, square, candidates, spotlight } = props;
  const lit = bit(spotlight) & (candidates ?? square.centre | square.corner);
  return useMemo(() => draw(props), [shape.size, square, candidates, lit]);
}
