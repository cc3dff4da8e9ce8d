/** What a change takes away from the thing that it changes. */

import { cellsOf, cellsWhere, findPiece, piecesOf, sameCell, WALL } from "./grid";
import { allOf, plural, sentences, t } from "./messages";
import type { Draft } from "./types";

/** Whether a text is the old one with a few keys pressed in it, and not another in its place. */
export function isEditOf(old: string, text: string): boolean {
  const most = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === text[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return old.length - head - tail <= 3 || head + tail > 0.9 * old.length;
}

/** Whether most of a drawing is gone. */
export function isReplaced(before: Draft, after: Draft): boolean {
  const outlines = ({ start, goal }: Draft) =>
    [...piecesOf(start), ...piecesOf(goal)].map((piece) => String(cellsOf(piece)));
  const [old, now] = [outlines(before), new Set(outlines(after))];
  const gone = old.filter((piece) => !now.has(piece)).length;
  return gone > 2 && gone > old.length / 2;
}

/** In words, whatever a new size took away or moved. `following` is a goal that goes with its target. */
export function costOfResizing(before: Draft, after: Draft, following: boolean): string {
  const lost: string[] = [];
  const moved: string[] = [];
  for (const side of following ? (["start"] as const) : (["start", "goal"] as const)) {
    for (const piece of piecesOf(before[side])) {
      const now = findPiece(after[side], piece.label);
      const name = side === "goal" ? t("{piece} in the goal", { piece: piece.label }) : piece.label;
      if (!now) lost.push(name);
      else if (!sameCell(now.corner, piece.corner)) moved.push(name);
    }
  }
  const countWalls = (draft: Draft) => cellsWhere(draft.start, (mark) => mark === WALL).length;
  const walls = countWalls(before) - countWalls(after);
  const gates = before.gates.length - after.gates.length;
  if (walls > 0) lost.push(plural("{count} wall", "{count} walls", walls));
  if (gates > 0) lost.push(plural("{count} gate", "{count} gates", gates));
  return sentences(
    lost.length && t("No room was left for {things}.", { things: allOf(lost) }),
    moved.length && t("Moved {pieces} to stay on the board.", { pieces: allOf(moved) }),
  );
}
