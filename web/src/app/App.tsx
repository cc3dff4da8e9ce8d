/** The shell: the header, the footer, and whichever screen and dialog are open. */

import { effect } from "@preact/signals";
import type { ComponentType } from "preact";
import type { View } from "../document/navigation";
import { isAway, PUZZLE_VIEWS, show, view } from "../document/navigation";
import { draft, hidden } from "../document/store";
import { PictureDialog } from "../features/picture";
import { PlanDialog } from "../features/play";
import { languageOptions } from "../language/languages";
import { facts, locale, t } from "../model/messages";
import { titleOf } from "../model/titles";
import { python } from "../python/client";
import { preference } from "../storage/preferences";
import { Button, Select } from "../ui/controls";
import type { DialogName } from "../ui/dialogs";
import { dialog, openDialog } from "../ui/dialogs";
import { useShortcuts } from "../ui/keys";
import { NoticeBar } from "../ui/NoticeBar";
import type { Stop } from "../ui/running";
import { useRunning } from "../ui/running";
import { changeLanguage } from "./language";
import { lazyScreen } from "./lazyScreens";
import { PuzzleScreen } from "./PuzzleScreen";

const theme = preference<"system" | "light" | "dark">("theme", "system");

const SECTIONS: { label(): string; views: [View, ...View[]]; Screen: ComponentType }[] = [
  { label: () => t("Puzzle"), views: PUZZLE_VIEWS, Screen: PuzzleScreen },
  { label: () => t("Check"), views: ["check", "verify"], Screen: lazyScreen("CheckScreen") },
  { label: () => t("Library"), views: ["library"], Screen: lazyScreen("LibraryScreen") },
];

const DIALOGS: Record<DialogName, ComponentType> = {
  entry: lazyScreen("EntryDialog"),
  tiles: lazyScreen("TileDialog"),
  picture: PictureDialog,
  generate: lazyScreen("GenerateDialog"),
  census: lazyScreen("CensusDialog"),
  share: lazyScreen("ShareDialog"),
  sheet: lazyScreen("SheetDialog"),
  plan: PlanDialog,
  cards: lazyScreen("CardsDialog"),
  shortcuts: lazyScreen("ShortcutsDialog"),
};

function PythonBar() {
  const state = python.value;
  return (
    <div class="python" data-python={state.phase}>
      {state.phase === "loading" && (
        <progress aria-label={t("Loading the solver…")} value={Math.min(0.95, state.share)} />
      )}
    </div>
  );
}

function Header() {
  return (
    <header>
      <span class="brand">
        <img src="./icon.svg" alt="" width="28" height="28" />
        <b>Slidewise</b>
      </span>
      <nav aria-label={t("Sections")}>
        {SECTIONS.map(({ label, views }) => (
          <button
            key={views[0]}
            type="button"
            aria-current={views.includes(view.value) ? "page" : undefined}
            onClick={() => (views.includes(view.value) && !isAway()) || show(views[0])}
          >
            {label()}
          </button>
        ))}
      </nav>
      <span class="enter">
        <Button label={t("Enter a puzzle")} icon="more" onClick={() => openDialog("entry")} />
      </span>
      <Button
        label={t("Share")}
        icon="share"
        words="wide"
        look="quiet"
        disabled={isAway()}
        onClick={() => openDialog("share")}
      />
      <PythonBar />
    </header>
  );
}

function Footer() {
  return (
    <footer>
      <Select
        inline
        label={t("Theme")}
        value={theme.value}
        options={[
          ["system", t("Auto")],
          ["light", t("Light")],
          ["dark", t("Dark")],
        ]}
        onChange={(value) => (theme.value = value)}
      />
      <Select
        inline
        label={t("Language")}
        value={locale()}
        options={languageOptions()}
        onChange={changeLanguage}
      />
      <Button label={t("Keyboard shortcuts")} look="quiet" onClick={() => openDialog("shortcuts")} />
      <a href="./notices.txt">{t("Licences")}</a>
    </footer>
  );
}

function keepDocumentInStep(): Stop {
  return effect(() => {
    document.documentElement.dataset.theme = theme.value;
    document.title = facts(titleOf(draft.value), "Slidewise");
  });
}

export function App() {
  const Screen = SECTIONS.find(({ views }) => views.includes(view.value))?.Screen ?? PuzzleScreen;
  const OpenDialog = dialog.value && DIALOGS[dialog.value];
  useRunning(keepDocumentInStep);
  useShortcuts(() => ({
    "?": () => openDialog("shortcuts"),
    o: () => openDialog("entry"),
    p: () => show("play"),
    e: !hidden.value && (() => show("edit")),
    a: !hidden.value && (() => show("analyse")),
  }));
  return (
    <>
      <Header />
      <main>
        {!dialog.value && <NoticeBar />}
        <Screen />
      </main>
      <Footer />
      {OpenDialog && <OpenDialog />}
    </>
  );
}
