/** The solution that is on show, as the ways of sharing need it. */

import { hidden, metric } from "../../document/store";
import { facts, t } from "../../model/messages";
import { solutionText } from "../../model/words";
import { Button } from "../../ui/controls";
import { Working } from "../../ui/Working";
import { isBroken, player, solve } from "../play";

/** With the user's own moves before it. Empty if none is on show. */
export const solutionFromStart = () =>
  player.solution.value ? [...(player.searchStart.value ?? []), ...player.solution.value] : [];

/** It claims no more than is proved. */
export function solutionCaption(): string {
  const claim = solutionText(player.solution.value?.length ?? 0, metric.value, player.isProved.value);
  return facts(player.searchStart.value?.length && t("From a game in progress"), claim);
}

export function SolveFirst() {
  const phase = player.phase.value.name;
  if (player.solution.value || hidden.value || isBroken.value || phase === "failed") return null;
  if (phase === "searching")
    return <Working progress={player.solver.progress.value} onCancel={player.solver.cancel} />;
  return <Button label={t("Find the solution, to share that too")} look="quiet" onClick={solve} />;
}
