import { effect } from "@preact/signals";
import type { ComponentType } from "preact";
import { preference } from "../keep/preferences";
import { python, startPython } from "../python/client";
import { act, dismiss, notices } from "../state/notices";
import { draft, type View, view } from "../state/puzzle";
import { linkState, show } from "../state/session";
import { CheckView } from "./CheckView";
import { Announcer, Button, Dialog, Segmented } from "./controls";
import { closeDialog, dialog, opener } from "./dialogs";
import { GenerateDialog } from "./GenerateDialog";
import { Importer } from "./Importer";
import { LibraryView } from "./LibraryView";
import { PuzzleView } from "./PuzzleView";
import { ShareDialog } from "./ShareDialog";
import { SheetDialog } from "./SheetDialog";
import { ShortcutsDialog } from "./shortcuts";

const theme = preference<"system" | "light" | "dark">("theme", "system");
effect(() => {
  document.documentElement.dataset.theme = theme.value;
  document.title = draft.value.name ? `${draft.value.name} · Slidewise` : "Slidewise";
});

const SECTIONS: [label: string, views: [View, ...View[]], page: ComponentType][] = [
  ["Puzzle", ["play", "edit", "analyse"], PuzzleView],
  ["Check", ["check", "verify"], CheckView],
  ["Library", ["library"], LibraryView],
];

function PythonBar() {
  const state = python.value;
  if (state.phase !== "loading") return <div class="python" data-python={state.phase} />;
  return (
    <div class="python" data-python="loading">
      <progress aria-label="Loading Python" value={Math.min(0.95, state.share)} />
      <small>Loading Python…</small>
    </div>
  );
}

function Notices() {
  const state = python.value;
  return (
    <div class="notices" role="alert">
      {state.phase === "failed" && (
        <div class="notice grave">
          <p>Python could not start: {state.why}. You can still draw, but solving and playing need it.</p>
          <Button label="Retry" onClick={startPython} />
        </div>
      )}
      {notices.value.map((notice) => (
        <div key={notice.text} class="notice">
          <p>{notice.text}</p>
          {notice.action && <Button label={notice.action.label} onClick={() => act(notice)} />}
          <Button label="Dismiss" icon="close" words="never" look="quiet" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}

export function App() {
  const Page = SECTIONS.find(([, views]) => views.includes(view.value))?.[2] ?? PuzzleView;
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
        <Button label="Open" icon="open" words="wide" look="quiet" onClick={opener("open")} />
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
        <Notices />
        <Page />
        {!dialog.value && <Announcer />}
      </main>
      <footer>
        <Segmented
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
      {dialog.value === "open" && (
        <Dialog title="Open a puzzle" onClose={closeDialog}>
          <Importer />
        </Dialog>
      )}
      {dialog.value === "generate" && <GenerateDialog />}
      {dialog.value === "share" && <ShareDialog />}
      {dialog.value === "sheet" && <SheetDialog />}
      {dialog.value === "shortcuts" && <ShortcutsDialog />}
    </>
  );
}
