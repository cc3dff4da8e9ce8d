/** The open puzzle in one of its three modes, or a link that is not a puzzle yet. */

import type { View } from "../document/navigation";
import { show, view } from "../document/navigation";
import { draft, hidden, puzzleKey, timesOpened } from "../document/store";
import { linkState } from "../features/import";
import { firstPuzzle } from "../features/library";
import { isSolveWaiting, PlayCard, PlayPanel, PlayStage, SolveButton } from "../features/play";
import { keyOf } from "../model/draft";
import { t } from "../model/messages";
import { titleOf } from "../model/titles";
import { Segmented } from "../ui/controls";
import { lazyScreen } from "./lazyScreens";

const EditScreen = lazyScreen("EditScreen");
const AnalyseScreen = lazyScreen("AnalyseScreen");
const LinkProblem = lazyScreen("LinkProblem");

function LinkScreen() {
  const isReading = linkState.value === "reading";
  const titles = {
    reading: t("Opening a link"),
    unread: t("This link needs a look"),
    damaged: t("Damaged link"),
  };
  const waiting = isReading ? t("Reading the link…") : t("The link does not give one valid puzzle yet.");
  return (
    <div class="workspace">
      <div class="titlebar">
        <h1>{linkState.value && titles[linkState.value]}</h1>
      </div>
      <div class="stage">
        {isReading ? <p class="placeholder">{t("Reading the link…")}</p> : <LinkProblem />}
      </div>
      <div class="panel">
        <div class="card lead outcome">
          <div
            class="answer said"
            role="status"
            data-status={!isReading && isSolveWaiting.value ? "error" : undefined}
          >
            {isSolveWaiting.value && waiting}
          </div>
          <SolveButton />
        </div>
      </div>
    </div>
  );
}

function PlayScreen() {
  return (
    <>
      <div class="stage">
        {/* The key lets go of a held or chosen piece when another puzzle opens. */}
        <PlayStage key={timesOpened.value} />
      </div>
      <div class="panel">
        <PlayCard />
        <PlayPanel />
      </div>
    </>
  );
}

export function PuzzleScreen() {
  if (linkState.value) return <LinkScreen />;
  const mode = view.value;
  const isWelcome = mode === "play" && puzzleKey.value === keyOf(firstPuzzle());
  return (
    <>
      {isWelcome && <p class="welcome">{t("Enter your own puzzle, and we solve it.")}</p>}
      <div class={`workspace mode-${mode}`}>
        <div class="titlebar">
          <h1>{titleOf(draft.value)}</h1>
          {!hidden.value && (
            <Segmented<View>
              label={t("Mode")}
              value={mode}
              options={[
                ["play", t("Play")],
                ["edit", t("Edit")],
                ["analyse", t("Analyse")],
              ]}
              onChange={show}
            />
          )}
        </div>
        {mode === "play" && <PlayScreen />}
        {mode === "edit" && <EditScreen />}
        {mode === "analyse" && <AnalyseScreen />}
      </div>
    </>
  );
}
