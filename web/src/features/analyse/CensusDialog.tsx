/** The hardest puzzles that the open puzzle's pieces allow. */

import { puzzle } from "../../document/store";
import { fromJson } from "../../model/draft";
import { figure, t } from "../../model/messages";
import { lengthText } from "../../model/words";
import type { Census } from "../../python/protocol";
import { Button, Checkbox } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { useRunning } from "../../ui/running";
import { Working } from "../../ui/Working";
import { generateFromOpenPuzzle, ShelfCard } from "../library";
import { census, hardestOf, keepAsPack, mayTurn, playHardest } from "./census";
import { DistanceChart } from "./DistanceChart";

function Figures({ found }: { found: Census }) {
  const rows: [name: string, count: number][] = [
    [t("Ways to put the pieces in the tray"), found.arrangements],
    [t("Those that can be solved"), found.solvable ?? 0],
    [t("Separate families, with no moves from one to another"), found.components],
    [t("Ways in the largest family"), found.largest],
  ];
  return (
    <dl class="figures">
      {rows.map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure(count)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Hardest({ found }: { found: Census }) {
  const cards = hardestOf(found).map((json) => {
    const hardest = fromJson(json);
    return (
      hardest && (
        <ShelfCard
          key={hardest.name}
          draft={hardest}
          details={[lengthText(json.length, found.metric)]}
          onOpen={() => playHardest(hardest)}
        />
      )
    );
  });
  if (!cards.length) return null;
  return (
    <>
      <small>{t("Tap one to play it. Your own puzzle stays under Recent.")}</small>
      <ul class="shelf">{cards}</ul>
      <Button label={t("Keep them as a pack")} look="primary" onClick={() => keepAsPack(found)} />
    </>
  );
}

function Outcome() {
  const found = census.result.value;
  if (census.running.value) return <Working progress={census.progress.value} onCancel={census.cancel} />;
  if (!found)
    return (
      <>
        <p role="alert">{census.error.value?.message ?? t("Cancelled.")}</p>
        <Button label={t("Try again")} onClick={census.again} />
      </>
    );
  return (
    <>
      <p aria-live="polite">
        <b>{found.message}</b>
      </p>
      <Hardest found={found} />
      {!found.complete && found.components > 0 && (
        <Button label={t("Try for longer")} onClick={census.again} />
      )}
      <Button
        label={t("Generate more from these pieces")}
        look={hardestOf(found).length ? undefined : "primary"}
        onClick={generateFromOpenPuzzle}
      />
      {found.complete && <Figures found={found} />}
      {found.complete && found.by_distance.length > 1 && (
        <DistanceChart
          title={t("How many of the ways lie at each distance from the goal")}
          sizes={found.by_distance}
          metric={found.metric}
        />
      )}
    </>
  );
}

export function CensusDialog() {
  useRunning(() => census.start());
  return (
    <Dialog title={t("Hardest with these pieces")}>
      <div class="stack">
        <Checkbox
          label={t("Pieces may be put in turned")}
          checked={mayTurn.value}
          onChange={(on) => (mayTurn.value = on)}
        />
        {puzzle.value ? <Outcome /> : <p>{t("The text in the editor is not a puzzle yet.")}</p>}
      </div>
    </Dialog>
  );
}
