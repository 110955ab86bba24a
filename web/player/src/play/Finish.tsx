import { Footprints, RotateCcw, Share2, Sparkles } from "lucide";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";

import { type Game, isSolved } from "../game/game";
import { savedGames, savedSeconds } from "../game/saves";
import { seconds } from "../game/session";
import { range, sizeName } from "../grid";
import { announce } from "../notices";
import { opens } from "../screen";
import { Button } from "../ui/controls";
import { clockText, plural } from "../words";
import { actions } from "./input";
import { openReview } from "./review";

/** How this game compares with the others of its kind that were solved without hints. */
function standing(game: Game): string {
  if (game.hints > 0) return `With ${plural(game.hints, "hint")}.`;
  const isRival = (other: Game): boolean =>
    other.id !== game.id &&
    isSolved(other) &&
    other.hints === 0 &&
    other.start.box === game.start.box &&
    other.rating?.level === game.rating?.level;
  const best = Math.min(
    ...savedGames()
      .filter(isRival)
      .map(({ id }) => savedSeconds(id)),
  );
  if (best === Infinity) return "Without a single hint.";
  const kind = `${game.rating?.level ?? ""} ${sizeName(game.start.box)}`;
  return savedSeconds(game.id) < best
    ? `No hints, and your fastest ${kind} yet!`
    : `No hints. Your fastest ${kind} took ${clockText(best)}.`;
}

export function Finish({ game }: { game: Game }): JSX.Element {
  const words = useMemo(() => standing(game), [game]);
  useEffect(() => announce(`Solved in ${clockText(seconds.peek())}. ${words}`), [words]);
  return (
    <section class="card finish" aria-label="Result">
      <div class="confetti" aria-hidden="true">
        {range(27).map((n) => (
          <i
            key={n}
            class={`paint-${(n % 8) + 1}`}
            style={{ "--turn": `${n * 137.5}deg`, "--reach": `${60 + ((n * 37) % 90)}px` }}
          />
        ))}
      </div>
      <div>
        <h2>Solved!</h2>
        <p class="time">{clockText(seconds.value)}</p>
        <p>{words}</p>
      </div>
      <Button label="Next puzzle" icon={Sparkles} look="primary" onClick={opens("new")} />
      <div class="tools">
        <Button label="Explain" icon={Footprints} look="tool" onClick={openReview} />
        <Button label="Share" icon={Share2} look="tool" onClick={opens("share")} />
        <Button label="Play again" icon={RotateCcw} look="tool" onClick={actions.restart} />
      </div>
    </section>
  );
}
