import { batch, signal } from "@preact/signals";
import { ask, type Refusal } from "./client";
import type { Operations, Progress } from "./protocol";

/** One question at a time, as signals. Asking again cancels the one before. */
export class Task<Name extends keyof Operations> {
  readonly running = signal(false);
  readonly progress = signal<Progress | null>(null);
  readonly result = signal<Operations[Name][1] | null>(null);
  readonly error = signal<Refusal | null>(null);
  private controller: AbortController | null = null;

  constructor(private readonly operation: Name) {}

  /** Resolves to null if Python refuses, and never if the question is cancelled. The last result stays meanwhile. */
  async run(request: Operations[Name][0], onProgress?: (progress: Progress) => void) {
    this.cancel();
    this.controller = new AbortController();
    this.running.value = true;
    const report = (progress: Progress) => {
      this.progress.value = progress;
      onProgress?.(progress);
    };
    const [result, error] = await ask(this.operation, request, {
      signal: this.controller.signal,
      onProgress: report,
    }).then(
      (answer) => [answer, null] as const,
      (refusal: Refusal) => [null, refusal] as const,
    );
    batch(() => {
      this.cancel();
      this.result.value = result;
      this.error.value = error;
    });
    return result;
  }

  cancel(): void {
    this.controller?.abort();
    batch(() => {
      this.running.value = false;
      this.progress.value = null;
    });
  }

  clear(): void {
    batch(() => {
      this.cancel();
      this.result.value = null;
      this.error.value = null;
    });
  }
}
