// From keys and buttons to moves.
import { signal } from "@preact/signals";

import { COLOURS, type Game, isGiven, redo, undo } from "../game/game";
import * as moves from "../game/moves";
import { change, game, paused, resetClock, solved } from "../game/session";
import { shapeOf, symbolOf } from "../grid";
import { announce } from "../notices";
import { options } from "../options";
import { dialog } from "../screen";
import { digitOfKey, isEraseKey } from "../ui/keys";
import { advanceHint, closeHint, hint } from "./hint";
import { closeReview, review } from "./review";
import { pickedDigit, selection } from "./selection";

export const MODES: readonly moves.Mode[] = ["digit", "corner", "centre", "colour"];

export const mode = signal<moves.Mode>("digit");

const isInPlay = (): boolean => !solved.value && !paused.value && !review.value;

/** Makes a move, and tells screen readers `said`. They read a change to the focused cell by themselves. */
function act(edit: (game: Game) => Game, said?: string): void {
  if (!isInPlay()) return;
  change(edit);
  if (said) announce(said);
}

export function press(digit: number, how = mode.value): void {
  const cells = selection.cells.value;
  const { autoCandidates, tidyOnEntry } = options.value;
  act((now) => {
    if (how === "colour") return digit <= COLOURS.length ? moves.toggleColour(now, cells, digit) : now;
    if (cells.every((index) => isGiven(now, index))) {
      pickedDigit.value = pickedDigit.value === digit ? 0 : digit;
      announce(pickedDigit.value ? `Highlighting ${symbolOf(digit)}` : "Highlight off");
      return now;
    }
    if (how === "digit") return moves.enterDigit(now, cells, digit, tidyOnEntry);
    if (how === "corner") return moves.toggleCorner(now, cells, digit);
    return (autoCandidates ? moves.toggleCandidate : moves.toggleCentre)(now, cells, digit);
  });
}

export const actions = {
  erase: (): void => act((now) => moves.erase(now, selection.cells.value, mode.value)),
  undo: (): void => act(undo, "Undone"),
  redo: (): void => act(redo, "Redone"),
  fill: (): void => act(moves.fillCandidates, "Candidates filled in"),
  tidy: (): void => act(moves.tidy, "Notes tidied"),
  hint: (): void => {
    if (isInPlay()) advanceHint();
  },
  pause: (): void => {
    paused.value = !paused.value && !solved.value;
    announce(paused.value ? "Paused" : "Playing");
  },
  restart: (): void => {
    closeReview();
    paused.value = false;
    change(moves.restart);
    resetClock();
    announce("Restarted. Undo brings your work back");
  },
};

function nextMode(): void {
  mode.value = MODES[MODES.indexOf(mode.value) + 1] ?? "digit";
  announce(`${mode.value} mode`);
}

function stepBack(): void {
  if (review.value) closeReview();
  else if (hint.value) closeHint();
  else selection.cells.value = [];
}

// A to G are digits, so no shortcut uses them.
const SHORTCUTS: Record<string, () => void> = {
  h: actions.hint,
  l: actions.fill,
  m: nextMode,
  n: () => (dialog.value = "new"),
  p: actions.pause,
  r: actions.redo,
  t: actions.tidy,
  u: actions.undo,
  escape: stepBack,
};

function commandFor(event: KeyboardEvent, now: Game): (() => void) | undefined {
  const { altKey, shiftKey, target } = event;
  const control = event.ctrlKey || event.metaKey;
  const key = event.key.toLowerCase();
  const size = mode.value === "colour" ? COLOURS.length : shapeOf(now.start.box).size;
  const digit = digitOfKey(event, size);
  if (digit) return () => press(digit, control || altKey ? "centre" : shiftKey ? "corner" : mode.value);
  if (control && key === "z") return shiftKey ? actions.redo : actions.undo;
  if (control && key === "y") return actions.redo;
  if (control && key === "a") return () => (selection.cells.value = [...now.squares.keys()]);
  if (control || altKey) return undefined;
  if (isEraseKey(event)) return actions.erase;
  if (key === " " && !(target instanceof HTMLButtonElement)) return nextMode;
  return SHORTCUTS[key];
}

export function handleKey(event: KeyboardEvent): boolean {
  const command = game.value ? commandFor(event, game.value) : undefined;
  command?.();
  return command !== undefined;
}
