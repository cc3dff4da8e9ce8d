/** The card's contents during the user's own game. */

import { draft, game, hidden, metric } from "../../document/store";
import { needsGoalBoard } from "../../model/goals";
import { anyOf, plural, sentences, t } from "../../model/messages";
import { nameInSentence } from "../../model/pieceNames";
import { lengthText } from "../../model/words";
import { python } from "../../python/client";
import { bestsOf } from "../../storage/bests";
import { Button } from "../../ui/controls";
import { useShortcuts } from "../../ui/keys";
import { useStaleValue } from "../../ui/useStaleValue";
import { Working } from "../../ui/Working";
import { openNextPuzzle } from "../library";
import { hintLevel, isCoaching, isSurveyImminent, marks, markText, optimum, survey } from "./coach";
import { distance, hint, hintSearch, hintText, isHintComing, nextHint } from "./hints";
import { countedMoves, hasTiles, isFinished, played, player, shownScene } from "./play";

function task(): string {
  const { exit, openings, outlines, teams } = shownScene.value;
  if (python.value.phase !== "ready") return t("The pieces can be moved once the solver has loaded.");
  if (exit) return t("Drag the vehicles to bring the starred one to the exit.");
  if (hasTiles.value) return t("Tap a tile to slide it, until all are in their places.");
  if (needsGoalBoard(draft.value)) return t("Drag the pieces to match the goal.");
  const isOnePlace = openings.length + outlines.length === 1 && shownScene.value.targets.length > 0;
  if (!isOnePlace) return t("Drag the pieces to fill each marked place.");
  const piece = anyOf((teams[0] ?? []).map((label) => nameInSentence(draft.value, label)));
  return openings.length
    ? t("Drag the pieces to bring {piece} to the exit.", { piece })
    : t("Drag the pieces to bring {piece} onto the dashed outline.", { piece });
}

/** The count, the distance and the mark, taken together so that they are always of one position. */
function standingNow() {
  const count = countedMoves.value?.length;
  if (count === undefined || (isCoaching.value && isSurveyImminent.value)) return undefined;
  const [left, mark] = isCoaching.value ? [distance.value, marks.value.at(-1)] : [];
  return { count, left, mark, metric: metric.value, begun: played.value.length > 0 };
}

function Advice() {
  if (hintText.value) {
    const doubt =
      hint.value?.isUnproved &&
      hintLevel.value === 3 &&
      t("It leads to the goal, though perhaps not by the shortest way.");
    return (
      <p class="hint">
        {hintText.value} {doubt && <small>{doubt}</small>}
      </p>
    );
  }
  if (hintLevel.value) {
    const searching = [hintSearch, survey].find((each) => each.running.value);
    if (searching)
      return (
        <Working
          progress={searching.progress.value}
          onCancel={() => player.send({ type: "hint", level: 0 })}
        />
      );
    const failure = hintSearch.error.value ?? (!hintSearch.result.value?.length && hintSearch.result.value);
    return failure && <p class="refusal">{sentences(t("There is no hint."), failure.message)}</p>;
  }
  return (
    <p class="task">
      {sentences(task(), hidden.value && t("The sender of this link has hidden the solution."))}
    </p>
  );
}

export function Standing() {
  const now = standingNow();
  const shown = useStaleValue(now);
  const { left, mark, begun } = shown ?? {};
  return (
    <>
      <p class="standing" aria-busy={!now || isHintComing.value}>
        {shown && begun && <strong>{lengthText(shown.count, shown.metric)} </strong>}
        {left === null && <span>{t("The goal cannot be reached.")}</span>}
        {shown &&
          typeof left === "number" &&
          (begun ? (
            <span>{plural("{count} to go", "{count} to go", left)} </span>
          ) : (
            <strong>{t("{length} to go", { length: lengthText(left, shown.metric) })}</strong>
          ))}
        {mark && <span class={`mark ${mark}`}>{markText(mark)}</span>}
      </p>
      <Advice />
    </>
  );
}

export function optimumSentence(count: number): string | undefined {
  if (optimum.value === undefined) return undefined;
  return count === optimum.value
    ? t("That is the fewest possible.")
    : t("The fewest possible is {count}.", { count: optimum.value });
}

export function GameFinish() {
  const count = countedMoves.value?.length;
  const best = bestsOf(draft.value)[metric.value];
  if (count === undefined) return null;
  const record = game.value.helped
    ? t("Some moves were given to you, so it sets no record.")
    : best !== undefined && best < count && t("Your best is {count}.", { count: best });
  return (
    <p class="finish" aria-live="polite">
      <strong>{t("Finished in {length}!", { length: lengthText(count, metric.value) })} </strong>
      {sentences(optimumSentence(count), record)}
    </p>
  );
}

export function NextPuzzleButton() {
  return <Button label={t("Next puzzle")} look="primary" onClick={openNextPuzzle} />;
}

function HintButton() {
  const labels = [t("Hint"), t("Which piece?"), t("Which way?"), t("Move it")];
  useShortcuts(() => ({ h: nextHint }));
  return (
    <Button
      label={labels[hint.value ? hintLevel.value : 0] ?? ""}
      look={game.value.made || hintLevel.value ? "primary" : undefined}
      disabled={distance.value === null || player.answer.value?.status === "unsolvable"}
      onClick={nextHint}
    />
  );
}

export function GameActions() {
  const { made, moves } = game.value;
  const [undo, redo, restart] = [
    () => player.send({ type: "undo" }),
    () => player.send({ type: "redo" }),
    () => player.send({ type: "restart" }),
  ];
  useShortcuts(() => ({ undo, redo, 0: restart }));
  return (
    <>
      <Button label={t("Undo")} icon="undo" words="never" disabled={!made} onClick={undo} />
      <Button label={t("Redo")} icon="redo" words="never" disabled={made === moves.length} onClick={redo} />
      <Button label={t("Restart")} icon="restart" words="never" disabled={!made} onClick={restart} />
      {isFinished.value ? <NextPuzzleButton /> : !hidden.value && <HintButton />}
    </>
  );
}
