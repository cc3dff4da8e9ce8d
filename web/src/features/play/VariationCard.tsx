/** The card's contents while the user follows a solution, a link's moves or a route. */

import type { Playback } from "../../board/playback";
import { isPlaying } from "../../board/playback";
import { game, hidden, metric, openDocument } from "../../document/store";
import { sameMoves } from "../../model/game";
import { facts, sentences, t } from "../../model/messages";
import { lengthText } from "../../model/words";
import { Button } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { useShortcuts } from "../../ui/keys";
import { useStaleValue } from "../../ui/useStaleValue";
import { SolveButton } from "./Answer";
import { NextPuzzleButton, optimumSentence } from "./GameCard";
import { currentAim, explanation, stageIndex, why } from "./lesson";
import type { Following } from "./machine";
import { isSolution } from "./machine";
import { countedMoves, played, player } from "./play";

const isAtEnd = ({ playback }: Following) => playback.index === playback.moves.length;

export function variationTitle({ kind }: Following): string {
  if (kind === "route") return t("The way to this position");
  return kind === "linked-game" ? t("The link's moves") : t("Solution");
}

function WhyButton({ variation }: { variation: Following }) {
  return (
    <button
      type="button"
      aria-pressed={variation.asksWhy}
      aria-disabled={!explanation.value || undefined}
      onClick={() => player.send({ type: "why" })}
    >
      {t("Why?")}
    </button>
  );
}

/** What follows the answer, on the card's first line. */
export function VariationHeading({ variation }: { variation: Following }) {
  const close = () => player.send({ type: "close" });
  const count = useStaleValue(countedMoves.value?.length);
  useShortcuts(() => ({ escape: close }));
  return (
    <>
      {isSolution(variation) ? (
        isAtEnd(variation) ? (
          <NextPuzzleButton />
        ) : (
          <WhyButton variation={variation} />
        )
      ) : (
        <>
          <p class="standing">
            {count !== undefined && <strong>{lengthText(count, metric.value)} </strong>}
            <small>{variationTitle(variation)}</small>
          </p>
          {!hidden.value && <SolveButton leads={false} />}
        </>
      )}
      <Button
        label={game.value.made ? t("Back to my game") : t("Try it myself")}
        icon="close"
        words="never"
        look="quiet"
        onClick={close}
      />
    </>
  );
}

function SolutionFinish({ variation }: { variation: Following }) {
  const total = countedMoves.value?.length;
  const own = sameMoves(variation.from, played.value) ? openDocument.value.standing?.count : undefined;
  const length = lengthText(total ?? 0, metric.value);
  const sum = own
    ? t("You made {count}, and with the solution that is {length}.", { count: own, length })
    : t("That is {length} in all.", { length });
  return (
    <div class="lesson">
      <p class="finish">
        <b>{t("Solved!")} </b>
        {variation.from.length > 0 && total !== undefined && sentences(sum, optimumSentence(total))}
      </p>
    </div>
  );
}

/** The whole solution as a bar, with a part for each stage. */
function StageBar({ playback: { index, moves } }: { playback: Playback }) {
  const ends = explanation.value?.stages.map(({ end }) => end) ?? [moves.length];
  return (
    <div class="stage-bar" aria-hidden="true">
      {ends.map((end, at) => {
        const start = ends[at - 1] ?? 0;
        const done = Math.max(0, Math.min(1, (index - start) / (end - start)));
        return <i key={end} style={{ flex: end - start, "--done": `${100 * done}%` }} />;
      })}
    </div>
  );
}

function StageWords({ playback }: { playback: Playback }) {
  const stages = explanation.value?.stages ?? [];
  const stage = stages[stageIndex.value];
  const aim = isPlaying(playback) ? undefined : currentAim.value;
  return (
    <p>
      <small>
        {facts(
          stage && t("Stage {number} of {total}", { number: stageIndex.value + 1, total: stages.length }),
          t("move {number} of {total}", { number: playback.index + 1, total: playback.moves.length }),
        )}
      </small>
      {aim?.message ?? stage?.message}
    </p>
  );
}

/** Where the solution has got to in its plan; or, when asked, what the next move leads to. */
export function Lesson({ variation }: { variation: Following }) {
  const answer = why.result.value?.message;
  if (!isSolution(variation))
    return (
      <p class="task">
        {sentences(
          t("Move a piece to play on from here."),
          hidden.value && t("The sender of this link has hidden the solution."),
        )}
      </p>
    );
  return (
    <>
      <StageBar playback={variation.playback} />
      {isAtEnd(variation) ? (
        <SolutionFinish variation={variation} />
      ) : answer ? (
        <div class="lesson" aria-live="polite">
          <p class="hint">{answer}</p>
        </div>
      ) : (
        <div class="lesson">
          <StageWords playback={variation.playback} />
          {explanation.value && (
            <Button
              label={t("The plan")}
              icon="list"
              words="below"
              look="quiet"
              onClick={() => openDialog("plan")}
            />
          )}
        </div>
      )}
    </>
  );
}
