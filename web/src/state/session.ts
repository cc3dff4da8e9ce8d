/** The one owner of the address, Back and Forward, and work in progress. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { recordResult } from "../keep/collection";
import { DamagedLink, fieldsOf, hashOf, type PuzzleLink, puzzleFields, readPuzzleLink } from "../keep/links";
import { newId, rawRecord } from "../keep/storage";
import { allWorks, loadWork, storeWork, type Work } from "../keep/works";
import { fromJson, hasGoal, ignoredKeys, keyOf } from "../model/draft";
import type { Draft } from "../model/types";
import { game, NEW_GAME, setGame } from "./game";
import { lockedLabels } from "./hardening";
import { clearImport, importTyped } from "./importer";
import { checker, checkTexts, moveOptions, moveTexts } from "./moveCheck";
import { warn } from "./notices";
import { draft, editor, puzzleJson, readingNote, solutionHidden, type View, view } from "./puzzle";
import { countedMoves, solved } from "./shown";
import { clearAnswer, solveFrom, watching } from "./solution";
import { discardTyped, type, typed, typedUnread } from "./typing";

/** While this is set, the address names something that is not the open puzzle, and no board is shown. */
export const linkState = signal<"reading" | "unread" | { damage: string } | null>(null);
/** Solve was pressed for a link that is not a puzzle yet. */
export const solveWaiting = signal(false);

const NAMED_VIEWS: View[] = ["edit", "analyse", "library", "verify"];

let workId = newId();
let lastChanged = 0;
let lastStored = "";
let lastAddress = "";

const snapshot = computed(() => ({
  draft: draft.value,
  game: game.value,
  hidden: solutionHidden.value,
  typed: typedUnread.value ? typed.value : null,
}));

const address = computed(() => {
  if (view.value === "check") {
    const [before, after] = checker.result.value?.texts ?? [];
    const texts = moveTexts.value ?? { before, after, options: moveOptions.value };
    return texts.before
      ? hashOf({ before: texts.before, after: texts.after, ...texts.options })
      : "#view=check";
  }
  if (linkState.value) return null;
  const named = NAMED_VIEWS.find((each) => each === view.value);
  return hashOf({ ...puzzleFields(puzzleJson.value, [], solutionHidden.value), view: named });
});

const addressKey = () => `${location.hash} ${history.state?.work}`;

function writeAddress(push = false): void {
  const hash = address.peek();
  if (hash === null || (!push && hash === location.hash && history.state?.work === workId)) return;
  try {
    history[push ? "pushState" : "replaceState"]({ work: workId }, "", hash);
  } catch {
    // Safari refuses more than 100 changes in 10 seconds.
    setTimeout(writeAddress, 2000);
  }
  lastAddress = addressKey();
}

const permitted = (wanted: View) => (solutionHidden.value && wanted !== "library" ? "play" : wanted);

function load(work: Work, nextView: View, note = ""): void {
  [workId, lastChanged] = [work.id, work.changed];
  batch(() => {
    discardTyped();
    clearAnswer();
    editor.reset(work.draft);
    editor.side.value = "start";
    lockedLabels.value = [];
    setGame(work.game);
    solutionHidden.value = work.hidden;
    readingNote.value = { key: keyOf(work.draft), text: note };
    linkState.value = null;
    view.value = permitted(nextView);
    if (work.typed !== null) type(work.typed);
    lastStored = JSON.stringify(snapshot.value);
  });
  if (solveWaiting.peek()) solveFrom([]);
  solveWaiting.value = false;
}

/** The stored game on this very puzzle, in whatever metric, if there is one; else a new one. */
function workFor(wanted: Draft, hidden = false): Work {
  const same = (work: Work) =>
    work.hidden === hidden &&
    JSON.stringify({ ...work.draft, metric: wanted.metric }) === JSON.stringify(wanted);
  const own = loadWork(history.state?.work ?? "");
  const fresh = { id: newId(), draft: wanted, game: NEW_GAME, hidden, typed: null, changed: 0 };
  return { ...(own && same(own) ? own : (allWorks().find(same) ?? fresh)), draft: wanted };
}

/** Makes a new entry in the browser's history for the change. */
function navigate(change: () => void): void {
  batch(() => {
    change();
    writeAddress(true);
  });
  scrollTo(0, 0);
}

export const openWork = (work: Work) => navigate(() => load(work, hasGoal(work.draft) ? "play" : "edit"));

/** Leaves the present game under Recent; whatever happens next is stored apart from it. */
export function setGameAside(): void {
  const own = loadWork(workId);
  workId = newId();
  if (own)
    warn("Your own game is kept under Recent in the Library.", {
      label: "Back to it",
      run: () => openWork(own),
    });
}

export function openPuzzle(wanted: Draft, nextView: View = "play", note = ""): void {
  solveWaiting.value = false;
  navigate(() => load(workFor(wanted), nextView, note));
}

