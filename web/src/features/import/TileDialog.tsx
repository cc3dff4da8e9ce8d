/** Entering one's own tiles: tap their cells in the order 1, 2, 3…, or type the numbers. */

import { showDocument } from "../../document/navigation";
import { documentFor } from "../../document/store";
import { StoredInput } from "../../document/storedInput";
import { rectangle } from "../../model/grid";
import { facts, t } from "../../model/messages";
import type { TileCells } from "../../model/tileEntry";
import { afterTap, GAP, missingTiles, parseTiles, tilesAsText } from "../../model/tileEntry";
import { tileDraft } from "../../model/tiles";
import type { Cell } from "../../model/types";
import { cellName } from "../../model/words";
import { Button, HistoryButtons, SizeControls } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { closeDialog } from "../../ui/dialogs";
import { Fold } from "../../ui/Fold";
import { useShortcuts } from "../../ui/keys";
import { TextArea } from "../../ui/TextArea";
import { shuffle } from "../library";
import { beginFrom, tilesTemplate } from "./templates";

const SIDES: [least: number, most: number] = [2, 10];

/** A tap rewrites the text, so that the text alone holds all that was entered. */
const input = new StoredInput<{ size: Cell; text: string }>("input:tiles", {
  read(record) {
    const [rows, cols] = Array.isArray(record?.size) ? record.size : [];
    const isSide = (side: unknown) =>
      Number.isInteger(side) && Number(side) >= SIDES[0] && Number(side) <= SIDES[1];
    return { size: isSide(rows) && isSide(cols) ? [rows, cols] : [4, 4], text: String(record?.text ?? "") };
  },
  write: (value) => value,
});

function prompt(cells: TileCells): string {
  const [next] = missingTiles(cells);
  if (next !== undefined) return t("Tap where {number} is.", { number: next });
  return cells.includes(GAP)
    ? t("The goal is 1, 2, 3… in rows, with the gap last.")
    : t("Tap where the gap is.");
}

function TileGrid({ cells, size }: { cells: TileCells; size: Cell }) {
  const tap = (at: number) => input.change({ text: tilesAsText(afterTap(cells, at), size[1]) });
  return (
    <div class="tile-entry" style={{ "--columns": size[1] }}>
      {rectangle(...size).map((cell, at) => (
        <button
          key={at}
          type="button"
          class={cells[at] ? "filled" : undefined}
          aria-label={facts(cellName(cell), cells[at] ? String(cells[at]) : t("empty"))}
          onClick={() => tap(at)}
        >
          {cells[at] || ""}
        </button>
      ))}
    </div>
  );
}

export function TileDialog() {
  const { size, text } = input.value;
  const { cells, problem } = parseTiles(text, size);
  const isComplete = !problem && !cells.includes(null);
  useShortcuts(() => ({ undo: input.undo, redo: input.redo }), { inDialog: true });
  const openTiles = () => {
    showDocument(documentFor(tileDraft(cells.map(Number), size[1])), "play", { keep: true });
    input.change({ text: "" });
    closeDialog();
  };
  return (
    <Dialog title={t("Numbered tiles")}>
      <div class="stack tile-dialog">
        <SizeControls size={size} limits={SIDES} onResize={(next) => input.change({ size: next })} />
        <p aria-live="polite" class={problem ? "refusal" : "prompt"}>
          {problem ?? prompt(cells)}
        </p>
        <TileGrid cells={cells} size={size} />
        <div class="row actions">
          <HistoryButtons history={input.history} undo={input.undo} redo={input.redo} />
          <Button label={t("Open this puzzle")} look="primary" disabled={!isComplete} onClick={openTiles} />
        </div>
        <div>
          <Fold title={t("Type them instead")} open={!!problem}>
            <TextArea
              label={t("A line for each row, with 0 for the gap")}
              rows={size[0]}
              text={text}
              onInput={(typed) => input.change({ text: typed }, "typing")}
            />
          </Fold>
          <Fold title={t("No board at hand?")}>
            <div class="row fill">
              <Button label={t("Shuffle one")} onClick={() => shuffle(size)} />
              <Button label={t("Arrange one in the editor")} onClick={() => beginFrom(tilesTemplate(size))} />
            </div>
          </Fold>
        </div>
      </div>
    </Dialog>
  );
}
