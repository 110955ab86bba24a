import { signal } from "@preact/signals";
import { ChevronLeft, ChevronRight, Eraser, Play, Redo2, Space, Trash2, Undo2 } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { Board } from "../board/Board";
import type { Scene } from "../board/Picture";
import { clashingCells, squaresOf } from "../game/game";
import { TITLE_LIMIT } from "../game/share";
import { open, starting } from "../game/start";
import { at, bit, indexOf, shapeOf } from "../grid";
import { RulesCard } from "../play/RulesCard";
import { Button, Progress, Segments, Switch } from "../ui/controls";
import { Written } from "../ui/Copyable";
import { OpenFile } from "../ui/files";
import { Keypad } from "../ui/Keypad";
import { historyOfKey, useKeys } from "../ui/keys";
import { ShapeMenu, shapesFor } from "../ui/ShapeMenu";
import { isVariant } from "../variants";
import { sentence } from "../words";
import { analysis, setting } from "./analysis";
import { AnalysisCard } from "./AnalysisCard";
import * as entry from "./draft";
import { handleRuleKey, RuleTools } from "./RuleTools";
import { forgetSource, reading, readSource, RECORD_LIMIT, records, showRecord, text } from "./source";
import { handleDigitKey, overwrite, type } from "./typing";
import { Verdict } from "./Verdict";

const { draft, selection, title, verdict } = entry;

const writing = signal<"digits" | "rules">("digits");

function handleKey(event: KeyboardEvent): boolean {
  const travel = historyOfKey(event);
  if (travel) entry[travel]();
  return travel !== undefined || (writing.value === "digits" ? handleDigitKey : handleRuleKey)(event);
}

function draftScene(): Scene {
  const { box, rules, givens, filled } = draft.value;
  const { suspects = [], dead = [], differ = [], exact } = verdict.value?.diagnosis ?? {};
  const indexes = (cells: typeof suspects): number[] => cells.map((cell) => indexOf(shapeOf(box), cell));
  const flags = {
    clash: clashingCells(draft.value, filled),
    suspect: analysis.value && analysis.value.count > 0 ? [] : indexes(suspects),
    dead: indexes(dead),
    spare: indexes(analysis.value?.redundant?.map(({ cell }) => cell) ?? []),
    // With countless solutions nearly every cell is open, which says nothing.
    open: exact && !analysis.value ? indexes(differ) : [],
  };
  const scene = { box, rules, givens, flags, squares: squaresOf(draft.value), numbered: true };
  if (!analysis.value) return scene;
  const allowed = Array.from(givens, () => 0);
  for (const { cell, digit } of analysis.value.possible) {
    const index = indexOf(shapeOf(box), cell);
    allowed[index] = at(allowed, index) | bit(digit);
  }
  return { ...scene, allowed, showCandidates: true };
}

function Doubts(): JSX.Element | null {
  const record = records.value?.all[records.value.index];
  if (!record || "error" in record) return null;
  const isAmiss = verdict.value !== null && verdict.value.status !== "unique";
  const doubts = [...record.doubts, ...(isAmiss && record.caveat ? [record.caveat] : [])];
  return doubts.length > 0 ? <p class="aside">{doubts.map(sentence).join(" ")}</p> : null;
}

function Pager(): JSX.Element | null {
  if (!records.value || records.value.all.length < 2) return null;
  const { all, index } = records.value;
  const turn = (by: number) => (): void => showRecord(all, index + by, "paging");
  return (
    <div class="stepper">
      <Button label="Previous puzzle" icon={ChevronLeft} look="bare" off={index === 0} onClick={turn(-1)} />
      <span>
        Puzzle {index + 1} of {all.length === RECORD_LIMIT && "the first"} {all.length}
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
  starting.run((signal) =>
    open(signal, { position: draft.value, title: title.value.trim() || "Your puzzle" }),
  );
}

function clear(): void {
  forgetSource();
  entry.clear();
}

export function EnterView(): JSX.Element {
  useKeys(handleKey);
  useLayoutEffect(entry.restoreDraft, []);
  const { box } = draft.value;
  return (
    <main class={shapeOf(box).size > 9 ? "stage enter large" : "stage enter"}>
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
        <Segments
          label="What to enter"
          choices={[
            ["digits", "Digits"],
            ["rules", "Variant rules"],
          ]}
          value={writing.value}
          onChange={(next) => (writing.value = next)}
        />
        {writing.value === "digits" ? (
          <Keypad size={shapeOf(box).size} mode="digit" onPress={type} />
        ) : (
          <RuleTools />
        )}
        <div class="tools">
          <Button
            label="Blank"
            title="Leave blank (Space)"
            icon={Space}
            look="tool"
            onClick={() => type(0)}
          />
          <Button label="Erase" icon={Eraser} look="tool" onClick={() => overwrite(0)} />
          <Button label="Undo" icon={Undo2} look="tool" off={!entry.canUndo.value} onClick={entry.undo} />
          <Button label="Redo" icon={Redo2} look="tool" off={!entry.canRedo.value} onClick={entry.redo} />
          <Button label="Clear" icon={Trash2} look="tool" onClick={clear} />
          <OpenFile look="tool" onOpen={readSource} />
        </div>
        <Pager />
        <Doubts />
        <Progress task={reading}>Reading…</Progress>
        <Switch
          label="True candidates and spare clues"
          on={setting.value.analyse}
          onChange={(analyse) => (setting.value = { analyse })}
        />
        {setting.value.analyse && <AnalysisCard />}
        <Verdict />
        {isVariant(draft.value) && <RulesCard of={draft.value} />}
        <div class="row spread">
          <ShapeMenu shapes={shapesFor(true)} value={box} onChange={entry.setBox} />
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
            placeholder="A line, a grid, a link, pencil marks, .sdk, .ss, CSV, JSON…"
            value={text.value}
            onInput={(event) => readSource(event.currentTarget.value, "typing")}
          />
        </label>
        <div class="field">
          <span>For SudokuPad</span>
          <Written label="Link" position={draft.value} format="sudokupad" />
        </div>
      </div>
    </main>
  );
}
