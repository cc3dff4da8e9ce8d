import { computed, signal } from "@preact/signals";

const MOST_UNDONE = 200;

export interface Steps<T> {
  past: T[];
  future: T[];
}

/** What Undo and Redo would bring back. Its owner holds the present. */
export class UndoHistory<T> {
  readonly steps = signal<Steps<T>>({ past: [], future: [] });
  readonly canUndo = computed(() => this.steps.value.past.length > 0);
  readonly canRedo = computed(() => this.steps.value.future.length > 0);
  private run = "";

  reset(steps: Steps<T> = { past: [], future: [] }): void {
    this.steps.value = steps;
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
    if (past.length) this.reset({ past: past.slice(0, -1), future: [...future, now] });
    return past.at(-1);
  }

  redo(now: T): T | undefined {
    const { past, future } = this.steps.peek();
    if (future.length) this.reset({ past: [...past, now], future: future.slice(0, -1) });
    return future.at(-1);
  }
}
