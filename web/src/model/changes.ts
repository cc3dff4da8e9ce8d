/** What a change takes away from the thing that it changes. */
import { cellsOf, cellsWhere, findPiece, piecesOf, sameCell, WALL } from "./grid";
import type { Draft, Move } from "./types";
import { counted } from "./words";

export function sharedMoves(a: Move[], b: Move[]): number {
  const differs = a.findIndex((move, at) => move.piece !== b[at]?.piece || move.path !== b[at]?.path);
  return differs < 0 ? a.length : differs;
}

export const sameMoves = (a: Move[], b: Move[]) => a.length === b.length && sharedMoves(a, b) === a.length;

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
  const [lost, moved]: [string[], string[]] = [[], []];
  for (const side of following ? (["start"] as const) : (["start", "goal"] as const)) {
    for (const piece of piecesOf(before[side])) {
      const [now, name] = [
        findPiece(after[side], piece.label),
        piece.label + (side === "goal" ? " in the goal" : ""),
      ];
      if (!now) lost.push(name);
      else if (!sameCell(now.corner, piece.corner)) moved.push(name);
    }
  }
  const walls = (draft: Draft) => cellsWhere(draft.start, (mark) => mark === WALL).length;
  if (walls(before) > walls(after)) lost.push(counted(walls(before) - walls(after), "wall"));
  if (before.gates.length > after.gates.length)
    lost.push(counted(before.gates.length - after.gates.length, "gate"));
  const sentences = [
    lost.length && `No room was left for ${lost.join(", ")}.`,
    moved.length && `Moved ${moved.join(", ")} to stay on the board.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
