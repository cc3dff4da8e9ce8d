/** Which language the page speaks, and fetching its catalogues. English needs none. */

import { installCatalogue } from "../model/messages";
import { setPythonCatalogue } from "../python/client";

interface Language {
  /** In the language itself. */
  name: string;
  /** Of the file that has its two catalogues: the page's, and Python's. */
  path: string;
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

export const cataloguePath = (tag: string) => translated.get(tag)?.path;

/** If the catalogues cannot be fetched, the page stays English. */
export async function speak(tag: string, fetcher: Fetcher = fetchFile): Promise<void> {
  const path = cataloguePath(tag);
  if (!path) return;
  try {
    const [{ default: Tannin }, { page, python }] = await Promise.all([
      import("tannin"),
      fetcher(path).then((file) => file.json()),
    ]);
    const tannin = new Tannin({ page });
    installCatalogue({ locale: tag, lookUp: (...message) => tannin.dcnpgettext("page", ...message) });
    setPythonCatalogue(JSON.stringify(python));
    document.documentElement.lang = tag;
  } catch (error) {
    console.warn(error);
  }
}
