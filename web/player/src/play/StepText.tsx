import type { Step } from "nonet";
import type { JSX } from "preact";

import { Badge, type Role } from "../board/StepArt";

const ROLE_WORDS: Record<Role, string> = {
  place: "goes in",
  eliminate: "goes out",
  pattern: "pattern",
  fin: "extra",
  on: "if true",
  off: "if false",
  colour: "set",
};

/** The step in words, with a key to what is drawn of it. */
export function StepText({ step }: { step: Step }): JSX.Element {
  const roles = new Set<Role>(step.marks.map(({ role }) => role));
  if (step.place.length > 0) roles.add("place");
  if (step.eliminate.length > 0) roles.add("eliminate");
  const links = new Set(step.links.map(({ strong }) => (strong ? "strong" : "weak")));
  return (
    <div class="step-text" tabIndex={0} role="group" aria-label="The step">
      <p>{step.text}</p>
      {step.notation && <pre>{step.notation}</pre>}
      {step.eliminate.length + links.size > 0 && (
        <ul class="legend" aria-hidden="true">
          {[...roles].map((role) => (
            <li key={role}>
              <svg viewBox="-20 -20 40 40">
                <Badge role={role} radius={15} label="" />
              </svg>
              {ROLE_WORDS[role]}
            </li>
          ))}
          {[...links].map((kind) => (
            <li key={kind}>
              <svg viewBox="-20 -20 40 40">
                <path class={`link ${kind}`} d="M-19 0h38" />
              </svg>
              {kind} link
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
