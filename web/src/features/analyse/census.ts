/** The census of the open puzzle's pieces. It is taken while its dialog is open. */

import { showDocument } from "../../document/navigation";
import { documentFor, draft, keepInRecent, puzzle } from "../../document/store";
import { t } from "../../model/messages";
import { titleOf } from "../../model/titles";
import type { Draft } from "../../model/types";
import type { Census } from "../../python/protocol";
import { Query } from "../../python/query";
import { addPack } from "../../storage/packs";
import { preference } from "../../storage/preferences";
import { closeDialog } from "../../ui/dialogs";
import { showPack } from "../library";
import { PATIENT } from "./analysis";

const HARDEST_SHOWN = 6;

export const mayTurn = preference("census-turn", true);

export const census = new Query(
  "census",
  () => puzzle.value && { puzzle: puzzle.value, turn: mayTurn.value, top: HARDEST_SHOWN },
  PATIENT,
);

/** Without those that begin solved. */
export const hardestOf = (found: Census) => found.hardest.filter(({ length }) => length > 0);

export function playHardest(hardest: Draft): void {
  keepInRecent();
  closeDialog();
  showDocument(documentFor(hardest), "play", { keep: true });
}

export function keepAsPack(found: Census): void {
  const name = t("Hardest with the pieces of {name}", { name: titleOf(draft.value) });
  const easiestFirst = hardestOf(found).reverse();
  const levels = easiestFirst.map(({ length, ...hardest }) => ({ puzzle: hardest, length }));
  keepInRecent();
  closeDialog();
  showPack(addPack({ name, made: Date.now(), levels }));
}
