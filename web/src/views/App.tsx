import { effect } from "@preact/signals";
import type { ComponentType } from "preact";
import { preference } from "../keep/preferences";
import { FIRST_PUZZLE } from "../library/examples";
import { keyOf } from "../model/draft";
import { python } from "../python/client";
import { linkState, show } from "../state/address";
import { draft, puzzleKey } from "../state/desk";
import { dialog, opener } from "../state/dialogs";
import { PUZZLE_VIEWS, type View, view } from "../state/view";
import { Button, Select } from "../widgets/controls";
import { late } from "./late";
import { Notices } from "./Notices";
import { PictureDialog } from "./PictureEntry";
import { PuzzleView } from "./PuzzleView";
import { ShortcutsDialog } from "./shortcuts";

const theme = preference<"system" | "light" | "dark">("theme", "system");
effect(() => {
  document.documentElement.dataset.theme = theme.value;
  document.title = draft.value.name ? `${draft.value.name} · Slidewise` : "Slidewise";
});

const SECTIONS: [label: string, views: [View, ...View[]], page: ComponentType][] = [
  ["Puzzle", PUZZLE_VIEWS, PuzzleView],
  ["Check", ["check", "verify"], late("CheckView")],
  ["Library", ["library"], late("LibraryView")],
];

const DIALOGS: Record<NonNullable<typeof dialog.value>, ComponentType> = {
  entry: late("EntryDialog"),
  picture: PictureDialog,
  generate: late("GenerateDialog"),
  share: late("ShareDialog"),
  sheet: late("SheetDialog"),
  cards: late("CardsDialog"),
  shortcuts: ShortcutsDialog,
};

function PythonBar() {
  const state = python.value;
  if (state.phase !== "loading") return <div class="python" data-python={state.phase} />;
  return (
    <div class="python" data-python="loading">
      <progress aria-label="Loading the solver" value={Math.min(0.95, state.share)} />
      <small>Loading the solver…</small>
    </div>
  );
}

/** For as long as the page shows the example that it begins with. */
const isWelcome = () => view.value === "play" && !linkState.value && puzzleKey.value === keyOf(FIRST_PUZZLE);

export function App() {
  const Page = SECTIONS.find(([, views]) => views.includes(view.value))?.[2] ?? PuzzleView;
  const OpenDialog = dialog.value && DIALOGS[dialog.value];
  return (
    <>
      <header>
        <span class="brand">
          <img src="./icon.svg" alt="" width="28" height="28" />
          <b>Slidewise</b>
        </span>
        <nav aria-label="Sections">
          {SECTIONS.map(([label, views]) => (
            <button
              key={label}
              type="button"
              aria-current={views.includes(view.value) ? "page" : undefined}
              onClick={() => (views.includes(view.value) && !linkState.value) || show(views[0])}
            >
              {label}
            </button>
          ))}
        </nav>
        <span class="enter">
          <Button label="Enter a puzzle" icon="more" onClick={opener("entry")} />
        </span>
        <Button
          label="Share"
          icon="share"
          words="wide"
          look="quiet"
          disabled={!!linkState.value}
          onClick={opener("share")}
        />
        <PythonBar />
      </header>
      <main>
        {isWelcome() && <p class="welcome">Enter your own puzzle, and we solve it.</p>}
        <Page />
        {!dialog.value && <Notices />}
      </main>
      <footer>
        <Select
          inline
          label="Theme"
          value={theme.value}
          options={[
            ["system", "Auto"],
            ["light", "Light"],
            ["dark", "Dark"],
          ]}
          onChange={(value) => {
            theme.value = value;
          }}
        />
        <Button label="Keyboard shortcuts" look="quiet" onClick={opener("shortcuts")} />
        <a href="./notices.txt">Licences</a>
      </footer>
      {OpenDialog && <OpenDialog />}
    </>
  );
}
