// The game on the screen, kept in step with its save and so with other tabs.
import { batch, computed, effect, signal } from "@preact/signals";

import { dialog, view } from "../screen";
import { type Game, isSolved, newId } from "./game";
import { deleteGame, loadGame, savedGames, savedSeconds, savedText, saveGame, saveSeconds } from "./saves";

export const game = signal<Game | null>(null);
export const gameId = computed(() => game.value?.id);
export const solved = computed(() => game.value !== null && isSolved(game.value));
export const seconds = signal(0);
export const paused = signal(false);

/** The save as this tab last saw it. */
let known: string | null = null;

function show(next: Game): void {
  known = savedText(next.id);
  batch(() => {
    game.value = next;
    seconds.value = savedSeconds(next.id);
  });
}

function followOtherTabs(): void {
  const ours = game.value;
  if (!ours || savedText(ours.id) === known) return;
  const theirs = loadGame(ours.id);
  if (theirs) show(theirs);
  // What this release cannot read, it must not overwrite.
  else if (savedText(ours.id) !== null) keep({ ...ours, id: newId() });
}

function keep(next: Game): void {
  game.value = { ...next, played: Date.now() };
  saveGame(game.value);
  known = savedText(next.id);
}

export function change(edit: (game: Game) => Game): void {
  followOtherTabs();
  if (!game.value) return;
  const next = edit(game.value);
  // The moves of a finished game would fill the storage for nothing.
  if (next !== game.value) keep(isSolved(next) ? { ...next, past: [], future: [] } : next);
}

// Games from a link, a file or the keyboard have a title.
const isUntouchedAndGenerated = (old: Game): boolean =>
  !old.title && old.past.length + old.future.length === 0 && !isSolved(old);

export function play(next: Game): void {
  followOtherTabs();
  const old = game.value;
  if (old && old.id !== next.id && isUntouchedAndGenerated(old)) deleteGame(old.id);
  // A tab's history entry outlives a reload, and is its own.
  history.replaceState(next.id, "", location.pathname + location.search);
  batch(() => {
    show(next);
    keep(next);
    paused.value = false;
    view.value = "play";
    dialog.value = null;
  });
}

/** Goes on with this tab's game, or else the latest. Says whether there was one. */
export function resume(): boolean {
  const last = (typeof history.state === "string" && loadGame(history.state)) || savedGames()[0];
  if (!last) return false;
  history.replaceState(last.id, "");
  show(last);
  return true;
}

export function resetClock(): void {
  seconds.value = 0;
  if (gameId.value !== undefined) saveSeconds(gameId.value, 0);
}

const visible = signal(!document.hidden);

effect(() => {
  const id = gameId.value;
  if (id === undefined || solved.value || paused.value || !visible.value) return;
  if (view.value !== "play" || dialog.value) return;
  let last = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    // A computer that slept was not playing.
    const before = seconds.value;
    seconds.value += Math.min(now - last, 2000) / 1000;
    last = now;
    if (Math.floor(seconds.value) > before) saveSeconds(id, Math.floor(seconds.value));
  }, 250);
  return () => clearInterval(timer);
});

addEventListener("storage", followOtherTabs);
document.addEventListener("visibilitychange", () => {
  followOtherTabs();
  if (gameId.value !== undefined) seconds.value = savedSeconds(gameId.value) || seconds.value;
  visible.value = !document.hidden;
});
