import { CircleHelp, Library, Settings2, X } from "lucide";
import type { JSX } from "preact";

import { Games } from "./dialogs/Games";
import { Help } from "./dialogs/Help";
import { NewGame } from "./dialogs/NewGame";
import { OptionsDialog } from "./dialogs/OptionsDialog";
import { Printout, Share } from "./dialogs/Share";
import { EnterView } from "./enter/EnterView";
import { game } from "./game/session";
import { MagicView } from "./magic/MagicView";
import { announcement, dismiss, notices } from "./notices";
import { PlayView } from "./play/PlayView";
import { dialog, type DialogName, opens, type View, view } from "./screen";
import { Button } from "./ui/controls";
import { useKeys } from "./ui/keys";
import { capital } from "./words";

const VIEWS: Record<View, () => JSX.Element> = { play: PlayView, enter: EnterView, magic: MagicView };

const DIALOGS: Record<DialogName, () => JSX.Element | null> = {
  new: NewGame,
  games: Games,
  share: () => game.value && <Share game={game.value} />,
  options: OptionsDialog,
  help: Help,
};

function Bar(): JSX.Element {
  return (
    <header class="bar">
      <span class="brand">
        <img src="icon.svg" alt="" width="28" height="28" />
        <span>nonet</span>
      </span>
      <nav aria-label="Views">
        {(Object.keys(VIEWS) as View[]).map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === view.value && "page"}
            onClick={() => (view.value = name)}
          >
            {capital(name)}
          </button>
        ))}
      </nav>
      <Button label="Your games" icon={Library} look="bare" onClick={opens("games")} />
      <Button label="Options" icon={Settings2} look="bare" onClick={opens("options")} />
      <Button label="How to play" icon={CircleHelp} look="bare" onClick={opens("help")} />
    </header>
  );
}

function Messages(): JSX.Element {
  return (
    <aside aria-label="Messages">
      <div class="notices" role="alert">
        {notices.value.map((text) => (
          <div key={text}>
            <p>{text}</p>
            <Button label="Dismiss" icon={X} look="bare" onClick={() => dismiss(text)} />
          </div>
        ))}
      </div>
      <p class="unseen" aria-live="polite">
        {announcement}
      </p>
    </aside>
  );
}

function PrintedPage(): JSX.Element | null {
  return view.value === "play" && game.value ? <Printout game={game.value} /> : null;
}

export function App(): JSX.Element {
  useKeys(({ key }) => {
    if (key === "?") dialog.value = "help";
    return key === "?";
  });
  const CurrentView = VIEWS[view.value];
  const CurrentDialog = dialog.value && DIALOGS[dialog.value];
  return (
    <>
      <Bar />
      <CurrentView />
      {CurrentDialog && <CurrentDialog />}
      <Messages />
      <PrintedPage />
    </>
  );
}
