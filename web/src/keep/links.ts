/** Links to and from text. docs/page.md has their format. */
import type { Move, PuzzleJson } from "../model/types";
import { fingerprint } from "./storage";

const LINK_VERSION = "1";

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
    throw new DamagedLink("some of its characters are cut off or garbled");
  }
}

const checksum = (puzzle: string, moves = "", hide = "") =>
  fingerprint([puzzle, moves, hide].join("\n")).slice(0, 7);

export function puzzleFields(json: PuzzleJson, played: Move[] = [], hidden = false) {
  const puzzle = JSON.stringify(json);
  const moves = played.map(({ piece, path }) => `${encodeURIComponent(piece)}:${path}`).join(",");
  const hide = hidden ? "1" : "";
  return { puzzle, v: LINK_VERSION, sum: checksum(puzzle, moves, hide), moves, hide };
}

export interface PuzzleLink {
  text: string;
  moves: Move[];
  hidden: boolean;
}

/** Our own links carry a version and a checksum. One that a person wrote needs neither. */
export function readPuzzleLink(fields: Map<string, string>): PuzzleLink {
  const [text = "", version, sum, moves, hide] = ["puzzle", "v", "sum", "moves", "hide"].map((name) =>
    fields.get(name),
  );
  if (version && version !== LINK_VERSION)
    throw new DamagedLink("it was changed, or made by a newer Slidewise");
  if ((version ?? sum) !== undefined && sum !== checksum(text, moves, hide)) {
    throw new DamagedLink("part of it is missing or was changed");
  }
  const played = (moves ? moves.split(",") : []).map((item) => {
    const [, label, path] = item.match(/^(.+):([UDLR]+)$/) ?? [];
    if (!label || !path) throw new DamagedLink("its moves cannot be read");
    return { piece: fieldsOf(`label=${label}`).get("label") ?? "", path };
  });
  return { text, moves: played, hidden: hide === "1" };
}
