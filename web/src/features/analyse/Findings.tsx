/** The figures of an analysis, and what can be done with them. */

import { showDocument } from "../../document/navigation";
import { documentFor, draft } from "../../document/store";
import { fromJson, METRICS } from "../../model/draft";
import { allOf, facts, figure, t, tIn } from "../../model/messages";
import { pieceName } from "../../model/pieceNames";
import { shortTitle } from "../../model/titles";
import { lengthText } from "../../model/words";
import type { Analysis } from "../../python/protocol";
import { Button } from "../../ui/controls";
import { Fold } from "../../ui/Fold";
import { Working } from "../../ui/Working";
import { MetricSwitch } from "../play";
import { analyser, dropRequests, exporter, routeFinder, wantedExport } from "./analysis";
import { DistanceChart } from "./DistanceChart";

const LONGEST_TITLE = 150;

function Figures({ found }: { found: Analysis }) {
  const optima = METRICS.flatMap((each) => {
    const length = found.lengths[each];
    return length == null ? [] : lengthText(length, each);
  });
  const list = (labels: string[]) =>
    allOf(labels.map((label) => pieceName(draft.value, label))) || tIn("of the pieces", "None");
  const rows: [name: string, fact: string | null][] = [
    [
      t("Shortest, counted three ways"),
      found.lengths[found.metric] === null ? t("Unsolvable") : facts(...optima),
    ],
    [t("Different shortest solutions"), found.solutions && figure(BigInt(found.solutions))],
    [`${t("Pieces that can never move")} ⚓`, found.immobile && list(found.immobile)],
    [`${t("Removing one of these makes it no shorter")} ⊖`, list(found.needless)],
  ];
  if (found.undecided.length) rows.push([t("Not tried for lack of time"), list(found.undecided)]);
  return (
    <dl class="figures">
      {rows.map(([name, fact]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{fact || t("Unknown")}</dd>
        </div>
      ))}
    </dl>
  );
}

function HardestStart({ found }: { found: Analysis }) {
  const hardest = fromJson(found.hardest);
  if (!hardest) return null;
  const { name: original, colours } = draft.value;
  const name = t("{name}, hardest start", {
    name: (shortTitle(original) || t("Puzzle")).slice(0, LONGEST_TITLE),
  });
  return (
    <>
      <DistanceChart
        title={t("How many positions lie at each distance from the goal")}
        sizes={found.by_distance}
        start={found.length ?? 0}
        metric={found.metric}
      />
      <Button
        label={t("Play the farthest: {length}", {
          length: lengthText(found.by_distance.length - 1, found.metric),
        })}
        onClick={() => showDocument(documentFor({ ...hardest, colours, name }), "play", { keep: true })}
      />
    </>
  );
}

export function Findings() {
  const found = analyser.result.value;
  const busy = [exporter, routeFinder].find((query) => query.running.value);
  const refusal = (exporter.error.value ?? routeFinder.error.value)?.message;
  return (
    <>
      {busy && <Working progress={busy.progress.value} onCancel={dropRequests} />}
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
      {found && (
        <div class="card stack">
          {!found.complete && (
            <div class="refusal row spread">
              {t("These figures are partial: a limit of time or memory was reached.")}
              {found.positions_exact && !analyser.running.value && (
                <Button label={t("Try for longer")} onClick={analyser.again} />
              )}
            </div>
          )}
          <Figures found={found} />
          <HardestStart found={found} />
        </div>
      )}
      <div>
        {found?.positions_exact && (
          <Fold title={t("Download the data")}>
            <div class="row fill">
              <Button label={t("Graph as GraphML")} onClick={() => (wantedExport.value = "graphml")} />
              <Button label={t("Distances as CSV")} onClick={() => (wantedExport.value = "csv")} />
            </div>
          </Fold>
        )}
        <Fold title={t("Settings")}>
          <MetricSwitch />
        </Fold>
      </div>
    </>
  );
}
