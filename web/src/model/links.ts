/** Links to and from text. docs/page.md has their format. */

import { fingerprint } from "./fingerprint";
import { t } from "./messages";
import type { Move, PuzzleJson } from "./types";

const [FIRST_VERSION, WITH_SOLUTION] = ["1", "2"];

/** Its message is for the user. */
export class DamagedLink extends Error {}

/** Leaves alone the punctuation that is safe in a fragment, which keeps links short. */
const encode = (text: string) =>
  encodeURIComponent(text).replace(/%(2C|3A|2F|40)/g, (code) => decodeURIComponent(code));

export function hashOf(fields: Record<string, string | undefined>): string {
  const parts = Object.entries(fields).flatMap(([name, value]) => (value ? `${name}=${encode(value)}` : []));
  return `#${parts.join("&")}`;
}

export function fieldsOf(hash: string): Map<string, string> {
  // Not URLSearchParams, which would read a plus sign as a space and pass over bad escapes.
  const parts = hash.replace(/^#/, "").split("&").filter(Boolean);
  try {
    return new Map(
      parts.map((part) => [part.split("=", 1).join(""), decodeURIComponent(part.replace(/^[^=]*=?/, ""))]),
    );
  } catch {
    throw new DamagedLink(t("This link is damaged: some of its characters are cut off or garbled."));
  }
}

const checksum = (puzzle: string, moves = "", hide = "", solution = "") =>
  fingerprint([puzzle, moves, hide, ...(solution ? [solution] : [])].join("\n")).slice(0, 7);

const movesText = (moves: Move[]) =>
  moves.map(({ piece, path }) => `${encodeURIComponent(piece)}:${path}`).join(",");

function movesFrom(text = ""): Move[] {
  return (text ? text.split(",") : []).map((item) => {
    const [, label, path] = item.match(/^(.+):([UDLR]+)$/) ?? [];
    if (!label || !path) throw new DamagedLink(t("This link is damaged: its moves cannot be read."));
    return { piece: fieldsOf(`label=${label}`).get("label") ?? "", path };
  });
}

export interface PuzzleLink {
  text: string;
  moves: Move[];
  hidden: boolean;
  solution: Move[];
}

export function puzzleFields(json: PuzzleJson, more: Partial<Omit<PuzzleLink, "text">>) {
  const [puzzle, moves, hide] = [JSON.stringify(json), movesText(more.moves ?? []), more.hidden ? "1" : ""];
  const solution = hide ? "" : movesText(more.solution ?? []);
  const v = solution ? WITH_SOLUTION : FIRST_VERSION;
  return { puzzle, v, sum: checksum(puzzle, moves, hide, solution), moves, hide, solution };
}

/** Our own links carry a version and a checksum. One that a person wrote needs neither. */
export function readPuzzleLink(fields: Map<string, string>): PuzzleLink {
  const [text = "", version, sum, moves, hide] = ["puzzle", "v", "sum", "moves", "hide"].map((name) =>
    fields.get(name),
  );
  if (version && version !== FIRST_VERSION && version !== WITH_SOLUTION)
    throw new DamagedLink(t("This link is damaged, or was made by a newer Slidewise."));
  const solution = version === FIRST_VERSION ? "" : fields.get("solution");
  if ((version ?? sum) !== undefined && sum !== checksum(text, moves, hide, solution)) {
    throw new DamagedLink(t("This link is damaged: part of it is missing or was changed."));
  }
  return { text, moves: movesFrom(moves), hidden: hide === "1", solution: movesFrom(solution) };
}
