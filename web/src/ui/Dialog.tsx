import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../model/messages";
import { Button } from "./controls";
import { closeDialog } from "./dialogs";
import { NoticeBar } from "./NoticeBar";

export function Dialog({ title, children }: { title: string; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    // On a touch screen, that would bring up the keyboard over the other choices.
    if (matchMedia("(pointer: fine)").matches)
      element?.querySelector<HTMLElement>("textarea:read-write")?.focus({ preventScroll: true });
    return () => {
      element?.close();
      (opener as HTMLElement | null)?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onCancel={closeDialog}>
      <div class="heading">
        <h2>{title}</h2>
        <Button label={t("Close")} icon="close" words="never" look="quiet" onClick={closeDialog} />
      </div>
      <NoticeBar />
      {children}
    </dialog>
  );
}
