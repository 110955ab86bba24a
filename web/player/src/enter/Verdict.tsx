import { CircleAlert, CircleCheck } from "lucide";
import type { Candidate, Diagnosis, Rating } from "nonet";
import type { JSX } from "preact";

import { rules } from "../engine/engine";
import { STATUS_TEXT } from "../game/start";
import { indexOf, shapeOf, symbolOf } from "../grid";
import { Icon, Progress } from "../ui/controls";
import { capital } from "../words";
import { draft, judging, setClues, verdict } from "./draft";

const MENDS_SHOWN = 6;

function Mends({ diagnosis: { remove, change, add } }: { diagnosis: Diagnosis }): JSX.Element {
  const mends: (Candidate & { label: string })[] = [
    ...change.map(({ cell, digit }) => ({ cell, digit, label: `Make ${cell} ${symbolOf(digit)}` })),
    ...remove.map(({ cell }) => ({ cell, digit: 0, label: `Remove ${cell}` })),
    ...add.map(({ cell, digit }) => ({ cell, digit, label: `Add ${symbolOf(digit)} in ${cell}` })),
  ];
  return (
    <div class="chips">
      {mends.slice(0, MENDS_SHOWN).map(({ cell, digit, label }) => (
        <button
          key={label}
          type="button"
          onClick={() => setClues([indexOf(shapeOf(draft.value.box), cell)], digit)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

function ratingText({ er = 0, level = "easy", techniques = [], lower_bound }: Rating): string {
  const rated = `${capital(level)}, rated ${er.toFixed(1)}`;
  if (lower_bound) return `${rated} or more.`;
  const hardest = rules.techniques().findLast(({ id }) => techniques.includes(id));
  return `${rated}.${hardest ? ` Hardest technique: ${hardest.name}.` : ""}`;
}

export function Verdict(): JSX.Element {
  const { status, rating, diagnosis } = verdict.value ?? {};
  const isSound = status === "unique" || status === "complete";
  return (
    <section class={`card verdict ${status ? (isSound ? "good" : "bad") : ""}`} aria-label="Status">
      <div role="status">
        {status && (
          <h2>
            <Icon of={isSound ? CircleCheck : CircleAlert} /> {STATUS_TEXT[status]}
          </h2>
        )}
        {rating && <p>{ratingText(rating)}</p>}
      </div>
      {!status && !judging.busy.value && <p>Type the clues into the grid, paste a puzzle, or open a file.</p>}
      {diagnosis && (
        <p class="step-text" tabIndex={0}>
          {diagnosis.text.join(" ")}
        </p>
      )}
      {diagnosis && <Mends diagnosis={diagnosis} />}
      <Progress task={judging}>{status === "unique" ? "Rating…" : "Checking…"}</Progress>
    </section>
  );
}
