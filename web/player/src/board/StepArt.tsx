// Draws a step. Every role has a form of its own as well as a colour.
import type { Candidate, Link, Mark, Step } from "nonet";
import type { JSX } from "preact";

import { areaOf, indexOf, type Shape, symbolOf } from "../grid";
import { CELL, cellRect, type Point, rectOf, slotOf, slotSize } from "./layout";

export interface Drawing {
  step: Step;
  /** Otherwise only where to look. */
  whole: boolean;
}

export type Role = Mark["role"] | "eliminate" | "place";

function pointOf(shape: Shape, { cell, digit }: Candidate): Point {
  const corner = cellRect(shape, indexOf(shape, cell));
  const slot = slotOf(shape, digit);
  return { x: corner.x + slot.x, y: corner.y + slot.y };
}

/** Under the digits. */
export function StepGround({ shape, step, whole }: Drawing & { shape: Shape }): JSX.Element {
  const houses = step.houses.filter(({ role }) => whole || role === "base");
  const marked = whole || houses.length + step.cells.length > 0 ? [] : step.marks.map(({ cell }) => cell);
  return (
    <g>
      {houses.map((house, key) => (
        <rect
          key={key}
          class={house.role === "base" ? "house base" : "house covering"}
          rx="10"
          {...rectOf(areaOf(shape, house), house.role === "base" ? 3 : 5)}
        />
      ))}
      {[...new Set([...step.cells, ...marked])].map((cell) => (
        <rect key={cell} class="step-cell" rx="8" {...cellRect(shape, indexOf(shape, cell), 4)} />
      ))}
    </g>
  );
}

export function Badge({
  role,
  group = 0,
  radius: r,
  label,
}: {
  role: Role;
  group?: number;
  radius: number;
  label: string;
}): JSX.Element {
  const isSquare = role === "off" || (role === "colour" && group % 2 === 1);
  return (
    <g class={`badge ${role} group-${group % 6}`}>
      {role === "fin" ? (
        <path d={`M0 ${-1.25 * r}L${1.25 * r} 0 0 ${1.25 * r} ${-1.25 * r} 0z`} />
      ) : (
        <rect x={-r} y={-r} width={2 * r} height={2 * r} rx={isSquare ? r / 4 : r} />
      )}
      <text font-size={r * 1.55}>{label}</text>
      {role === "eliminate" && <line x1={-r} y1={r} x2={r} y2={-r} />}
    </g>
  );
}

const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

function toward(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Bends, so that it does not run over the candidates that lie in line with its ends. */
function Arrow({ shape, link }: { shape: Shape; link: Link }): JSX.Element | null {
  const pairs = link.from.flatMap((from) =>
    link.to.map((to) => [pointOf(shape, from), pointOf(shape, to)] as const),
  );
  const [nearest] = pairs.sort((a, b) => distance(...a) - distance(...b));
  if (!nearest) return null;
  const [from, to] = nearest;
  const length = distance(from, to);
  const bend = (length < CELL / 2 ? 44 : Math.min(44, 16 + length / 14)) / (length || 1);
  const control = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bend,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bend,
  };
  const gap = slotSize(shape) * 0.52;
  const [start, end] = [toward(from, control, gap), toward(to, control, gap + 4)];
  return (
    <path
      class={link.strong ? "link strong" : "link weak"}
      d={`M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}`}
      marker-end="url(#arrowhead)"
    />
  );
}

/** Over the digits. Without candidates on the board, a placement fills its cell. */
export function StepMarks({ shape, step, small }: { shape: Shape; step: Step; small: boolean }): JSX.Element {
  const badges: (Candidate & { role: Role; group?: number })[] = [
    ...(small ? step.marks : []),
    ...step.eliminate.map((candidate) => ({ ...candidate, role: "eliminate" as const })),
    ...step.place.map((candidate) => ({ ...candidate, role: "place" as const })),
  ];
  return (
    <g>
      <marker
        id="arrowhead"
        viewBox="0 0 10 10"
        refX="7"
        refY="5"
        markerWidth="4"
        markerHeight="4"
        orient="auto"
      >
        <path d="M0 0 10 5 0 10 2 5z" />
      </marker>
      {badges.map(({ role, group, ...candidate }, key) => {
        const corner = cellRect(shape, indexOf(shape, candidate.cell));
        const { x, y } = small
          ? pointOf(shape, candidate)
          : { x: corner.x + CELL / 2, y: corner.y + CELL / 2 };
        return (
          <g key={key} transform={`translate(${x} ${y})`}>
            <Badge
              role={role}
              group={group}
              radius={small ? slotSize(shape) / 2 : 36}
              label={symbolOf(candidate.digit)}
            />
          </g>
        );
      })}
      {step.links.map((link, key) => (
        <Arrow key={key} shape={shape} link={link} />
      ))}
    </g>
  );
}
