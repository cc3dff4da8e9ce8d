/** What Solve found, and the button itself. */

import { metric, unread } from "../../document/store";
import { facts, t } from "../../model/messages";
import { lengthText } from "../../model/words";
import { Button } from "../../ui/controls";
import { useShortcuts } from "../../ui/keys";
import { method, player, solve } from "./play";
import type { SearchAnswer } from "./searchAnswer";

interface Words {
  status?: string;
  headline?: string;
  detail?: string;
}

function withoutSolution({ status, lower_bound, message }: SearchAnswer): Words {
  if (status === "unsolvable") return { status, headline: t("Unsolvable"), detail: message };
  const bound = lower_bound
    ? t("Any solution needs at least {length}.", { length: lengthText(lower_bound, metric.value) })
    : "";
  return {
    status,
    headline: player.solver.cancelled.value ? t("Cancelled") : t("Stopped"),
    detail: message || bound,
  };
}

function proofText({ status, length, lower_bound }: SearchAnswer): string {
  const isMidGame = !!player.searchStart.value?.length;
  if (length === 0) return t("The goal is already reached");
  if (status === "optimal") return isMidGame ? t("Shortest from your position") : t("Proved shortest");
  const start = isMidGame && t("From your position");
  if (method.value) return facts(start, t("Row by row"));
  const standing = player.solver.running.value ? t("The best so far") : t("The best found");
  return facts(
    start,
    standing,
    (lower_bound ?? 0) > 1 && t("at least {count} are needed", { count: lower_bound ?? 0 }),
  );
}

function answerWords(): Words {
  const [answer, solution, error] = [player.answer.value, player.solution.value, player.solver.error.value];
  if (!player.searchStart.value) return {};
  if (unread.value)
    return { status: "error", detail: t("The text is not a puzzle yet, so there is nothing to solve.") };
  if (solution && (!answer?.length || !player.variation.value?.checked)) {
    const detail = player.variation.value?.checked
      ? t("From the link; it reaches the goal")
      : t("From the link; not checked yet");
    return { status: "sent", headline: lengthText(solution.length, metric.value), detail };
  }
  if (!answer) return error ? { status: "error", detail: error.message } : {};
  if (answer.length === null) return withoutSolution(answer);
  const headline = lengthText(solution?.length ?? answer.length, metric.value);
  if (!player.isOutdone.value) return { status: answer.status, headline, detail: proofText(answer) };
  return {
    status: "best-found",
    headline,
    detail: t("A shorter one takes {count}", { count: answer.length }),
  };
}

export function Answer() {
  const { status, headline, detail } = answerWords();
  return (
    <div class="answer" role="status" data-status={status} aria-busy={player.solver.running.value}>
      {headline && <strong>{headline} </strong>}
      {detail && <small>{detail}</small>}
    </div>
  );
}

export function SolveButton({ leads = true, onClick = solve }: { leads?: boolean; onClick?(): void }) {
  useShortcuts(() => ({ s: onClick }));
  return <Button label={t("Solve")} action="solve" look={leads ? "primary" : undefined} onClick={onClick} />;
}
