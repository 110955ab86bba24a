import { ChevronLeft, ChevronRight, Eraser, Play, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { Board } from "../board/Board";
import type { Scene } from "../board/Picture";
import { clashingCells, squaresOf } from "../game/game";
import { TITLE_LIMIT } from "../game/share";
import { openPosition, starting } from "../game/start";
import { indexOf, shapeOf } from "../grid";
import { Button, Progress } from "../ui/controls";
import { OpenFile } from "../ui/files";
import { Keypad } from "../ui/Keypad";
import { digitOfKey, isEraseKey, useKeys } from "../ui/keys";
import { ShapeMenu } from "../ui/ShapeMenu";
import { sentence } from "../words";
import * as entry from "./draft";
import { Verdict } from "./Verdict";

const { draft, records, selection, title, verdict } = entry;

function draftScene(): Scene {
  const { box, givens, filled } = draft.value;
  const { remove = [], change = [], conflict = [], differ = [], exact } = verdict.value?.diagnosis ?? {};
  const flags = {
    clash: clashingCells(box, filled),
    suspect: [...remove, ...change, ...conflict].map(({ cell }) => indexOf(shapeOf(box), cell)),
    // With countless solutions nearly every cell is open, which says nothing.
    open: exact ? differ.map((cell) => indexOf(shapeOf(box), cell)) : [],
  };
  return { box, givens, flags, squares: squaresOf(draft.value), numbered: true };
}

/** Typing runs along the rows, like text. */
function type(digit: number, advance: 1 | 0 | -1): void {
  const count = draft.value.givens.length;
  const cursor = selection.cursor.value;
  const cells = selection.cells.value;
  entry.setClues(cells.length > 0 ? cells : [cursor], digit);
  if (cells.length <= 1) selection.select((cursor + advance + count) % count, "only");
}

function handleKey(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const digit = digitOfKey(event, shapeOf(draft.value.box).size);
  const isSpace = event.key === " " && !(event.target instanceof HTMLButtonElement);
  if (!digit && !isSpace && !isEraseKey(event)) return false;
  if (event.key === "Backspace") {
    if (draft.value.givens[selection.cursor.value] === ".") type(0, -1);
    type(0, 0);
  } else {
    type(digit, event.key === "Delete" ? 0 : 1);
  }
  return true;
}

function Doubts(): JSX.Element | null {
  const record = records.value?.all[records.value.index];
  if (!record || "error" in record || record.doubts.length === 0) return null;
  return <p class="aside">{record.doubts.map(sentence).join(" ")}</p>;
}

function Pager(): JSX.Element | null {
  if (!records.value || records.value.all.length < 2) return null;
  const { all, index } = records.value;
  const turn = (by: number) => (): void => entry.showRecord(all, index + by);
  return (
    <div class="stepper">
      <Button label="Previous puzzle" icon={ChevronLeft} look="bare" off={index === 0} onClick={turn(-1)} />
      <span>
        Puzzle {index + 1} of {all.length === entry.RECORD_LIMIT && "the first"} {all.length}
      </span>
      <Button
        label="Next puzzle"
        icon={ChevronRight}
        look="bare"
        off={index === all.length - 1}
        onClick={turn(1)}
      />
    </div>
  );
}

function playDraft(): void {
  starting.run((signal) => openPosition(signal, draft.value, title.value.trim() || "Your puzzle"));
}

export function EnterView(): JSX.Element {
  useKeys(handleKey);
  useLayoutEffect(entry.restoreDraft, []);
  const { box } = draft.value;
  return (
    <main class="stage enter">
      <div class="heading">
        <div>
          <h1>Your own puzzle</h1>
        </div>
        <Button
          label="Play it"
          icon={Play}
          look="primary"
          off={verdict.value?.status !== "unique"}
          onClick={playDraft}
        />
      </div>
      <Board scene={draftScene()} selection={selection} />
      <div class="panel">
        <Progress task={starting}>Setting it up…</Progress>
        <Keypad size={shapeOf(box).size} mode="digit" onPress={(digit) => type(digit, 0)} />
        <div class="row spread">
          <Button label="Erase" icon={Eraser} onClick={() => type(0, 0)} />
          <Button label="Clear" icon={Trash2} onClick={() => entry.clear()} />
          <OpenFile onOpen={entry.readSource} />
        </div>
        <Pager />
        <Doubts />
        <Progress task={entry.reading}>Reading…</Progress>
        <Verdict />
        <div class="row spread">
          <ShapeMenu value={box} onChange={entry.setBox} />
          <label class="field">
            <span>Title</span>
            <input
              maxLength={TITLE_LIMIT}
              value={title.value}
              onInput={(event) => (title.value = event.currentTarget.value)}
            />
          </label>
        </div>
        <label class="field">
          <span>Puzzle as text</span>
          <textarea
            rows={3}
            spellcheck={false}
            placeholder="A line, a grid, pencil marks, .sdk, .ss, CSV, JSON…"
            value={entry.text.value}
            onInput={(event) => entry.readSource(event.currentTarget.value)}
          />
        </label>
      </div>
    </main>
  );
}
