/** Keeps the address and the page in step: what the page shows is written there, and a new address is followed. */

import { batch, computed } from "@preact/signals";
import type { View } from "../document/navigation";
import { allowedView, leavePlace, setRouter, view } from "../document/navigation";
import { draft, hidden, load, openDocument, timesOpened } from "../document/store";
import { checkTexts, moveTexts } from "../features/check";
import { dropPendingLink, openLink, pendingLink } from "../features/import";
import { firstPuzzle } from "../features/library";
import { followLink, linkedMoves, player, recallPlace, rememberPlace } from "../features/play";
import { languageOfLink } from "../language/languages";
import { toJson } from "../model/draft";
import { DamagedLink, fieldsOf, hashOf, puzzleFields, readPuzzleLink } from "../model/links";
import { locale, t } from "../model/messages";
import type { PuzzleDocument } from "../storage/documents";
import { allDocuments, loadDocument, newDocument } from "../storage/documents";
import { closeDialog, dialog } from "../ui/dialogs";
import type { Stop } from "../ui/running";
import { stopAll, watch } from "../ui/running";
import type { Address } from "./browserHistory";
import { BrowserHistory } from "./browserHistory";

const NAMED_VIEWS: View[] = ["edit", "analyse", "library", "verify"];

const hash = computed(() => {
  if (view.value === "check") {
    const texts = moveTexts.value;
    return texts?.before
      ? hashOf({ before: texts.before, after: texts.after, ...texts.options })
      : "#view=check";
  }
  if (pendingLink.value) return null;
  const fields = puzzleFields(toJson(draft.value), { hidden: hidden.value, ...linkedMoves.value });
  return hashOf({ ...fields, view: NAMED_VIEWS.find((each) => each === view.value) });
});

const documentId = computed(() => openDocument.value.id);

/** An entry that this page wrote stands for its document, which may be newer than the address. */
function returnTo(own: PuzzleDocument, fields: Map<string, string>, wanted: View): void {
  if (own !== openDocument.value) load(own);
  view.value = allowedView(wanted);
  // If it has been edited since, the link's moves are of another puzzle.
  const isSamePuzzle = fields.get("puzzle") === JSON.stringify(toJson(own.draft));
  if (isSamePuzzle && !player.variation.value) followLink(readPuzzleLink(fields));
}

function showMoveCheck(fields: Map<string, string>, written: Address | null): void {
  view.value = "check";
  if (fields.has("view") || hash.value === written?.hash) return;
  const options = Object.fromEntries([...fields].filter(([name]) => name === "target" || name === "exit"));
  checkTexts({ before: fields.get("before") ?? "", after: fields.get("after") ?? "", options });
}

/** Throws DamagedLink. */
function showAddress(written: Address | null): void {
  const fields = fieldsOf(location.hash);
  fields.delete("lang");
  const wanted = NAMED_VIEWS.find((each) => each === fields.get("view")) ?? "play";
  const ownId = fields.has("sum") ? written?.work : undefined;
  const own = ownId === documentId.value ? openDocument.value : loadDocument(ownId ?? "");
  if (own) returnTo(own, fields, wanted);
  else if (fields.has("puzzle")) openLink(readPuzzleLink(fields), wanted);
  else if (fields.has("before") || fields.has("after") || fields.get("view") === "check")
    showMoveCheck(fields, written);
  else if ([...fields.keys()].some((name) => name !== "view"))
    throw new DamagedLink(t("This link holds no puzzle."));
  else view.value = allowedView(wanted);
}

function leave(): void {
  leavePlace();
  dropPendingLink();
}

function followAddress(entries: BrowserHistory, isFirst = false): void {
  if (!entries.hasMoved) return;
  const openedBefore = timesOpened.value;
  if (!isFirst) rememberPlace();
  entries.markSeen();
  batch(() => {
    leave();
    try {
      showAddress(entries.own);
      if (entries.own && (isFirst || timesOpened.value !== openedBefore)) recallPlace();
    } catch (error) {
      if (!(error instanceof DamagedLink)) throw error;
      pendingLink.value = error;
      view.value = "play";
    }
  });
  entries.replace();
}

function onTraversal(entries: BrowserHistory): void {
  const language = languageOfLink();
  if (language && language !== locale()) {
    location.reload();
    return;
  }
  if (entries.leftDialog()) {
    entries.markSeen();
    entries.replace();
    // With no dialog to close, that step would have shown nothing new.
    if (!dialog.value) history.back();
  }
  closeDialog();
  followAddress(entries);
}

export function startRouter(): Stop {
  const entries = new BrowserHistory(() =>
    hash.peek() === null ? null : { hash: hash.peek() ?? "", work: documentId.peek() },
  );
  setRouter({
    isAway: () => pendingLink.value !== null,
    push(change) {
      rememberPlace();
      batch(() => {
        leave();
        change();
        entries.push();
      });
      scrollTo(0, 0);
    },
  });
  // A link to a move check names no puzzle, so the latest document waits behind it.
  load(allDocuments()[0] ?? newDocument(firstPuzzle()));
  followAddress(entries, true);

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("popstate", () => onTraversal(entries), { signal });
  // A click may come before the browser has told of a new address, and is meant for that address.
  for (const type of ["hashchange", "click"])
    addEventListener(type, () => followAddress(entries), { signal, capture: true });
  addEventListener("pagehide", rememberPlace, { signal });
  document.addEventListener("visibilitychange", rememberPlace, { signal });
  return stopAll(
    () => listening.abort(),
    watch(
      () => dialog.value,
      (open) => open && entries.pushForDialog(),
    ),
    watch(() => `${hash.value} ${documentId.value}`, entries.replace),
  );
}
