/** Which language the page speaks, and fetching its catalogues. English needs none. */

import { installCatalogue } from "../model/messages";
import { setPythonCatalogue } from "../python/client";

interface Language {
  /** In the language itself. */
  name: string;
  /** The paths of its catalogues. */
  page: string;
  python: string;
}

/** By BCP 47 tag. web/tools/catalogues.py finds them in web/locales. */
declare const LANGUAGES: Record<string, Language>;
const translated = new Map(Object.entries(LANGUAGES));

export const languageOptions = (): [tag: string, name: string][] => [
  ["en", "English"],
  ...[...translated].map(([tag, { name }]): [string, string] => [tag, name]),
];

/** The first of the wishes that we speak. "es-MX" finds "es", and "zh" finds "zh-Hans". */
export function matchLanguage(...wishes: (string | null | undefined)[]): string | undefined {
  const primary = (tag: string) => tag.toLowerCase().split(/[-_]/)[0];
  const tags = languageOptions().map(([tag]) => tag);
  return wishes
    .map((wish) => wish && (tags.includes(wish) ? wish : tags.find((tag) => primary(tag) === primary(wish))))
    .find((tag) => !!tag) as string | undefined;
}

/** `lang=` among the fields of a link, or in its query. */
export const languageOfLink = () =>
  matchLanguage(
    new URLSearchParams(location.hash.slice(1)).get("lang"),
    new URLSearchParams(location.search).get("lang"),
  );

export type Fetcher = (path: string) => Promise<Response>;

export async function fetchFile(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${path}.`);
  return response;
}

export const cataloguePaths = (tag: string) => {
  const language = translated.get(tag);
  return language ? [language.page, language.python] : [];
};

/** If the catalogue cannot be fetched, the page stays English. */
export async function speak(tag: string, fetcher: Fetcher = fetchFile): Promise<void> {
  const [page, forPython] = cataloguePaths(tag);
  if (!page || !forPython) return;
  try {
    const [{ default: Tannin }, messages] = await Promise.all([
      import("tannin"),
      fetcher(page).then((file) => file.json()),
    ]);
    const tannin = new Tannin({ page: messages });
    installCatalogue({ locale: tag, lookUp: (...message) => tannin.dcnpgettext("page", ...message) });
  } catch (error) {
    console.warn(error);
    return;
  }
  document.documentElement.lang = tag;
  setPythonCatalogue(() => fetcher(forPython).then((file) => file.arrayBuffer()));
}
