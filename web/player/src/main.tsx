import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/fields.css";
import "./styles/layout.css";
import "./styles/board.css";
import "./styles/cards.css";
import "./styles/dialogs.css";
import "./styles/print.css";

import { render } from "preact";

import { App } from "./App";
import { startEngine } from "./engine/engine";
import { readSource } from "./enter/source";
import { recoverDamaged } from "./game/saves";
import { fragmentIn } from "./game/share";
import { openLink } from "./game/start";
import { search } from "./magic/search";
import { dialog, view } from "./screen";
import { isInField, keepKeysOnBoard } from "./ui/keys";

function receive(event: Event, data: DataTransfer | null): void {
  const source = data?.files[0] ?? data?.getData("text/plain");
  if (!source || (typeof source === "string" && isInField(event))) return;
  event.preventDefault();
  dialog.value = null;
  const isLink = typeof source === "string" && fragmentIn(source);
  if (view.value === "magic" && !isLink) search(source);
  else readSource(source);
}

function start(): void {
  recoverDamaged();
  openLink(location.hash);
  render(<App />, document.body);
  addEventListener("hashchange", () => openLink(location.hash));
  addEventListener("mousedown", keepKeysOnBoard);
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  // Service workers need HTTPS or this machine. Elsewhere the player works, but only online.
  if ("serviceWorker" in navigator) navigator.serviceWorker.register("sw.js").catch(console.warn);
}

startEngine().then(start, (error: unknown) => {
  const message = `nonet could not start. It needs a browser with WebAssembly SIMD. (${String(error)})`;
  render(<main class="waiting">{message}</main>, document.body);
});
