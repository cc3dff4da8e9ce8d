import { useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import { sceneOf } from "../../board/sceneOf";
import { draft } from "../../document/store";
import { t } from "../../model/messages";
import type { Move } from "../../model/types";
import { Dialog } from "../../ui/Dialog";
import { closeDialog } from "../../ui/dialogs";
import { explanation, stageIndex } from "./lesson";
import { player } from "./play";

/** All the stages of the solution, each with the position that it leads to. A tap goes to a stage's first move. */
export function Plan() {
  const variation = player.variation.value;
  const stages = explanation.value?.stages ?? [];
  if (!variation) return null;
  const goTo = (index: number) => {
    player.sendToPlayback({ type: "jump", index });
    closeDialog();
    scrollTo(0, 0);
  };
  return (
    <ol class="plan" aria-label={t("Stages")}>
      {stages.map(({ end, message }, at) => (
        <li key={end}>
          <button
            type="button"
            aria-current={at === stageIndex.value ? "step" : undefined}
            onClick={() => goTo(stages[at - 1]?.end ?? 0)}
          >
            <b>{at + 1}</b>
            <span>{message}</span>
            <StageEnd from={variation.from} solution={variation.playback.moves} end={end} />
          </button>
        </li>
      ))}
    </ol>
  );
}

function StageEnd({ from, solution, end }: { from: Move[]; solution: Move[]; end: number }) {
  const shown = draft.value;
  // The plan is drawn again at every move, and these boards stay the same.
  return useMemo(
    () => (
      <Board
        scene={sceneOf(shown, "start", [...from, ...solution.slice(0, end)])}
        title=""
        labelled={false}
        svgProps={{ "aria-hidden": true }}
      />
    ),
    [shown, from, solution, end],
  );
}

export function PlanDialog() {
  return (
    <Dialog title={t("The plan")}>
      <Plan />
    </Dialog>
  );
}
