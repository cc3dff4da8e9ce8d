/** Shows the notices. A dialog makes the rest of the page inert, so it carries a bar of its own. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { sentences, t } from "../model/messages";
import { python, startPython } from "../python/client";
import { failureText } from "../python/failures";
import { Button } from "./controls";
import type { Notice } from "./notices";
import { announcement, dismiss, toast, warnings } from "./notices";

const READING_MS = 3000;
const MS_PER_CHARACTER = 40;
const DECIDING_MS = 6000; // more, for a notice that offers something

function Buttons({ notice: { action }, onClose }: { notice: Notice; onClose(): void }) {
  const act = () => {
    onClose();
    action?.run();
  };
  return (
    <>
      {action && <Button label={action.label} onClick={act} />}
      <Button label={t("Dismiss")} icon="close" words="never" look="quiet" onClick={onClose} />
    </>
  );
}

function Toast({ notice }: { notice: Notice }) {
  const hasFocus = useSignal(false);
  const close = () => {
    toast.value = null;
  };
  useEffect(() => {
    if (hasFocus.value) return;
    const timer = setTimeout(
      close,
      READING_MS + MS_PER_CHARACTER * notice.text.length + (notice.action ? DECIDING_MS : 0),
    );
    return () => clearTimeout(timer);
  }, [notice, hasFocus.value]);
  return (
    <div class="toast" onFocusIn={() => (hasFocus.value = true)} onFocusOut={() => (hasFocus.value = false)}>
      <p>{notice.text}</p>
      {notice.action && <Buttons notice={notice} onClose={close} />}
    </div>
  );
}

export function NoticeBar() {
  const state = python.value;
  return (
    <>
      <div class="toasts" aria-live="polite">
        {toast.value && <Toast key={toast.value.text} notice={toast.value} />}
      </div>
      <div class="warnings" role="alert">
        {state.phase === "failed" && (
          <div class="warning grave">
            <p>
              {sentences(
                t("The solver could not start."),
                failureText(state.failure),
                t("You can still draw puzzles."),
              )}
            </p>
            <Button label={t("Retry")} onClick={() => startPython()} />
          </div>
        )}
        {warnings.value.map((notice) => (
          <div key={notice.topic} class="warning">
            <p>{notice.text}</p>
            <Buttons notice={notice} onClose={() => dismiss(notice.topic ?? "")} />
          </div>
        ))}
      </div>
      <p aria-live="polite" class="unseen announcer">
        {announcement.value}
      </p>
    </>
  );
}
