/** The card beside the board. It has one height in every phase, so that nothing moves under the thumb. */

import { show } from "../../document/navigation";
import { problems, stillToDraw } from "../../document/problems";
import { draft, game, hidden, unread } from "../../document/store";
import { t } from "../../model/messages";
import { python } from "../../python/client";
import { Button } from "../../ui/controls";
import { Problems } from "../../ui/TextArea";
import { ProgressBar } from "../../ui/Working";
import { Answer, SolveButton } from "./Answer";
import { GameActions, GameFinish, Standing } from "./GameCard";
import { explanation } from "./lesson";
import { isBroken, player, solve } from "./play";
import { Transport } from "./Transport";
import { swapAndSolve, tilesToSwap } from "./unsolvableTiles";
import { Lesson, VariationHeading } from "./VariationCard";

function BrokenNote() {
  if (player.searchStart.value) return null; // the answer says it
  if (unread.value) return <p class="refusal">{t("The text in the editor is not a puzzle yet.")}</p>;
  return stillToDraw() ? (
    <p class="task">{t("This puzzle is not fully drawn yet.")}</p>
  ) : (
    <Problems problems={problems.value} most={1} />
  );
}

function Remedy() {
  const swap = tilesToSwap.value;
  if (swap)
    return (
      <Button
        label={t("Swap {one} and {other}, and solve", { one: swap[0], other: swap[1] })}
        look="primary"
        onClick={swapAndSolve}
      />
    );
  return player.isUnproved.value && <Button label={t("Keep searching")} onClick={solve} />;
}

function Said() {
  const phase = player.phase.value;
  if (isBroken.value) return <BrokenNote />;
  switch (phase.name) {
    case "playing":
      return <Standing />;
    case "finished":
      return <GameFinish />;
    case "searching":
      return <ProgressBar progress={player.solver.progress.value} />;
    case "failed":
      return <Remedy />;
    case "following":
      return <Lesson variation={phase} />;
  }
}

function SearchActions() {
  const cancel = () =>
    python.value.phase === "ready" ? player.solver.cancel() : player.send({ type: "close" });
  return (
    <>
      <Button label={t("Cancel")} onClick={cancel} />
      {!!player.answer.value?.length && (
        <Button label={t("Follow this one")} look="primary" onClick={player.followBest} />
      )}
    </>
  );
}

function Actions() {
  const phase = player.phase.value;
  if (isBroken.value)
    return <Button label={t("Open the editor")} look="primary" onClick={() => show("edit")} />;
  if (phase.name === "searching") return <SearchActions />;
  if (phase.name !== "following") return <GameActions />;
  const reason = explanation.value?.reasons[phase.playback.index]?.message;
  return (
    <Transport playback={phase.playback} send={player.sendToPlayback} draft={draft.value} reason={reason} />
  );
}

export function PlayCard() {
  const phase = player.phase.value;
  const isFollowing = phase.name === "following";
  // Once there is a game or an answer, the next thing to do is with that.
  const solveLeads = phase.name === "playing" && !game.value.made && !phase.hint && !isBroken.value;
  return (
    <div class={`card lead play-card ${phase.name}`}>
      <div class="said">
        <div class="headline">
          <Answer />
          {isFollowing && <VariationHeading variation={phase} />}
        </div>
        <Said />
      </div>
      <div class="row actions">
        <Actions />
        {!hidden.value && !isFollowing && <SolveButton leads={solveLeads} />}
      </div>
    </div>
  );
}
