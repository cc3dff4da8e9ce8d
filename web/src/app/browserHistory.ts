/** Writes entries to the browser's history, and makes Back close a dialog. */

import { newId } from "../storage/records";

// Browsers refuse a flood of changes to the address, Safari with an error and Chromium in silence.
const RETRY_MS = 2000;

export interface Address {
  hash: string;
  /** The id of the document that was open. */
  work: string;
}

interface Entry extends Partial<Address> {
  key: string;
  /** Marks an entry that was added for a dialog, and is the entry beneath it. */
  over?: Entry;
}

export class BrowserHistory {
  /** The entry that was current before the last traversal. */
  private entry: Entry | null = history.state;
  private lastSeen = "";
  private retry?: ReturnType<typeof setTimeout>;

  /** `wanted` gives null while the address should be left as it is. */
  constructor(private readonly wanted: () => Address | null) {}

  /** What this page wrote in the current entry, if it wrote it. */
  get own(): Address | null {
    return history.state?.hash ? history.state : null;
  }

  /** Whether the browser has gone to another address since it was last read or written. */
  get hasMoved(): boolean {
    return this.signature !== this.lastSeen;
  }

  markSeen(): void {
    this.lastSeen = this.signature;
  }

  replace = (): void => {
    // If the browser has gone elsewhere, it will say so in a moment.
    if (!this.hasMoved && !this.isWritten()) this.write({ key: newId(), ...history.state }, "replaceState");
  };

  push(): void {
    const now: Entry | null = history.state;
    // A dialog's entry is used up, unless something changed while it was open.
    const isSpare = !!now?.over && now.over.hash === now.hash && now.over.work === now.work;
    this.write({ key: newId() }, isSpare ? "replaceState" : "pushState");
  }

  pushForDialog(): void {
    if (history.state?.over) return;
    if (!history.state?.key) this.store({ ...history.state, key: newId() }, "replaceState");
    this.store({ ...history.state, key: newId(), over: history.state }, "pushState");
  }

  /** Call it at each traversal. Tells whether that only went from a dialog's entry to the one beneath. */
  leftDialog(): boolean {
    const isBeneath = !!this.entry?.over && this.entry.over.key === history.state?.key;
    this.entry = history.state;
    return isBeneath;
  }

  private get signature(): string {
    return `${location.hash} ${history.state?.work}`;
  }

  private isWritten(): boolean {
    const wanted = this.wanted();
    return (
      !wanted ||
      (this.own?.hash === wanted.hash && this.own.work === wanted.work && !location.hash.includes("lang="))
    );
  }

  private write(entry: Entry, method: "pushState" | "replaceState"): void {
    const wanted = this.wanted();
    if (!wanted) return;
    clearTimeout(this.retry);
    this.store({ ...entry, ...wanted }, method);
    if (!this.isWritten()) this.retry = setTimeout(this.replace, RETRY_MS);
    this.markSeen();
  }

  private store(entry: Entry, method: "pushState" | "replaceState"): void {
    try {
      history[method](entry, "", entry.hash);
    } catch {} // the caller tries again later
    this.entry = history.state;
  }
}
