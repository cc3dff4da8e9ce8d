/** Finding puzzles by name. */

import { titleOf } from "../../model/titles";
import type { Example } from "./examples";
import type { GameShelf } from "./shelves";
import { examplesOf, gameShelves } from "./shelves";

const MOST_SUGGESTED = 4;

// Each traditional character that a shipped name could be typed with, followed by its simplified form.
const SIMPLIFIED = new Map(
  "後后 擁拥 橫横 闖闯 關关 臨临 營营 將将 宮宫 順顺 風风 連连 攔拦 罌罂 擋挡 聲声 瀝沥 進进 軍军 齊齐 頭头 並并 併并 圍围 殲歼 難难 飛飞 聯联 揮挥 樓楼 園园 東东 雙双 夾夹 環环 馬马 雲云 霧雾 豎竖 當当 無无 門门 層层 巒峦 疊叠 設设 甕瓮 鱉鳖 鼈鳖 迴回 轉转 華华 數数 佈布 洩泄"
    .split(" ")
    .map((pair) => [pair.charAt(0), pair.charAt(1)]),
);

/** Without tones, spaces or case, so that "heng dao" finds héng dāo. */
function searchKey(text: string): string {
  const letters = text
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
  return [...letters].map((letter) => SIMPLIFIED.get(letter) ?? letter).join("");
}

export const matchesName = (query: string, names: string[]) =>
  names.some((name) => searchKey(name).includes(searchKey(query)));

const namesOf = ({ draft, glosses = [], aliases = [] }: Example) => [
  draft.name,
  titleOf(draft),
  ...glosses,
  ...aliases,
];

const isCalled = (query: string, names: string[]) =>
  names.some((name) => searchKey(name) === searchKey(query));

/** An exact match stands alone: 华容道 is also part of 数字华容道. */
export function findShelves(query: string): GameShelf[] {
  const names = ({ title, aliases = [] }: GameShelf) => [title, ...aliases];
  const found = gameShelves().filter((each) => matchesName(query, names(each)));
  const exact = found.filter((each) => isCalled(query, names(each)));
  return exact.length ? exact : found;
}

/** An exact match comes first. */
export function findExamples(query: string): Example[] {
  const all = gameShelves().flatMap(({ sections }) => sections.flatMap(examplesOf));
  const found = all.filter((each) => matchesName(query, namesOf(each)));
  return [...new Set([...found.filter((each) => isCalled(query, namesOf(each))), ...found])];
}

/** The few that a text could name, unless it looks like a board. */
export function examplesCalled(text: string): Example[] {
  const shortest = /\p{Script=Han}/u.test(text) ? 2 : 4;
  if (text.length > 100 || /[\n./]/.test(text.trim()) || searchKey(text).length < shortest) return [];
  const leaders = findShelves(text).flatMap(({ sections }) => sections[0]?.famous ?? []);
  return [...new Set([...findExamples(text), ...leaders])].slice(0, MOST_SUGGESTED);
}
