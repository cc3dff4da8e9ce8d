/** A picture on its way to becoming the open puzzle. The code that reads it is fetched with the first one. */

import { signal } from "@preact/signals";
import { t } from "../../model/messages";
import { tabNote } from "../../storage/webStorage";

type Module = typeof import("./reader");

export const pictureModule = signal<Module | null>(null);
/** The picture that is being read, shrunk, as a data URL: it outlasts a reload, and no more. */
export const pictureNote = tabNote<{ id: string; data: string }>("picture");
const hasOpened = signal(false);
export const hasPicture = () => hasOpened.value || !!pictureNote.read();
export const pictureState = signal<"opening" | "open" | { failure: string }>("open");

let latest = 0;

/** Without a file, it goes back to the last picture. */
export async function openPicture(file?: Blob): Promise<void> {
  const turn = ++latest;
  let outcome: typeof pictureState.value = "open";
  pictureState.value = "opening";
  try {
    const module = (pictureModule.value ??= await import("./reader"));
    await (file ? module.takePicture(file) : module.resumePicture());
    hasOpened.value = true;
  } catch (error) {
    const module = pictureModule.value;
    const explained = module && error instanceof module.BadPicture && error.message;
    const cause = module
      ? t("That picture could not be opened.")
      : t("The picture reader could not be downloaded. Reload the page, and try again.");
    outcome = { failure: explained || cause };
  }
  if (turn === latest) pictureState.value = outcome;
}

/** What another app shared with this one, which the service worker has left in a cache. */
export async function sharedPicture(): Promise<Blob | undefined> {
  const name = `slidewise-shared-${new URL(".", document.baseURI)}`;
  const picture = await (await caches.match("shared-picture", { cacheName: name }))?.blob();
  await caches.delete(name);
  return picture;
}
