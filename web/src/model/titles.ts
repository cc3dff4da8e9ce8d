/**
 * What the page calls a puzzle. A shipped or generated puzzle is stored under a name that is the same in every
 * language, and gets its title here. A name that the user gave is its own title.
 */

import { t } from "./messages";

const classicTitles = () =>
  new Map([
    ["First drive", t("First drive")],
    ["Klotski", t("Klotski")],
    ["Dad's Puzzler", t("Dad's Puzzler")],
    ["The hardest 8-puzzle", t("The hardest 8-puzzle")],
    ["The hardest Rush Hour", t("The hardest Rush Hour")],
    ["The hardest with a wall", t("The hardest with a wall")],
  ]);

const familyTitles = () =>
  new Map([
    ["Rush Hour", t("Rush Hour")],
    ["Klotski", t("Klotski")],
    ["Blocks", t("Blocks")],
    ["Polyominoes", t("Polyominoes")],
    ["Pair", t("Pair")],
    ["Hardest", t("Hardest")],
    ["Tiles", t("Tiles")],
    ["SlidingGame", "SlidingGame"],
    ["SlidingGame example", t("SlidingGame example")],
  ]);

// The format of generated names: "Rush Hour 3, 12 slides, seed 7". Any part but the family may be absent.
const GENERATED_NAME = /^(?<family>.+?)(?: (?<number>\d+))?(?:(?:, \d+ [a-z]+)?, seed (?<seed>-?\d+))?$/;

function partsOf(name: string): { family: string; number?: string; seed?: string } | undefined {
  const { family = "", number, seed } = name.match(GENERATED_NAME)?.groups ?? {};
  const title = familyTitles().get(family);
  return title ? { family: title, number, seed } : undefined;
}

/** Without a generated puzzle's seed, which would not make a variation of it. */
export function shortTitle(name: string): string {
  const parts = partsOf(name);
  if (!parts) return classicTitles().get(name) ?? name;
  return parts.number ? `${parts.family} ${parts.number}` : parts.family;
}

export function titleOf({ name }: { name?: string }): string {
  if (!name) return t("Untitled puzzle");
  const parts = partsOf(name);
  return parts?.seed && !parts.number
    ? t("{family} no. {seed}", { family: parts.family, seed: parts.seed })
    : shortTitle(name);
}

/** A generated name states an optimum and a seed, which are untrue of the puzzle once it is edited. */
export const nameAfterEditing = (name: string) => (partsOf(name)?.seed ? shortTitle(name) : name);
