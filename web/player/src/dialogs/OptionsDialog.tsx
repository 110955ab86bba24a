import type { JSX } from "preact";

import { type Options, options } from "../options";
import { Segments, Switch } from "../ui/controls";
import { Dialog } from "./Dialog";

const SWITCHES: [Exclude<keyof Options, "theme">, string, string?][] = [
  ["showClashes", "Show clashes", "Underline a digit that stands twice in a house"],
  ["showWrong", "Show wrong entries", "Cross a digit that is not the solution’s"],
  ["autoCandidates", "Automatic candidates", "Centre mode then strikes them out"],
  ["tidyOnEntry", "Tidy notes as I go", "A digit leaves the notes of the cells it sees"],
  ["showPeers", "Highlight row, column and box"],
  ["showSameDigit", "Highlight the same digit"],
  ["showTimer", "Show the timer"],
];

export function OptionsDialog(): JSX.Element {
  const set = (fields: Partial<Options>): void => {
    options.value = { ...options.value, ...fields };
  };
  return (
    <Dialog title="Options">
      <Segments
        label="Theme"
        choices={[
          ["system", "Automatic"],
          ["light", "Light"],
          ["dark", "Dark"],
        ]}
        value={options.value.theme}
        onChange={(theme) => set({ theme })}
      />
      {SWITCHES.map(([name, label, detail]) => (
        <Switch
          key={name}
          label={label}
          detail={detail}
          on={options.value[name]}
          onChange={(on) => set({ [name]: on })}
        />
      ))}
    </Dialog>
  );
}
