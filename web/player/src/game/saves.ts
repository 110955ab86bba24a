// Each game has a key of its own, so that tabs with different games never overwrite each other. So has its
// clock, so that a tick in one tab never overwrites a move made in another.
import { notify } from "../notices";
import { store, stored, storedNames } from "../storage";
import { decodeGame, encodeGame } from "./format";
import type { Game } from "./game";

export const savedText = (id: string): string | null => stored(`game.${id}`);

export function saveGame(game: Game): void {
  store(`game.${game.id}`, encodeGame(game));
}

export function loadGame(id: string): Game | null {
  const text = savedText(id);
  if (text === null) return null;
  const game = decodeGame(id, text);
  if (game === "newer") {
    notify("A game was saved by a newer nonet. It has been left as it is.");
  } else if (game === "damaged") {
    if (store(`damaged.${id}.${Date.now()}`, text)) store(`game.${id}`, null);
    notify("A saved game was damaged. It has been set aside under “Your games”.");
  } else {
    return game;
  }
  return null;
}

/** The latest first. */
export function savedGames(): Game[] {
  const games = storedNames("game.").flatMap((id) => loadGame(id) ?? []);
  return games.sort((a, b) => b.played - a.played);
}

export function deleteGame(id: string): void {
  store(`game.${id}`, null);
  store(`clock.${id}`, null);
}

export function savedSeconds(id: string): number {
  const seconds = Number(stored(`clock.${id}`));
  return Number.isFinite(seconds) && seconds > 0 ? seconds : 0;
}

export function saveSeconds(id: string, seconds: number): void {
  store(`clock.${id}`, String(seconds));
}

export interface Damaged {
  name: string;
  text: string;
}

export const damagedSaves = (): Damaged[] =>
  storedNames("damaged.").map((name) => ({ name, text: stored(`damaged.${name}`) ?? "" }));

export function deleteDamaged({ name }: Damaged): void {
  store(`damaged.${name}`, null);
}
