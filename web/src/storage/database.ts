/**
 * Large records, in IndexedDB, where they cannot crowd the user's work out of `localStorage`.
 * This keeps a copy of them all, so that they can be read at once.
 */

import { batch, signal } from "@preact/signals";
import { createStore, del, entries, set, type UseStore } from "idb-keyval";
import { t } from "../model/messages";
import { dismiss, warn } from "../ui/notices";
import type { RecordStore } from "./records";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 30_000;

/** Firefox throws here when cookies are blocked. There is then no storage to tell other tabs about. */
function channelToOtherTabs(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel("slidewise");
  } catch {
    return undefined;
  }
}

export class LargeRecords implements RecordStore {
  /** Safari may fail to open the database at one moment, and succeed at the next. */
  readonly state = signal<"loading" | "loaded" | "unreadable">("loading");
  private readonly texts = new Map<string, string>();
  /** Changes that the database does not have yet. Null removes a record. */
  private readonly unwritten = new Map<string, string | null>();
  private tabs?: BroadcastChannel;
  private store?: UseStore;
  private queue: Promise<void> = Promise.resolve();
  private retry?: ReturnType<typeof setTimeout>;
  private retryMs = FIRST_RETRY_MS;

  constructor(private readonly onChange: () => void) {}

  start(): void {
    this.tabs = channelToOtherTabs();
    if (this.tabs) this.tabs.onmessage = ({ data: [key, text] }) => this.remember(key, text);
    this.sync();
  }

  keys = () => [...this.texts.keys()];

  read = (key: string) => this.texts.get(key) ?? null;

  isSafe = (key: string) => !this.unwritten.has(key);

  write(key: string, text: string | null): void {
    this.unwritten.set(key, text);
    this.remember(key, text);
    this.sync();
  }

  /** Loads the records if that is still to do, and then writes the changes. It never rejects. */
  sync = (): Promise<void> => {
    this.queue = this.queue.then(() => this.loadAndWrite().catch(() => this.fail()));
    return this.queue;
  };

  private remember(key: string, text: string | null): void {
    if (text === null) this.texts.delete(key);
    else this.texts.set(key, text);
    this.onChange();
  }

  private async loadAndWrite(): Promise<void> {
    clearTimeout(this.retry);
    this.store ??= createStore("slidewise", "records");
    if (this.state.peek() !== "loaded") await this.load(this.store);
    for (const [key, text] of this.unwritten) {
      await (text === null ? del(key, this.store) : set(key, text, this.store));
      if (this.unwritten.get(key) === text) this.unwritten.delete(key);
      this.tabs?.postMessage([key, text]);
    }
    if (this.unwritten.size) return;
    this.retryMs = FIRST_RETRY_MS;
    dismiss("database");
  }

  /** A change that was made without sight of a stored record never replaces or removes it. */
  private async load(store: UseStore): Promise<void> {
    for (const [key, text] of await entries<string, string>(store)) {
      this.unwritten.delete(key);
      this.texts.set(key, text);
    }
    batch(() => {
      this.state.value = "loaded";
      this.onChange();
    });
  }

  private fail(): void {
    this.store = undefined; // so that the next try opens the database anew
    if (this.state.peek() === "loading") this.state.value = "unreadable";
    if (this.unwritten.size)
      warn(
        "database",
        t(
          "The browser's storage is full or blocked, so new packs and answer files last only as long as this page. Export them from My puzzles.",
        ),
      );
    this.retry = setTimeout(this.sync, this.retryMs);
    this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
  }
}
