/** The shipped puzzles, by game. */

import { draftFromRows, keyOf } from "../../model/draft";
import { t } from "../../model/messages";
import { GAP } from "../../model/tileEntry";
import { isTiles, tileDraft } from "../../model/tiles";
import type { Draft } from "../../model/types";
import layoutsJson from "./data/huarong-dao.json";
import generatedJson from "./data/puzzles.json";
import contestJson from "./data/sliding-game.json";
import tilesJson from "./data/tiles.json";
import type { Example } from "./examples";
import { classics, examplesFrom, once } from "./examples";
import { firstUnfinished } from "./progress";

export interface Section {
  title?: string;
  /** The best-known puzzles of the game, which lead its shelf. */
  famous: Example[];
  /** In the order in which Next puzzle takes them. */
  course: Example[];
}

export interface GameShelf {
  id: string;
  title: string;
  about: string;
  /** What else people call the game. */
  aliases?: string[];
  sections: Section[];
}

const named = (list: Example[], ...names: string[]) => list.filter(({ draft }) => names.includes(draft.name));

const generated = (family: string) =>
  examplesFrom(generatedJson.filter((puzzle) => puzzle.family === family));

function traditionalLayouts(): Example[] {
  return layoutsJson.map(({ name, pinyin, meaning, aliases, start, length }) => ({
    draft: draftFromRows("blocks", start, "..../..../..../.曹曹./.曹曹.", {
      name,
      match: "label",
      metric: "move",
    }),
    length,
    // The catalogues have each meaning. In Chinese that is the name itself.
    glosses: [pinyin, t(meaning)].filter((gloss) => gloss !== name),
    aliases,
  }));
}

function scrambles(): Example[] {
  return tilesJson.map(({ name, start, length }) => {
    const rows = start.split("/").map((row) => row.split(" ").map((tile) => Number(tile) || GAP));
    return { draft: { ...tileDraft(rows.flat(), rows[0]?.length ?? 0), name }, length };
  });
}

export const gameShelves = once((): GameShelf[] => {
  const layouts = traditionalLayouts();
  const contest = examplesFrom(contestJson);
  return [
    {
      id: "classics",
      title: t("Classics"),
      about: t("The two hardest Rush Hour boards are from Michael Fogleman's survey."),
      sections: [{ famous: classics(), course: [] }],
    },
    {
      id: "rush-hour",
      title: t("Rush Hour"),
      about: t("Bring the red car to the exit."),
      aliases: ["Rush Hour"],
      sections: [{ famous: named(classics(), "The hardest Rush Hour"), course: generated("rush-hour") }],
    },
    {
      id: "huarong-dao",
      title: t("Huarong Dao"),
      about: t("The traditional layouts of 华容道. Bring Cao Cao, the large square, to the exit."),
      aliases: ["Huarong Dao", "华容道"],
      sections: [{ famous: named(layouts, "横刀立马"), course: layouts }],
    },
    {
      id: "blocks",
      title: t("Klotski"),
      about: t("Bring the large square to the exit."),
      aliases: ["Klotski"],
      sections: [{ famous: named(classics(), "Klotski", "Dad's Puzzler"), course: generated("blocks") }],
    },
    {
      id: "tiles",
      title: t("Tiles"),
      about: t("From the 8-puzzle to the 15-puzzle. Shuffle, in Play, gives more of any size."),
      aliases: ["15-puzzle", "8-puzzle", "数字华容道"],
      sections: [{ famous: named(classics(), "The hardest 8-puzzle"), course: scrambles() }],
    },
    {
      id: "polyominoes",
      title: t("Polyominoes"),
      about: t("Bring the large square home, past awkward shapes."),
      sections: [{ famous: [], course: generated("polyominoes") }],
    },
    {
      id: "sliding-game",
      title: "SlidingGame",
      about: t("Turn one arrangement into the other."),
      sections: [
        {
          title: t("The 32 examples of TopCoder's contest problem"),
          famous: named(contest, "SlidingGame example 12"),
          course: contest,
        },
        { title: t("More pairs"), famous: [], course: generated("sliding-game") },
      ],
    },
  ];
});

export const examplesOf = ({ famous, course }: Section) => [...new Set([...famous, ...course])];

/** The next of its course that is still to do; for any other puzzle, the first of its kind. */
export function nextExample(done: Draft): Draft | undefined {
  const key = keyOf(done);
  const isIt = ({ draft }: Example) => keyOf(draft) === key;
  const own = gameShelves()
    .flatMap(({ sections }) => sections)
    .find(({ course }) => course.some(isIt));
  const alike = isTiles(done) ? undefined : gameShelves().find(({ id }) => id === done.rules)?.sections[0];
  const course = (own ?? alike)?.course.filter((each) => each.length || isIt(each)) ?? [];
  const at = course.findIndex(isIt);
  return (firstUnfinished(course, at) ?? course[at + 1] ?? course[0])?.draft;
}
