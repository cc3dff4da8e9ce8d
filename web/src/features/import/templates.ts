/** Boards to begin one's own puzzle from, each with the part that is always the same already there. */

import { showDocument } from "../../document/navigation";
import { blankDraft, draftFromRows } from "../../model/draft";
import { t } from "../../model/messages";
import { tileDraft } from "../../model/tiles";
import type { Cell, Draft } from "../../model/types";
import { newDocument } from "../../storage/documents";
import { tabNote } from "../../storage/webStorage";
import { closeDialog } from "../../ui/dialogs";

export interface Template {
  title: string;
  /** What it is, where the title does not say. */
  about?: string;
  /** What to do next. */
  advice: string;
  draft: Draft;
}

/** The advice of the template that a document was begun from. */
export const templateAdvice = tabNote<{ id: string; advice: string }>("advice");

export function beginFrom({ draft, advice }: Template): void {
  const begun = newDocument(draft);
  templateAdvice.write({ id: begun.id, advice });
  showDocument(begun, "edit");
  closeDialog();
}

export function tilesTemplate([rows, cols]: Cell): Template {
  const count = rows * cols;
  return {
    title: t("Numbered tiles"),
    advice: t("Drag a tile onto another to swap them."),
    draft: tileDraft(
      Array.from({ length: count }, (_, at) => (at + 1) % count),
      cols,
    ),
  };
}

export const rushHourTemplate = (): Template => ({
  title: t("Rush Hour"),
  advice: t("Drag the red car to its place, and drag across empty cells to draw the others."),
  draft: draftFromRows(
    "rush-hour",
    "....../....../XX..../....../....../......",
    "....../....../....XX/....../....../......",
  ),
});

export const klotskiTemplate = (): Template => ({
  title: t("Klotski"),
  advice: t("Drag the large square to its place. Drag across cells to draw a piece, and tap for a single."),
  draft: draftFromRows("blocks", ".AA./.AA./..../..../....", "..../..../..../.AA./.AA.", {
    match: "label",
    metric: "move",
  }),
});

export const pairTemplate = (): Template => ({
  title: t("SlidingGame pair"),
  about: t("One 4×4 into another"),
  advice: t("Draw the eight pieces on Start, and again on Goal. Pieces of one shape are alike."),
  draft: blankDraft("blocks", [4, 4]),
});

export const blankTemplate = (): Template => ({
  title: t("Blank board"),
  advice: t("Draw the pieces on Start, and on Goal those that must be in place."),
  draft: blankDraft("blocks", [5, 5]),
});
