import { signal } from "@preact/signals";

import { Selection } from "../board/selection";
import { gameId } from "../game/session";

export const selection = new Selection();
/** A digit that was pressed with nowhere to go. It is picked out until the selection changes. */
export const pickedDigit = signal(0);

selection.cells.subscribe(() => (pickedDigit.value = 0));
gameId.subscribe(() => selection.reset());
