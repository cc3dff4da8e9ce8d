/** Which screen shows, and the ways to go to another. The router turns these into addresses. */

import { batch, signal } from "@preact/signals";
import type { Draft } from "../model/types";
import type { PuzzleDocument } from "../storage/documents";
import { preference } from "../storage/preferences";
import { documentFor, hidden, load } from "./store";

export type View = "play" | "edit" | "analyse" | "library" | "check" | "verify";
export const PUZZLE_VIEWS: [View, ...View[]] = ["play", "edit", "analyse"];

export const view = signal<View>("play");
/** Of the Library. */
export const shelf = preference("shelf", "classics");

export interface Router {
  /** Makes the change, and a new entry for it in the browser's history. */
  push(change: () => void): void;
  /** Whether the address names something that is not open, such as a link that is still being read. */
  isAway(): boolean;
}

let router: Router = { push: batch, isAway: () => false };
let stay = new AbortController();

export function setRouter(next: Router): void {
  router = next;
}

export const isAway = () => router.isAway();

/** Aborts when the user goes elsewhere. Slow work that ends by opening a puzzle must give up then. */
export const untilUserLeaves = () => stay.signal;

export function leavePlace(): void {
  stay.abort();
  stay = new AbortController();
}

/** `prepare` runs within the same change. */
export function show(next: View, prepare?: () => void): void {
  const change = () => {
    prepare?.();
    view.value = next;
  };
  const isSameSection =
    next === view.value || (PUZZLE_VIEWS.includes(next) && PUZZLE_VIEWS.includes(view.value));
  if (isSameSection && !router.isAway()) batch(change);
  else router.push(change);
}

export function showShelf(name: string): void {
  show("library", () => {
    shelf.value = name;
  });
}

/** A teacher's link has no editor or analysis. */
export const allowedView = (wanted: View): View => (hidden.value && wanted !== "library" ? "play" : wanted);

/** `keep` puts it under Recent even if nothing is done with it. */
export function showDocument(next: PuzzleDocument, wanted: View = "play", { keep = false } = {}): void {
  router.push(() => {
    load(next, { keep });
    view.value = allowedView(wanted);
  });
}

export const showPuzzle = (wanted: Draft) => showDocument(documentFor(wanted));
