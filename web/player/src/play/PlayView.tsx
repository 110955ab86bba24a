import { Pause, Play, Plus } from "lucide";
import type { JSX } from "preact";

import { Board } from "../board/Board";
import { reading } from "../enter/source";
import { seconds } from "../game/clock";
import { sizeOf } from "../game/game";
import { game, paused, solved } from "../game/session";
import { squaresOfLine } from "../game/square";
import { starting } from "../game/start";
import { subtitleOf, titleOf } from "../game/summary";
import { options } from "../options";
import { opens } from "../screen";
import { Button, Progress } from "../ui/controls";
import { useKeys } from "../ui/keys";
import { isVariant } from "../variants";
import { clockText } from "../words";
import { Controls } from "./Controls";
import { Finish } from "./Finish";
import { actions, handleKey } from "./input";
import { review } from "./review";
import { ReviewCard } from "./ReviewCard";
import { RulesCard } from "./RulesCard";
import { sceneOf } from "./scene";
import { selection } from "./selection";

function Clock(): JSX.Element {
  return (
    <div class="clock">
      {options.value.showTimer && <span role="timer">{clockText(seconds.value)}</span>}
      <Button
        label={paused.value ? "Resume" : "Pause"}
        icon={paused.value ? Play : Pause}
        look="bare"
        onClick={actions.pause}
      />
    </div>
  );
}

export function PlayView(): JSX.Element {
  useKeys(handleKey);
  const now = game.value;
  if (!now) {
    return (
      <main class="waiting">
        <Progress task={starting}>Making a puzzle…</Progress>
        {!starting.busy.value && (
          <Button label="New game" icon={Plus} look="primary" onClick={opens("new")} />
        )}
      </main>
    );
  }
  const blank = ".".repeat(now.squares.length);
  const cover = paused.value && (
    <>
      <h2>Paused</h2>
      <Button label="Play on" icon={Play} look="primary" onClick={actions.pause} />
    </>
  );
  return (
    <main class={sizeOf(now) > 9 ? "stage large" : "stage"}>
      <div class="heading">
        <div>
          <h1>{titleOf(now)}</h1>
          <p>{subtitleOf(now)}</p>
        </div>
        {!solved.value && <Clock />}
        <Button label="New" title="New game (N)" icon={Plus} onClick={opens("new")} />
      </div>
      <Board
        scene={cover ? { box: now.start.box, givens: blank, squares: squaresOfLine(blank) } : sceneOf(now)}
        selection={selection}
        passive={review.value !== null}
        finished={solved.value && !review.value}
        cover={cover}
      />
      <div class="panel" inert={paused.value}>
        {reading.busy.value && <Progress task={reading}>Opening the link…</Progress>}
        {review.value ? (
          <ReviewCard review={review.value} />
        ) : solved.value ? (
          <Finish game={now} />
        ) : (
          <Controls game={now} />
        )}
        {isVariant(now.start) && <RulesCard of={now.start} />}
      </div>
    </main>
  );
}
