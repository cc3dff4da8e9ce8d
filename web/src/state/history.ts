import { computed, signal } from "@preact/signals";

const MOST_UNDONE = 200;

/** What Undo and Redo would bring back. Its owner holds the present. */
export class History<T> {
  readonly steps = signal<{ past: T[]; future: T[] }>({ past: [], future: [] });
  readonly canUndo = computed(() => this.steps.value.past.length > 0);
  readonly canRedo = computed(() => this.steps.value.future.length > 0);
  private run = "";

  reset(past: T[] = [], future: T[] = []): void {
    this.steps.value = { past, future };
    this.run = "";
  }

  /** Successive changes of one `run`, such as typing, undo together. Tells whether this one began a step. */
  record(before: T, run = ""): boolean {
    const { past } = this.steps.peek();
    const begins = !run || run !== this.run;
    this.steps.value = { past: begins ? [...past.slice(-MOST_UNDONE), before] : past, future: [] };
    this.run = run;
    return begins;
  }

  endRun(): void {
    this.run = "";
  }

  undo(now: T): T | undefined {
    const { past, future } = this.steps.peek();
    if (past.length) this.reset(past.slice(0, -1), [...future, now]);
    return past.at(-1);
  }

  redo(now: T): T | undefined {
    const { past, future } = this.steps.peek();
    if (future.length) this.reset([...past, now], future.slice(0, -1));
    return future.at(-1);
  }
}