export function show(next: View, prepare?: () => void): void {
  const modes: View[] = ["play", "edit", "analyse"];
  const change = () => {
    prepare?.();
    view.value = next;
    linkState.value = null;
    solveWaiting.value = false;
  };
  if (!linkState.value && (next === view.value || (modes.includes(next) && modes.includes(view.value))))
    batch(change);
  else navigate(change);
}

function parsedJson(text: string): [Draft | null, note: string] {
  try {
    const value = JSON.parse(text);
    const ignored = ignoredKeys(value).map((key) => `'${key}'`);
    return [
      value.goal ? fromJson(value) : null,
      ignored.length ? `Ignored in the link: ${ignored.join(", ")}` : "",
    ];
  } catch {
    return [null, ""];
  }
}

async function openLink(link: PuzzleLink, nextView: View): Promise<void> {
  const isOpen = link.text === JSON.stringify(puzzleJson.value) && link.hidden === solutionHidden.value;
  if (isOpen && history.state?.work === workId && !link.moves.length) {
    // Back or Forward to the open puzzle: its undo history and its answer still hold.
    batch(() => {
      linkState.value = null;
      view.value = permitted(nextView);
    });
    return;
  }
  let [wanted, note] = parsedJson(link.text);
  if (!wanted) {
    batch(() => {
      linkState.value = "reading";
      view.value = "play";
      clearAnswer();
      clearImport();
    });
    const [reading, ...others] = (await importTyped(link.text))?.readings ?? [];
    if (linkState.value !== "reading") return;
    wanted = reading && !others.length && !reading.problems.length ? fromJson(reading.puzzle) : null;
    note = reading?.note ?? "";
    if (!wanted) {
      linkState.value = "unread";
      return;
    }
    clearImport();
  }
  const work = workFor(wanted, link.hidden);
  const shared = {
    ...work,
    id: newId(),
    changed: 0,
    game: { moves: link.moves, made: link.moves.length, helped: true },
  };
  load(link.moves.length ? shared : work, nextView, note);
  // The address will drop the link's moves, so they must be stored at once.
  if (link.moves.length) store();
  writeAddress();
}

function followAddress(): void {
  if (addressKey() === lastAddress) return;
  lastAddress = addressKey();
  solveWaiting.value = false;
  clearImport();
  try {
    const fields = fieldsOf(location.hash);
    const named = NAMED_VIEWS.find((each) => each === fields.get("view")) ?? "play";
    if (fields.has("puzzle")) openLink(readPuzzleLink(fields), named);
    else if (["before", "after"].some((name) => fields.has(name)) || fields.get("view") === "check") {
      const options = Object.fromEntries(
        [...fields].filter(([name]) => name === "target" || name === "exit"),
      );
      batch(() => {
        checker.clear();
        if (!fields.has("view")) checkTexts(fields.get("before") ?? "", fields.get("after") ?? "", options);
        view.value = "check";
        linkState.value = null;
      });
    } else if (fields.size > Number(fields.has("view"))) throw new DamagedLink("it holds no puzzle");
    else {
      load(allWorks()[0] ?? workFor(draft.value), named);
      writeAddress();
    }
  } catch (error) {
    if (!(error instanceof DamagedLink)) throw error;
    batch(() => {
      clearAnswer();
      linkState.value = { damage: error.message };
      view.value = "play";
    });
  }
}

/** Solve, for the puzzle that the address names, even if that has yet to be read. */
export function solve(): void {
  followAddress();
  if (linkState.value) solveWaiting.value = true;
  else if (!solutionHidden.value) solveFrom([]);
}

function store(): void {
  const stored = loadWork(workId);
  if (stored ? stored.changed !== lastChanged : rawRecord(`work:${workId}`) !== null) {
    workId = newId();
    warn("Another tab changed this puzzle too. Both versions are kept, under Recent in the Library.");
  } else if (stored?.game.made && keyOf(stored.draft) !== keyOf(draft.peek())) {
    workId = newId(); // an edit ends the game, which stays under Recent
  }
  lastChanged = Math.max(Date.now(), lastChanged + 1);
  lastStored = JSON.stringify(snapshot.peek());
  storeWork({ ...snapshot.peek(), id: workId, changed: lastChanged });
  writeAddress();
}

export function startSession(): void {
  const latest = allWorks()[0];
  // A link to a move check names no puzzle, so the latest work waits behind it.
  if (latest) load(latest, "play");
  lastStored = JSON.stringify(snapshot.value);
  followAddress();
  addEventListener("hashchange", followAddress);
  addEventListener("popstate", followAddress);

  effect(() => {
    void address.value;
    // The browser has gone to another address, and will say so in a moment.
    if (addressKey() === lastAddress) writeAddress();
  });
  effect(() => {
    if (JSON.stringify(snapshot.value) !== lastStored) untracked(store);
  });
  effect(() => {
    if (!solved.value || watching.value || game.value.helped || !game.value.made) return;
    untracked(() => recordResult(draft.value, countedMoves.value.length));
  });
}
