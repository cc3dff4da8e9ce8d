/**
 * The one way that the page asks Python. A query is a function from the page's state to a question, and every
 * answer is filed under its question. So when the state changes, the old answer is gone in the same instant.
 */

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { ask, type Refusal } from "./client";
import type { Effort, JobProgress, Operations, Pixels, Question } from "./protocol";

export interface Attempt<Name extends keyof Operations> {
  question: Question<Name>;
  state: "open" | "cancelled" | "done";
  /** How often it has been asked again. */
  round: number;
  /** With the best solution, puzzle and bound so far. It outlasts a cancel, as `result` does. */
  progress: JobProgress | null;
  result: Operations[Name][1] | null;
  error: Refusal | null;
}

interface Options<Name extends keyof Operations> {
  /** Whether to work on the question now. An answer that is already known shows either way. */
  wanted?(): boolean;
  /** What may go with the question without changing what a true answer is. */
  effort?(attempt: Attempt<Name>): Effort | Pixels;
  /** How many answers to remember. */
  memory?: number;
}

const merged = (old: JobProgress | null, now: JobProgress): JobProgress => ({
  ...now,
  lower_bound: Math.max(now.lower_bound, old?.lower_bound ?? 0),
  length: now.length ?? old?.length ?? null,
  moves: now.moves ?? old?.moves ?? null,
  puzzle: now.puzzle ?? old?.puzzle ?? null,
});

export class Query<Name extends keyof Operations> {
  private readonly filed = signal(new Map<string, Attempt<Name>>());
  /** The question as text; empty while there is none. */
  readonly key: ReadonlySignal<string>;
  readonly running: ReadonlySignal<boolean>;
  readonly attempt = computed(() => this.filed.value.get(this.key.value));
  readonly result = computed(() => this.attempt.value?.result ?? null);
  readonly error = computed(() => this.attempt.value?.error ?? null);
  readonly progress = computed(() => this.attempt.value?.progress ?? null);
  readonly cancelled = computed(() => this.attempt.value?.state === "cancelled");
  /** Earlier ones too, each with its own question. */
  readonly attempts = computed(() => [...this.filed.value.values()]);

  constructor(
    private readonly operation: Name,
    about: () => Question<Name> | null | false,
    private readonly options: Options<Name> = {},
  ) {
    this.key = computed(() => {
      const question = about();
      return question ? JSON.stringify(question) : "";
    });
    this.running = computed(
      () =>
        !!this.key.value && (this.attempt.value?.state ?? "open") === "open" && (options.wanted?.() ?? true),
    );
  }

  /** Nothing is asked until this is called. Gives the function that stops it, and cancels what is running. */
  start(): () => void {
    const due = computed(() => this.running.value && `${this.attempt.value?.round ?? 0} ${this.key.value}`);
    return effect(() => (due.value ? untracked(() => this.run(this.key.value)) : undefined));
  }

  private file(key: string, change: (old: Attempt<Name>) => Partial<Attempt<Name>>): Attempt<Name> {
    const filed = new Map(this.filed.peek());
    const old = filed.get(key) ?? {
      question: JSON.parse(key),
      state: "open",
      round: 0,
      progress: null,
      result: null,
      error: null,
    };
    const attempt = { ...old, ...change(old) };
    filed.delete(key);
    this.filed.value = new Map([...filed, [key, attempt] as const].slice(-(this.options.memory ?? 8)));
    return attempt;
  }

  private run(key: string): () => void {
    const controller = new AbortController();
    const attempt = this.file(key, () => ({}));
    const request = { ...attempt.question, ...this.options.effort?.(attempt) } as Operations[Name][0];
    ask(this.operation, request, {
      signal: controller.signal,
      onProgress: (now) => this.file(key, (old) => ({ progress: merged(old.progress, now) })),
    }).then(
      (result) => this.file(key, () => ({ state: "done", result })),
      (error) => this.file(key, () => ({ state: "done", error })),
    );
    return () => controller.abort();
  }

  /** Takes an attempt of an earlier visit, unless its question has been asked in this one. */
  restore(attempt: Attempt<Name>): void {
    const key = JSON.stringify(attempt.question);
    if (!this.filed.peek().has(key)) this.file(key, () => attempt);
  }

  cancel = (): void => {
    if (this.running.peek()) this.file(this.key.peek(), () => ({ state: "cancelled" }));
  };

  /** After a cancel, a failure or an answer that more time could better. */
  again = (): void => {
    const attempt = this.attempt.peek();
    if (!attempt || attempt.state === "open") return;
    const round = attempt.round + Number(attempt.state === "done" && !attempt.error);
    this.file(this.key.peek(), () => ({ state: "open", round, error: null }));
  };
}
