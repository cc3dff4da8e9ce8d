/** The classics, the first of which the page opens with. */

import { trustedDraft } from "../../model/draft";
import type { Draft } from "../../model/types";
import classicsJson from "./data/classics.json";

/** A puzzle that comes with the page. */
export interface Example {
  draft: Draft;
  /** The proved optimum in the puzzle's metric; null if it is unsolvable. */
  length: number | null;
  level?: string;
  /** What its name sounds like and means, and its other names. */
  glosses?: string[];
  aliases?: string[];
}

export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

export const examplesFrom = (list: { length: number | null; level?: string }[]): Example[] =>
  list.map((json) => ({ draft: trustedDraft(json), length: json.length, level: json.level }));

export const classics = once(() => examplesFrom(classicsJson));

export const firstPuzzle = once(() => trustedDraft(classicsJson[0]));
