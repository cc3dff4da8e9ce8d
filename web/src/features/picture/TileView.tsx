/** Tiles over their picture, or that picture put together. Two taps exchange two of them. */

import { useSignal } from "@preact/signals";
import { EMPTY, includesCell, markAt, rectangle, sameCell } from "../../model/grid";
import { facts, t } from "../../model/messages";
import { withLabelsExchanged } from "../../model/tiles";
import type { Cell } from "../../model/types";
import { cellName } from "../../model/words";
import { draftOfParts, homesOf } from "./corrections";
import { boardSize, correctTiles, doubtful, photograph, tileFormat, tracedDraft } from "./reading";

export function TileView({ assembled }: { assembled: boolean }) {
  const first = useSignal<Cell | null>(null);
  const [{ start, goal }, [height, width]] = [tracedDraft.value, boardSize.value];
  const [grid, cells] = [assembled ? goal : start, rectangle(height, width)];
  const indexOf = ([row, col]: Cell) => row * width + col;

  const gap = start.flat().indexOf(EMPTY);

  /** In the finished picture, two places exchange the tiles that belong there. */
  function exchangePlaces(one: Cell, other: Cell): void {
    const homes = homesOf(tracedDraft.value);
    const [first, second] = [homes.indexOf(indexOf(one)), homes.indexOf(indexOf(other))];
    const exchanged = homes.with(first, indexOf(other)).with(second, indexOf(one));
    correctTiles(
      draftOfParts(exchanged, gap, width),
      cells.filter((_, at) => at === first || at === second),
    );
  }

  function tap(cell: Cell): void {
    if (tileFormat.value === "picture-tiles" && !assembled) {
      correctTiles(draftOfParts(homesOf(tracedDraft.value), indexOf(cell), width), [cell]);
      return;
    }
    const other = first.value;
    first.value = other ? null : cell;
    if (!other || sameCell(cell, other)) return;
    if (assembled) exchangePlaces(cell, other);
    else
      correctTiles(
        {
          ...tracedDraft.value,
          start: withLabelsExchanged(start, markAt(start, cell) ?? "", markAt(start, other) ?? ""),
        },
        [cell, other],
      );
  }

  return (
    <div class="tile-view" style={{ "--columns": width, "--aspect": width / height }}>
      {cells.map((cell) => {
        const label = markAt(grid, cell) ?? EMPTY;
        const [row, col] = (assembled && cells[start.flat().indexOf(label)]) || cell;
        const [isGap, isDoubtful] = [label === EMPTY, includesCell(doubtful.value, cell)];
        return (
          <button
            key={String(cell)}
            type="button"
            aria-label={facts(isGap ? t("Gap") : label, cellName(cell), isDoubtful && t("doubtful"))}
            aria-pressed={!!first.value && sameCell(first.value, cell)}
            onClick={() => tap(cell)}
          >
            {!(isGap && assembled) && (
              <svg viewBox={`${col} ${row} 1 1`} aria-hidden="true">
                <image href={photograph.value} width={width} height={height} preserveAspectRatio="none" />
              </svg>
            )}
            {(isGap || tileFormat.value === "tiles") && (
              <b
                class={isDoubtful ? "doubted" : ""}
              >{`${isGap ? t("Gap") : label}${isDoubtful ? "?" : ""}`}</b>
            )}
          </button>
        );
      })}
    </div>
  );
}
