import { type Call, GenerateTimeout } from "./call.js";
import type * as T from "./types.js";

function matrixText(grid: T.Matrix): string {
  return typeof grid === "string" ? grid : `[${grid.map((row) => `[${row.join()}]`).join()}]`;
}

/** The nonet engine. Bad input makes any method throw a `NonetError`. */
export class Engine {
  readonly version: string;
  /** Every box shape, by rising size. */
  readonly shapes: readonly T.Box[];
  readonly #call: Call;

  constructor(call: Call) {
    this.#call = call;
    const about = call("about") as Pick<Engine, "version" | "shapes">;
    this.version = about.version;
    this.shapes = about.shapes;
  }

  /** The status, and every pair of cells that clash. */
  check(puzzle: T.Puzzle, options?: T.Options): T.Check {
    return this.#call("check", { ...options, puzzle }) as T.Check;
  }

  /** The pairs of cells that hold one digit in one house. Nothing is solved. */
  clashes(puzzle: T.Puzzle, options?: T.ReadOptions): T.Clash[] {
    return this.#call("clashes", { ...options, puzzle }) as T.Clash[];
  }

  /** For each cell in reading order, the digits that the rules and the marks leave it. */
  candidates(puzzle: T.Puzzle, options?: T.ReadOptions): number[][] {
    return this.#call("candidates", { ...options, puzzle }) as number[][];
  }

  /** The solution if there is exactly one. With `any`, one of several too, always the same. */
  solve(puzzle: T.Puzzle, options?: T.Options & { any?: boolean }): T.Solution {
    return this.#call("solve", { ...options, puzzle }) as T.Solution;
  }

  /** Solves every puzzle of a text, several times faster than one by one. */
  solveMany(text: string, options?: T.Options): (T.Solution | T.Unreadable)[] {
    return this.#call("solveMany", { ...options, text }) as (T.Solution | T.Unreadable)[];
  }

  /** Counts solutions up to `limit`: by default 1,000,000, and 0 for none. */
  count(puzzle: T.Puzzle, options?: T.Options & { limit?: number }): T.Count {
    return this.#call("count", { ...options, puzzle }) as T.Count;
  }

  /** Lists solutions up to `limit`: by default 1,000, and 0 for none. */
  solutions(puzzle: T.Puzzle, options?: T.Options & { limit?: number }): T.Solutions {
    return this.#call("solutions", { ...options, puzzle }) as T.Solutions;
  }

  /** The difficulty on the scale of Sudoku Explainer. */
  rate(puzzle: T.Puzzle, options?: T.Options): T.Rating {
    return this.#call("rate", { ...options, puzzle }) as T.Rating;
  }

  /** Every step to the solution. */
  explain(puzzle: T.Puzzle, options?: T.ExplainOptions): T.Explanation {
    return this.#call("explain", { ...options, puzzle }) as T.Explanation;
  }

  /** The next step of a position with marks; without marks, the steps to the next placement. */
  hint(puzzle: T.Puzzle, options?: T.ExplainOptions): T.Explanation {
    return this.#call("hint", { ...options, puzzle }) as T.Explanation;
  }

  /** Every step on offer in this very position, the easiest first. */
  allSteps(puzzle: T.Puzzle, options?: T.ExplainOptions): T.Explanation {
    return this.#call("allSteps", { ...options, puzzle }) as T.Explanation;
  }

  /** The position after a step. */
  apply(puzzle: T.Puzzle, step: Pick<T.Step, "place" | "eliminate">, options?: T.ReadOptions): T.Position {
    const { place, eliminate } = step;
    return this.#call("apply", { ...options, puzzle, place, eliminate }) as T.Position;
  }

  /** Every technique, from the easiest to the hardest. */
  techniques(): T.Technique[] {
    return this.#call("techniques") as T.Technique[];
  }

  /** Puzzles made to order. Throws a `GenerateTimeout` if time runs out first. */
  generate(options: T.GenerateOptions = {}): T.Generated[] {
    const seed = options.seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
    const { puzzles, advice } = this.#call("generate", { ...options, seed }) as {
      puzzles: T.Generated[];
      advice?: string;
    };
    if (advice !== undefined) throw new GenerateTimeout(advice, puzzles);
    return puzzles;
  }

  /** The givens with no clue to spare. */
  minimize(puzzle: T.Puzzle, options?: T.Options): T.Minimized {
    return this.#call("minimize", { ...options, puzzle }) as T.Minimized;
  }

  /** One line that stands for all puzzles whose givens are equivalent. */
  canon(puzzle: T.Puzzle, options?: T.ReadOptions): string {
    return this.#call("canon", { ...options, puzzle }) as string;
  }

  /** What is wrong with the givens, and how to mend it. */
  diagnose(puzzle: T.Puzzle, options?: T.Options): T.Diagnosis {
    return this.#call("diagnose", { ...options, puzzle }) as T.Diagnosis;
  }

  /** The puzzles of a text in any text format, up to `limit`. */
  read(text: string, options?: T.ReadOptions & { limit?: number }): (T.PuzzleRecord | T.Unreadable)[] {
    return this.#call("read", { ...options, text }) as (T.PuzzleRecord | T.Unreadable)[];
  }

  /** The puzzle as text, in a format of `nonet convert --to`. */
  write(puzzle: T.Puzzle, format = "line", options?: T.ReadOptions): string {
    return this.#call("write", { ...options, puzzle, format }) as string;
  }

  /** The size of a grid of integers, and its first `limit` rows and columns. */
  magicRead(grid: T.Matrix, limit?: number): T.MatrixPart {
    return this.#call("magicRead", { grid: matrixText(grid), limit }) as T.MatrixPart;
  }

  /** How many `size` by `size` windows are magic squares of 1 to `size * size`. */
  magicCount(grid: T.Matrix, size = 3): number {
    return this.#call("magicCount", { grid: matrixText(grid), size }) as number;
  }

  /** The top-left cell of each such window. */
  magicFind(grid: T.Matrix, size = 3): T.Cell[] {
    return this.#call("magicFind", { grid: matrixText(grid), size }) as T.Cell[];
  }

  /** The first largest window whose rows, columns and diagonals have one sum. */
  magicLargest(grid: T.Matrix): T.MagicWindow {
    return this.#call("magicLargest", { grid: matrixText(grid) }) as T.MagicWindow;
  }

  /** Whether the whole grid is a magic square. */
  magicCheck(grid: T.Matrix): T.MagicVerdict {
    return this.#call("magicCheck", { grid: matrixText(grid) }) as T.MagicVerdict;
  }

  /** A magic square of 1 to `order * order`, for an order up to 2,000. */
  magicMake(order: number): number[][] {
    return this.#call("magicMake", { order }) as number[][];
  }
}
