import { signal } from "@preact/signals";

import { sentence } from "../words";

/** One kind of long work. Starting it again cancels the run before. */
export class Task {
  readonly busy = signal(false);
  /** Why the last run failed, or empty. */
  readonly error = signal("");
  #controller = new AbortController();

  run(work: (signal: AbortSignal) => Promise<void>): void {
    this.cancel();
    const { signal } = this.#controller;
    this.busy.value = true;
    work(signal)
      .catch((error: unknown) => {
        if (!signal.aborted) this.error.value = sentence((error as Error).message);
      })
      .finally(() => {
        if (!signal.aborted) this.busy.value = false;
      });
  }

  readonly cancel = (): void => {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.busy.value = false;
    this.error.value = "";
  };
}
