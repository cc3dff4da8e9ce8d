/** Keyboard shortcuts. Each screen declares its own, which hold for as long as it shows. */

import { useLayoutEffect } from "preact/hooks";
import { dialog } from "./dialogs";

/** By the key's name in lower case. "undo" and "redo" stand for their usual combinations. */
export type Shortcuts = Record<string, (() => void) | false | undefined>;

const TEXT_FIELDS = "textarea, select, input:not([type=radio], [type=checkbox], [type=range])";

export const isWithin = (event: Event, selector: string) =>
  event.target instanceof Element && event.target.closest(selector) !== null;

export const isTyping = (event: Event) => isWithin(event, TEXT_FIELDS);

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = key.toLowerCase();
  if (!ctrlKey && !metaKey) return name;
  if (name === "y" || (name === "z" && shiftKey)) return "redo";
  return name === "z" ? "undo" : "";
}

/** `inDialog` is for the shortcuts of a dialog. All others pause while one is open. */
export function useShortcuts(
  shortcuts: (event: KeyboardEvent) => Shortcuts,
  { inDialog = false } = {},
): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.altKey || isTyping(event) || inDialog !== !!dialog.value) return;
      const action = shortcuts(event)[nameOf(event)];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
