import { facts, t } from "../model/messages";
import { positionsText } from "../model/words";
import { python } from "../python/client";
import type { JobProgress } from "../python/protocol";
import { Button } from "./controls";

export function ProgressBar({ progress }: { progress: Partial<JobProgress> | null }) {
  const { phase } = python.value;
  // The header shows Python's loading, and the notice bar its failure.
  if (phase === "failed") return null;
  if (phase === "loading")
    return <small class="progress-words">{t("Waiting for the solver to load…")}</small>;
  return (
    <div class={`progress ${progress ? "" : "brief"}`}>
      <progress aria-label={t("Working")} />
      <small class="progress-words">
        {facts(progress?.stage ?? t("Working"), progress?.visited && positionsText(progress.visited))}
      </small>
    </div>
  );
}

export function Working({ progress, onCancel }: { progress: Partial<JobProgress> | null; onCancel(): void }) {
  return (
    <div class="working">
      <ProgressBar progress={progress} />
      <Button label={t("Cancel")} onClick={onCancel} />
    </div>
  );
}
