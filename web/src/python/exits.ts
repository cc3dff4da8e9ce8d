/** Where a puzzle's exit is, as Python tells it. Until it has, the goal is drawn as an outline. */

import { type Signal, signal } from "@preact/signals";
import { fromJson, toJson } from "../model/draft";
import { hasVehicles, SHIPPED_EXITS } from "../model/presets";
import type { Draft, Exit } from "../model/types";
import { ask } from "./client";

const known = new Map<string, Signal<Exit | null>>();

// The start has no say in it, so moving pieces about asks nothing.
const goalKey = (draft: Draft) =>
  JSON.stringify([draft.rules, draft.match, draft.goal, draft.axes, draft.groups]);

function shippedExit(key: string): Exit | undefined {
  return SHIPPED_EXITS.find(({ puzzle }) => {
    const draft = fromJson(puzzle);
    return draft && goalKey(draft) === key;
  })?.exit;
}

function entryFor(draft: Draft, meanwhile: Exit | null): Signal<Exit | null> {
  const key = goalKey(draft);
  const found = known.get(key);
  if (found) return found;
  const shipped = shippedExit(key);
  const entry = signal(shipped ?? meanwhile);
  known.set(key, entry);
  if (!shipped)
    ask("exit", { puzzle: toJson(draft) }).then(
      ({ exit }) => (entry.value = exit),
      () => (entry.value = null),
    );
  return entry;
}

export const exitOf = (draft: Draft) => (hasVehicles(draft) ? entryFor(draft, null).value : null);

/** For an exit that was just drawn, or that a link names, to show at once. Python still has the last word. */
export function expectExit(draft: Draft, exit: Exit): Draft {
  entryFor(draft, exit);
  return draft;
}
