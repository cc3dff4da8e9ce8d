/** What lies beneath the card: the plan or the game's moves, and the settings. */

import { draft, game, hidden, openDocument } from "../../document/store";
import { sizeOf } from "../../model/grid";
import { t } from "../../model/messages";
import { tileGoalNames } from "../../model/words";
import { python } from "../../python/client";
import { Button, Checkbox, Toggles } from "../../ui/controls";
import { Fold } from "../../ui/Fold";
import { useStaleValue } from "../../ui/useStaleValue";
import { Working } from "../../ui/Working";
import { isPlayable, openLevel, placeInPack, showPack, shuffle } from "../library";
import { backToFirstMistake, coachOn, isCoaching, isSurveyImminent, isTooLarge, marks } from "./coach";
import { GameReview } from "./GameReview";
import { explanation } from "./lesson";
import { MetricSwitch } from "./MetricSwitch";
import { MoveList } from "./MoveList";
import type { Following } from "./machine";
import { Plan } from "./Plan";
import { showNumbers } from "./PlayStage";
import { countedMoves, hasTiles, isBroken, isFinished, player, tileMethod } from "./play";
import { Scrubber } from "./Transport";
import { otherGoals, tryGoal } from "./unsolvableTiles";
import { variationTitle } from "./VariationCard";

function GameMoves() {
  const counted = countedMoves.value;
  const isSettled = counted && !isSurveyImminent.value;
  const list = useStaleValue(isSettled ? { counted, marks: isCoaching.value ? marks.value : [] } : undefined);
  if (!game.value.moves.length || isBroken.value) return null;
  return (
    <div class="stack" aria-busy={!isSettled}>
      {/* It stays when it has nothing to do, so that a second tap lands on nothing else. */}
      {isCoaching.value && !isTooLarge.value && !isFinished.value && (
        <Button
          label={t("Back to my first mistake")}
          disabled={!list?.marks.some((mark) => mark !== "closer")}
          onClick={backToFirstMistake}
        />
      )}
      {isCoaching.value && isTooLarge.value && (
        <small>{t("This puzzle is too large to mark every move. Hint searches when you ask.")}</small>
      )}
      <Fold title={t("Your moves")}>
        <MoveList
          label={t("Your moves")}
          draft={draft.value}
          moves={list?.counted ?? []}
          made={list?.counted.length ?? 0}
          marks={list?.marks}
          onJump={(made) => counted && player.send({ type: "rewind", counted, made })}
        />
      </Fold>
    </div>
  );
}

function SearchOffers() {
  const { solver } = player;
  if (player.isOutdone.value) return <Button label={t("Take the shorter one")} onClick={player.followBest} />;
  if (solver.running.value)
    return (
      python.value.phase === "ready" && <Working progress={solver.progress.value} onCancel={solver.cancel} />
    );
  return player.isUnproved.value && <Button label={t("Keep searching")} onClick={solver.again} />;
}

function VariationPanel({ variation }: { variation: Following }) {
  const { playback } = variation;
  return (
    <>
      <SearchOffers />
      {(explanation.value?.stages.length ?? 0) > 1 && <Plan />}
      <Scrubber playback={playback} send={player.sendToPlayback} />
      <Fold title={t("All the moves")}>
        <MoveList
          label={variationTitle(variation)}
          draft={draft.value}
          moves={playback.moves}
          made={playback.index}
          reasons={explanation.value?.reasons}
          onJump={(index) => player.sendToPlayback({ type: "jump", index })}
        />
      </Fold>
    </>
  );
}

function TileControls() {
  return (
    <div class="row fill">
      <Toggles
        label={t("Way to solve it")}
        value={tileMethod.value}
        options={[
          ["shortest", t("Shortest")],
          ["rows", t("Row by row")],
        ]}
        onChange={(next) => (tileMethod.value = next)}
      />
      <Button label={t("Shuffle")} onClick={() => shuffle(sizeOf(draft.value.start), draft.value)} />
    </div>
  );
}

/** Where the puzzle stands in its pack, and a way to pass over it. */
function PackPlace() {
  const place = placeInPack.value;
  if (!place || hidden.value) return null;
  const { pack, index } = place;
  const next = pack.levels.slice(index + 1).find(isPlayable);
  return (
    <div class="row spread">
      <Button
        label={t("Puzzle {number} of {total} in its pack", { number: index + 1, total: pack.levels.length })}
        look="quiet"
        onClick={() => showPack(pack.key)}
      />
      {next && !isFinished.value && (
        <Button label={t("Skip it")} look="quiet" onClick={() => openLevel(next)} />
      )}
    </div>
  );
}

function Settings() {
  return (
    <Fold title={t("Settings")}>
      {!hasTiles.value && <MetricSwitch />}
      {!hidden.value && (
        <Checkbox
          label={t("Show how far the goal is, and mark my moves")}
          checked={coachOn.value}
          onChange={(on) => (coachOn.value = on)}
        />
      )}
      {draft.value.faces && (
        <Checkbox
          label={t("Show the numbers")}
          checked={showNumbers.value}
          onChange={(on) => (showNumbers.value = on)}
        />
      )}
    </Fold>
  );
}

export function PlayPanel() {
  const variation = player.variation.value;
  // How the puzzle was read matters until the user has set about it.
  const note = !game.value.moves.length && openDocument.value.note;
  return (
    <>
      {otherGoals.value.map(([name, { goal }]) => (
        <Button
          key={name}
          label={t("Try another goal: {goal}", { goal: tileGoalNames()[name] })}
          onClick={() => tryGoal(goal)}
        />
      ))}
      {hasTiles.value && !hidden.value && <TileControls />}
      {isFinished.value && <GameReview />}
      {variation ? <VariationPanel variation={variation} /> : !player.searchStart.value && <GameMoves />}
      {note && <p class="note">{note}</p>}
      <PackPlace />
      {!(hasTiles.value && hidden.value) && <Settings />}
    </>
  );
}
