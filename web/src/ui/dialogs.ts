import { signal } from "@preact/signals";

export type DialogName =
  "entry" | "tiles" | "picture" | "share" | "sheet" | "plan" | "cards" | "generate" | "census" | "shortcuts";

/** The one that is open. */
export const dialog = signal<DialogName | null>(null);

export function openDialog(name: DialogName): void {
  dialog.value = name;
}

export function closeDialog(): void {
  dialog.value = null;
}
