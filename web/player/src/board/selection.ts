import { batch, signal } from "@preact/signals";

export class Selection {
  readonly cells = signal<readonly number[]>([]);
  /** The cell that has, or last had, the keyboard. */
  readonly cursor = signal(0);
  /** Every click adds or removes a cell, as with Ctrl held. */
  readonly sticky = signal(false);

  select(index: number, how: "only" | "add" | "remove"): void {
    const others = how === "only" ? [] : this.cells.value.filter((cell) => cell !== index);
    batch(() => {
      this.cells.value = how === "remove" ? others : [...others, index];
      this.cursor.value = index;
    });
  }

  reset(): void {
    batch(() => {
      this.cells.value = [];
      this.cursor.value = 0;
    });
  }
}
