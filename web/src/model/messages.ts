/**
 * Translation, in gettext's terms. A message is a whole sentence or label in English, with {named} placeholders.
 * The catalogue is installed after the modules load, so call these functions when a message is needed, never on
 * import. web/tools/catalogues.py extracts their literal arguments.
 */

type Values = Record<string, string | number>;

export interface Catalogue {
  /** A BCP 47 tag, for `Intl` and `<html lang>`. */
  locale: string;
  lookUp(context: string, singular: string, plural?: string, count?: number): string;
}

let catalogue: Catalogue = {
  locale: "en",
  lookUp: (_context, singular, plural = singular, count = 1) => (count === 1 ? singular : plural),
};

export function installCatalogue(next: Catalogue): void {
  catalogue = next;
}

export const locale = () => catalogue.locale;

const fill = (message: string, values: Values) =>
  message.replace(/\{(\w+)\}/g, (placeholder, name) => String(values[name] ?? placeholder));

export const t = (message: string, values: Values = {}) => fill(catalogue.lookUp("", message), values);

/** For a message whose English has several meanings. */
export const tIn = (context: string, message: string, values: Values = {}) =>
  fill(catalogue.lookUp(context, message), values);

/** The placeholder {count} is filled in too. */
export const plural = (one: string, other: string, count: number, values: Values = {}) =>
  fill(catalogue.lookUp("", one, other, count), { count: figure(count), ...values });

export const figure = (number: number | bigint) => number.toLocaleString(catalogue.locale);

/** Such as "A, B, and C". */
export const allOf = (items: string[]) => new Intl.ListFormat(catalogue.locale).format(items);

/** Such as "A or B". */
export const anyOf = (items: string[]) =>
  new Intl.ListFormat(catalogue.locale, { type: "disjunction" }).format(items);

/** Whole sentences as one paragraph. Empty ones are left out. */
export function sentences(...parts: (string | false | 0 | null | undefined)[]): string {
  const [opening = "", ...others] = parts.filter(Boolean).map(String);
  return others.reduce(
    (first, second) => tIn("two sentences", "{first} {second}", { first, second }),
    opening,
  );
}

/** Separate facts on one line. Empty ones are left out. */
export const facts = (...parts: (string | false | 0 | null | undefined)[]) =>
  parts.filter(Boolean).join(" · ");

export const dateAndTime = (time: number) =>
  new Date(time).toLocaleString(catalogue.locale, { dateStyle: "medium", timeStyle: "short" });
