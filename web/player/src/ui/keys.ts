import { useLayoutEffect, useRef } from "preact/hooks";

import { digitOf } from "../grid";
import { dialog } from "../screen";

export const isInField = ({ target }: Event): boolean =>
  target instanceof Element && target.matches("input, textarea, select");

/** Offers the page's keys to `handle`, which says whether it took them. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isSpokenFor = event.defaultPrevented || dialog.value !== null || isInField(event);
      if (!isSpokenFor && latest.current(event)) event.preventDefault();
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

/** Space presses a button that the keyboard has gone to. Elsewhere it is free for other uses. */
export const isFreeSpace = ({ key, target }: KeyboardEvent): boolean =>
  key === " " && !(target instanceof Element && target.matches("button, summary"));

export function historyOfKey({
  key,
  ctrlKey,
  metaKey,
  shiftKey,
  altKey,
}: KeyboardEvent): "undo" | "redo" | undefined {
  const keys: Record<string, "undo" | "redo"> =
    ctrlKey || metaKey ? { z: shiftKey ? "redo" : "undo", y: "redo" } : { u: "undo", r: "redo" };
  return altKey ? undefined : keys[key.toLowerCase()];
}

/** A click on a button leaves the keys with the board. If the button took them, Space would press it again. */
export function keepKeysOnBoard(event: MouseEvent): void {
  if (dialog.value || !(event.target instanceof Element && event.target.closest("button, summary"))) return;
  event.preventDefault();
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.role !== "gridcell") focused.blur();
}
