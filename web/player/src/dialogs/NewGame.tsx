import { Sparkles } from "lucide";
import type { Level, Symmetry } from "nonet";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import * as v from "valibot";

import { rules } from "../engine/rules";
import { LEVELS } from "../game/format";
import { generateGame, starting } from "../game/start";
import { range } from "../grid";
import { storedSignal } from "../storage";
import { Button, Menu, Progress, Segments } from "../ui/controls";
import { ShapeMenu, shapesFor } from "../ui/ShapeMenu";
import { capital } from "../words";
import { Dialog } from "./Dialog";
import { Variants } from "./Variants";

const SYMMETRIES: Record<Symmetry, string> = {
  rotate180: "Half turn",
  rotate90: "Quarter turn",
  mirror: "Left to right",
  flip: "Top to bottom",
  diagonal: "Diagonal",
  antidiagonal: "Other diagonal",
  dihedral: "All of these",
  none: "None",
};

const LEVEL_WORDS: Record<Level, Record<"classic" | "variant", string>> = {
  easy: { classic: "Scanning the boxes is enough", variant: "One clue at a time" },
  medium: { classic: "Singles of every kind", variant: "One clue and its candidates" },
  hard: { classic: "Pairs, triples, fish and wings", variant: "Clues that work together" },
  diabolical: { classic: "Uniqueness and short chains", variant: "Large patterns and short chains" },
  extreme: { classic: "Long and forcing chains", variant: "Supposing, and following it up" },
};

const order = storedSignal(
  "order",
  v.object({
    kind: v.fallback(v.picklist(["level", "practice"]), "level"),
    box: v.fallback(v.string(), "3x3"),
    level: v.fallback(v.picklist(LEVELS), "easy"),
    symmetry: v.fallback(v.picklist(Object.keys(SYMMETRIES) as Symmetry[]), "rotate180"),
    variants: v.fallback(v.array(v.string()), []),
    technique: v.fallback(v.string(), "naked-pair"),
  }),
);

const set =
  <Field extends keyof typeof order.value>(field: Field) =>
  (value: (typeof order.value)[Field]): void => {
    starting.cancel();
    order.value = { ...order.value, [field]: value };
  };

function Levels({ isClassic }: { isClassic: boolean }): JSX.Element {
  return (
    <div class="levels" role="group" aria-label="Level">
      {LEVELS.map((level, rank) => (
        <button
          key={level}
          type="button"
          aria-pressed={level === order.value.level}
          onClick={() => set("level")(level)}
        >
          <b>{capital(level)}</b> <small>{LEVEL_WORDS[level][isClassic ? "classic" : "variant"]}</small>
          <span class="pips" aria-hidden="true">
            {range(LEVELS.length).map((pip) => (
              <i key={pip} class={pip <= rank ? "full" : undefined} />
            ))}
          </span>
        </button>
      ))}
    </div>
  );
}

export function NewGame(): JSX.Element {
  useLayoutEffect(() => starting.cancel, []);
  const taught = useMemo(() => rules.techniques().filter((each) => each.taught), []);
  const { kind, level, symmetry } = order.value;
  const variants = order.value.variants.filter((name) => rules.variants.includes(name));
  const shapes = shapesFor(variants.includes("jigsaw"));
  const box = shapes.find((each) => each === order.value.box) ?? "3x3";
  const technique = taught.find(({ id }) => id === order.value.technique) ?? taught[0];
  const start = (): void => {
    const common = { box, symmetry, variant: variants.join() || undefined };
    if (kind === "level" || !technique) generateGame({ ...common, level });
    else generateGame({ ...common, technique: technique.id, practice: true }, `Practice: ${technique.name}`);
  };
  return (
    <Dialog title="New game">
      <Segments
        label="Kind of game"
        choices={[
          ["level", "By level"],
          ["practice", "Practise a technique"],
        ]}
        value={kind}
        onChange={set("kind")}
      />
      {kind === "level" ? (
        <Levels isClassic={variants.length === 0} />
      ) : (
        <>
          <label class="field">
            <span>Technique</span>
            <select value={technique?.id} onChange={(event) => set("technique")(event.currentTarget.value)}>
              {[...new Set(taught.map(({ family }) => family))].map((family) => (
                <optgroup key={family} label={capital(family)}>
                  {taught.map(
                    (each) =>
                      each.family === family && (
                        <option key={each.id} value={each.id}>
                          {each.name}
                        </option>
                      ),
                  )}
                </optgroup>
              ))}
            </select>
          </label>
          <p class="aside">
            The game starts at the moment when this technique is needed, with the candidates filled in. A rare
            one can take a minute to find.
          </p>
        </>
      )}
      <Variants chosen={variants} onChange={set("variants")} />
      <div class="row spread">
        <ShapeMenu shapes={shapes} value={box} onChange={set("box")} />
        <Menu
          label="Symmetry"
          choices={Object.entries(SYMMETRIES) as [Symmetry, string][]}
          value={symmetry}
          onChange={set("symmetry")}
        />
      </div>
      <Progress task={starting}>Making a puzzle…</Progress>
      <Button label="Start" icon={Sparkles} look="primary" autofocus onClick={start} />
    </Dialog>
  );
}
