import { useLayoutEffect, useRef } from "preact/hooks";

import { digitOf } from "../grid";
import { dialog } from "../screen";

/** Whether the event belongs to a dialog or a form field. */
export const isSpokenFor = ({ target }: Event): boolean =>
  dialog.value !== null || (target instanceof Element && target.matches("input, textarea, select"));

/** Offers the page's keys to `handle`, which says whether it took them. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!event.defaultPrevented && !isSpokenFor(event) && latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** The digit of a key, whatever Shift and Alt make of it; 0 if it has none. */
export function digitOfKey({ code, key, ctrlKey, metaKey }: KeyboardEvent, size: number): number {
  const number = /^Digit(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(key)?.[0];
  const letter = /^[a-z]$/i.exec(key)?.[0].toUpperCase() ?? /^Key(.)$/.exec(code)?.[1];
  // Ctrl with a letter is the browser's.
  const digit = digitOf(number ?? (ctrlKey || metaKey ? undefined : letter) ?? ".");
  return digit <= size ? digit : 0;
}

export const isEraseKey = ({ key }: KeyboardEvent): boolean =>
  ["Backspace", "Delete", "0", "."].includes(key);
