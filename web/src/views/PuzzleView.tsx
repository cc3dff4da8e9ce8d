/** The open puzzle: its boards, and beside them Solve and the panel of the current mode. */
import { draft, puzzleKey, readingNote, solutionHidden, view } from "../state/puzzle";
import { linkState, show, solve, solveWaiting } from "../state/session";
import { AnalysePanel, AnalyseStage } from "./Analyse";
import { Answer, SolutionPanel } from "./Answer";
import { Button, Segmented } from "./controls";
import { EditPanel, EditStage } from "./Edit";
import { Importer } from "./Importer";
import { PlayPanel, PlayStage } from "./Play";

function LinkStage() {
  const state = linkState.value;
  if (state === "reading") return <p class="placeholder">Reading the link…</p>;
  return (
    <div class="card stack">
      {state === "unread" ? (
        <Importer />
      ) : (
        <p role="alert">This link is damaged: {state?.damage}. Ask for it again, and copy all of it.</p>
      )}
      <div class="row">
        <Button label="Leave this link" onClick={() => show("play")} />
      </div>
    </div>
  );
}

function LinkAnswer() {
  const failed = linkState.value !== "reading";
  return (
    <div class="answer" role="status" data-status={failed && solveWaiting.value ? "error" : undefined}>
      {solveWaiting.value &&
        (failed ? "The link does not give one valid puzzle yet." : "Waiting for the link…")}
    </div>
  );
}

const MODES = {
  play: [PlayStage, PlayPanel],
  edit: [EditStage, EditPanel],
  analyse: [AnalyseStage, AnalysePanel],
} as const;
const LINK_TITLES = { reading: "Opening a link", unread: "This link needs a look" };

export function PuzzleView() {
  const link = linkState.value;
  const mode = view.value as keyof typeof MODES;
  const [Stage, Panel] = MODES[mode];
  const note = readingNote.value.key === puzzleKey.value && readingNote.value.text;
  const linkTitle = link && (typeof link === "string" ? LINK_TITLES[link] : "Damaged link");
  return (
    <div class={`workspace mode-${mode}`}>
      <div class="titlebar">
        <h1>{linkTitle || draft.value.name || "Untitled puzzle"}</h1>
        {!link && !solutionHidden.value && (
          <Segmented
            label="Mode"
            value={mode}
            options={[
              ["play", "Play"],
              ["edit", "Edit"],
              ["analyse", "Analyse"],
            ]}
            onChange={show}
          />
        )}
      </div>
      <div class="stage">{link ? <LinkStage /> : <Stage />}</div>
      <div class="panel">
        {solutionHidden.value && !link ? (
          <p class="card">The sender of this link has hidden the solution. See how few moves you need.</p>
        ) : (
          <div class="card solving">
            <Button label="Solve" look="primary" onClick={solve} />
            {link ? <LinkAnswer /> : <Answer />}
            {!link && <SolutionPanel />}
          </div>
        )}
        {!link && <Panel />}
        {!link && note && <p class="note">{note}.</p>}
      </div>
    </div>
  );
}
