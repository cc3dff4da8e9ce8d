import { signal } from "@preact/signals";

/** Whether the browser has promised not to erase our storage. */
export const persisted = signal(false);

function note(answer: Promise<boolean> | undefined): void {
  answer?.then(
    (kept) => (persisted.value = kept),
    () => {}, // storage is blocked, and the first write says so
  );
}

export const checkPersistence = () => note(navigator.storage?.persisted?.());

/** For when the user stores something on purpose, since the browser may ask them. */
export const requestPersistence = () => note(navigator.storage?.persist?.());
