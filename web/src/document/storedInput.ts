import { batch, computed, signal, untracked } from "@preact/signals";
import { UndoHistory } from "../model/undoHistory";
import type { StoredRecord } from "../storage/records";
import { readRecord, writeRecord } from "../storage/records";
import { dismiss } from "../ui/notices";

/** Input that is not yet part of a document. It outlasts a reload, and has an undo history of its own. */
export class StoredInput<T> {
  readonly history = new UndoHistory<T>();
  private readonly changed = signal<T | undefined>(undefined);
  private readonly stored = computed(() => untracked(() => this.format.read(readRecord(this.key))));

  /** `read` is given null if there is no record yet. */
  constructor(
    private readonly key: string,
    private readonly format: { read(record: StoredRecord | null): T; write(value: T): object },
  ) {}

  get value(): T {
    return this.changed.value ?? this.stored.value;
  }

  /** As a step that can be undone. Successive changes of one `run` undo together. */
  change(change: Partial<T>, run = ""): void {
    const next = { ...this.value, ...change };
    if (JSON.stringify(next) === JSON.stringify(this.value)) return;
    batch(() => {
      this.history.record(this.value, run);
      this.replace(next);
    });
  }

  /** Within the present step. */
  replace(next: T | undefined): void {
    if (!next) return;
    dismiss("edit");
    writeRecord(this.key, this.format.write(next));
    this.changed.value = next;
  }

  undo = () => batch(() => this.replace(this.history.undo(this.value)));
  redo = () => batch(() => this.replace(this.history.redo(this.value)));
}
