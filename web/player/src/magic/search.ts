// The grid of the magic view, and what the engine finds in it.
import { signal } from "@preact/signals";
import type { Cell, MagicVerdict, MagicWindow, MatrixPart } from "nonet";

import { ask } from "../engine/engine";
import { Task } from "../engine/task";
import { textOf } from "../ui/files";

/** Rows and columns beyond these are searched, but not drawn. */
const DRAWN = 40;

const EXAMPLE = `4 3 8 4 3 8 1 5
9 5 1 9 5 1 7 2
2 7 6 2 7 6 3 9
5 1 4 9 3 2 8 6
7 2 9 4 8 1 6 3
3 7 5 3 3 5 7 1
8 6 1 8 4 9 2 5
1 4 7 2 6 3 9 8`;

export interface Findings extends MatrixPart {
  size: number;
  count: number;
  /** The top-left cells of the windows that lie in the part drawn. */
  windows: Cell[];
  largest: MagicWindow;
  verdict: MagicVerdict;
}

export const text = signal(EXAMPLE);
export const size = signal(3);
export const findings = signal<Findings | null>(null);
export const searching = new Task();

let source: string | File = EXAMPLE;

export function search(next = source): void {
  source = next;
  // A huge grid would freeze the text box.
  text.value = typeof next === "string" && next.length < 100_000 ? next : "";
  searching.run(async (signal) => {
    try {
      const grid = typeof next === "string" ? next : await textOf(next);
      const part = await ask(signal, "magicRead", grid, DRAWN);
      findings.value = {
        ...part,
        size: size.value,
        count: await ask(signal, "magicCount", grid, size.value),
        windows: await ask(signal, "magicFind", part.grid, size.value),
        largest: await ask(signal, "magicLargest", grid),
        verdict: await ask(signal, "magicCheck", grid),
      };
    } catch (error) {
      if (!signal.aborted) findings.value = null;
      throw error;
    }
  });
}

export function make(): void {
  searching.run(async (signal) => {
    const rows = await ask(signal, "magicMake", size.value);
    const width = String(size.value ** 2).length;
    search(rows.map((row) => row.map((number) => String(number).padStart(width)).join(" ")).join("\n"));
  });
}
