import { effect } from "@preact/signals";
import * as v from "valibot";

import { storedSignal } from "./storage";

const flag = (usual: boolean): v.GenericSchema<unknown, boolean> => v.fallback(v.boolean(), usual);

export const options = storedSignal(
  "options",
  v.object({
    theme: v.fallback(v.picklist(["system", "light", "dark"]), "system"),
    showClashes: flag(true),
    showWrong: flag(false),
    autoCandidates: flag(false),
    tidyOnEntry: flag(true),
    showPeers: flag(true),
    showSameDigit: flag(true),
    showTimer: flag(true),
  }),
);

export type Options = typeof options.value;

effect(() => {
  document.documentElement.dataset.theme = options.value.theme;
});
