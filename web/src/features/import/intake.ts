/** Text or files on their way to becoming the open puzzle. */

import { computed, signal } from "@preact/signals";
import { isEditOf } from "../../model/changes";
import type { Content, ReadOptions } from "../../python/protocol";
import { Query } from "../../python/query";
import { contentOf, tellOfUnopenedFile } from "../../storage/files";
import { preference } from "../../storage/preferences";

export const PAGE_SIZE = 24;

/** All that goes with one text. Another text begins with none of it. */
interface Given {
  /** Files that came together. Until the user has said which is the puzzle, none is read. */
  files: Content[];
  file: Content | null;
  /** Of a file that has been edited since. It may give the board's size. */
  name?: string;
  goal: Content | null;
  options: ReadOptions;
  skip: number;
}

const NOTHING: Given = { files: [], file: null, goal: null, options: {}, skip: 0 };

export class Intake {
  readonly given = signal(NOTHING);
  readonly reader: Query<"read">;
  /** A file's text is as Python decoded it. */
  readonly text = computed(() =>
    this.given.value.file ? (this.reader.result.value?.text ?? "") : this.typed.value,
  );
  readonly name = computed(() => this.given.value.file?.name ?? this.given.value.name);

  /** `earlier` holds typed text that something else took the place of. */
  constructor(
    private readonly typed: { value: string },
    readonly earlier: { value: string } = signal(""),
  ) {
    this.reader = new Query(
      "read",
      () => {
        const { file, name, goal, options, skip } = this.given.value;
        const source = file ?? (typed.value.trim() ? { name, text: typed.value } : null);
        return source && { source, goal: goal ?? undefined, options, skip, count: PAGE_SIZE };
      },
      { memory: 2 },
    );
  }

  change(change: Partial<Given>): void {
    this.given.value = { ...this.given.value, skip: 0, ...change };
  }

  /** From the text box. */
  type(text: string): void {
    const same = text && this.text.value && isEditOf(this.text.value, text);
    this.given.value = same
      ? { ...this.given.value, name: this.name.value, file: null, options: {}, skip: 0 }
      : NOTHING;
    this.typed.value = text;
  }

  replace(text: string, given = NOTHING): void {
    if (this.typed.value.trim() && this.typed.value !== text) this.earlier.value = this.typed.value;
    else if (text === this.earlier.value) this.earlier.value = "";
    this.given.value = given;
    this.typed.value = text;
  }

  async takeFiles(chosen: File[]): Promise<void> {
    try {
      const [first = null, ...others] = await Promise.all(chosen.map(contentOf));
      if (first)
        this.replace(
          "",
          others.length ? { ...NOTHING, files: [first, ...others] } : { ...NOTHING, file: first },
        );
    } catch {
      tellOfUnopenedFile();
    }
  }

  clear(): void {
    this.given.value = NOTHING;
    this.typed.value = "";
  }
}

/** What is typed under "Enter a puzzle" waits there, through a reload too, until it is opened. */
export const entry = new Intake(preference("entry", ""), preference("earlier-entry", ""));
