// The board as the eye sees it.
import type { Box } from "nonet";
import type { JSX } from "preact";

import type { Square } from "../game/game";
import { areasAround, at, type Mask, placeOf, range, type Shape, shapeOf } from "../grid";
import { Figures } from "./Figures";
import { CELL, cellRect, rectOf } from "./layout";
import { Paint } from "./Paint";
import { type Drawing, StepGround, StepMarks } from "./StepArt";

export type Flag = "clash" | "wrong" | "suspect" | "open";

export interface Scene {
  box: Box;
  givens: string;
  squares: readonly Square[];
  /** Shown instead of the notes. */
  candidates?: readonly Mask[];
  flags?: Partial<Record<Flag, readonly number[]>>;
  /** A digit to pick out wherever it stands. */
  spotlight?: number;
  showPeers?: boolean;
  drawing?: Drawing;
  /** Numbers the rows and columns, for text that names cells. */
  numbered?: boolean;
}

/** Room around the grid for the numbers. The style sheet leaves the same. */
export const marginOf = ({ size }: Shape): number => size * CELL * 0.03;

export const flagsAt = ({ flags = {} }: Scene, index: number): Flag[] =>
  (Object.keys(flags) as Flag[]).filter((flag) => flags[flag]?.includes(index));

function Lines({ shape }: { shape: Shape }): JSX.Element {
  const side = shape.size * CELL;
  const lines = (rowStep: number, columnStep: number): string =>
    range(shape.size)
      .slice(1)
      .map(
        (n) =>
          (n % rowStep ? "" : `M0 ${n * CELL}H${side}`) + (n % columnStep ? "" : `M${n * CELL} 0V${side}`),
      )
      .join("");
  return (
    <>
      <path class="thin" d={lines(1, 1)} />
      <path class="thick" d={`${lines(shape.boxRows, shape.boxColumns)}M0 0H${side}V${side}H0z`} />
    </>
  );
}

function Numbers({ shape }: { shape: Shape }): JSX.Element {
  const margin = marginOf(shape);
  return (
    <g class="numbers" font-size={margin * 0.66}>
      {range(shape.size).flatMap((n) => [
        <text key={`c${n}`} x={(n + 0.5) * CELL} y={-margin * 0.55}>
          {n + 1}
        </text>,
        <text key={`r${n}`} x={-margin * 0.55} y={(n + 0.5) * CELL}>
          {n + 1}
        </text>,
      ])}
    </g>
  );
}

/** The edges between selected cells and the rest. */
function outlineOf(shape: Shape, cells: readonly number[]): string {
  const edges = new Set<string>();
  for (const index of cells) {
    const { x, y } = cellRect(shape, index);
    for (const edge of [
      `M${x} ${y}h${CELL}`,
      `M${x} ${y}v${CELL}`,
      `M${x} ${y + CELL}h${CELL}`,
      `M${x + CELL} ${y}v${CELL}`,
    ]) {
      if (!edges.delete(edge)) edges.add(edge);
    }
  }
  return [...edges].join("");
}

const FLAG_ART: Record<Flag, JSX.Element> = {
  clash: <path class="clash-mark" d="M26 86q6-7 12 0t12 0 12 0 12 0" />,
  wrong: <path class="wrong-mark" d="M76 10l14 14m0-14L76 24" />,
  suspect: <circle class="suspect-mark" cx="50" cy="50" r="41" />,
  open: <rect class="open-mark" x="12" y="12" width="76" height="76" rx="12" />,
};

export function Picture({
  scene,
  selected = [],
}: {
  scene: Scene;
  selected?: readonly number[];
}): JSX.Element {
  const { givens, squares, candidates, spotlight = 0, drawing } = scene;
  const shape = shapeOf(scene.box);
  const [side, margin] = [shape.size * CELL, marginOf(shape)];
  const inCell = (index: number): string => {
    const { x, y } = cellRect(shape, index);
    return `translate(${x} ${y})`;
  };
  const peers = scene.showPeers && selected.length === 1 ? areasAround(shape, at(selected, 0)) : [];
  return (
    <svg
      class="picture"
      viewBox={`${-margin} ${-margin} ${side + 2 * margin} ${side + 2 * margin}`}
      aria-hidden="true"
    >
      <rect class="paper" width={side} height={side} />
      {peers.map((area, key) => (
        <rect key={key} class="peers" {...rectOf(area)} />
      ))}
      {squares.map(({ colour, digit }, index) => (
        <g key={index} transform={inCell(index)}>
          {colour > 0 && <Paint colour={colour} />}
          {selected.includes(index) && <rect class="selected" width={CELL} height={CELL} />}
          {digit > 0 && digit === spotlight && <circle class="spot" cx="50" cy="50" r="38" />}
        </g>
      ))}
      {drawing && <StepGround shape={shape} {...drawing} />}
      <Lines shape={shape} />
      {scene.numbered && <Numbers shape={shape} />}
      <path class="selection" d={outlineOf(shape, selected)} />
      {squares.map((square, index) => {
        const flags = flagsAt(scene, index);
        const { row, column } = placeOf(shape, index);
        return (
          <g
            key={index}
            class={["figures", givens[index] === "." ? "entry" : "given", ...flags].join(" ")}
            transform={inCell(index)}
            style={{ "--wave": (row + column) / shape.size }}
          >
            {flags.map((flag) => FLAG_ART[flag])}
            <Figures shape={shape} square={square} candidates={candidates?.[index]} spotlight={spotlight} />
          </g>
        );
      })}
      {drawing?.whole && <StepMarks shape={shape} step={drawing.step} small={candidates !== undefined} />}
    </svg>
  );
}
