/** The page's choice of language, and keeping its catalogues for use offline. */

import { cataloguePath, fetchFile, languageOfLink, matchLanguage, speak } from "../language/languages";
import { t } from "../model/messages";
import { preference } from "../storage/preferences";
import { tabNote } from "../storage/webStorage";
import { notify } from "../ui/notices";

const chosen = preference("language", "");
/** A link's language holds for its tab, and leaves the user's own choice alone. */
const tabLanguage = tabNote<string>("language");

/** Not left to the service worker, which would have to fetch every language, and is not in charge on a first visit. */
async function keptOrFetched(path: string): Promise<Response> {
  const cache = await self.caches
    ?.open(`slidewise-languages-${new URL(".", document.baseURI)}`)
    .catch(() => undefined);
  const kept = await cache?.match(path);
  if (kept) return kept;
  try {
    const response = await fetchFile(path);
    await cache?.delete(path, { ignoreSearch: true });
    await cache?.put(path, response.clone()).catch(() => {});
    return response;
  } catch (error) {
    // An earlier build's catalogue has nearly all the same messages.
    const earlier = await cache?.match(path, { ignoreSearch: true });
    if (!earlier) throw error;
    return earlier;
  }
}

export async function startLanguage(): Promise<void> {
  const linked = languageOfLink();
  if (linked) tabLanguage.write(linked);
  await speak(
    matchLanguage(linked, tabLanguage.read(), chosen.value, ...navigator.languages) ?? "en",
    keptOrFetched,
  );
}

/** Python takes its catalogue when it starts, so the page reloads. That keeps the work, and the place in a solution. */
export async function changeLanguage(tag: string): Promise<void> {
  const path = cataloguePath(tag);
  try {
    if (path) await keptOrFetched(path);
  } catch {
    notify(t("That language could not be downloaded. It is needed once; after that, it works offline."));
    return;
  }
  chosen.value = tag;
  // In the address too, in case storage is blocked.
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  address.hash = `${address.hash.replace(/[#&]lang=[^&]*/g, "")}&lang=${tag}`;
  history.replaceState(history.state, "", address);
  location.reload();
}
