import { computed, signal, untracked } from "@preact/signals";
import { readRecord, writeRecord } from "./records";

export interface Preference<T> {
  value: T;
}

/** A value that outlives the page: a setting, or text that waits in a box. Another tab's changes do not disturb it. */
export function preference(name: string, initial: boolean): Preference<boolean>;
export function preference<T extends string = string>(name: string, initial: NoInfer<T>): Preference<T>;
export function preference<T>(name: string, initial: T): Preference<T> {
  const key = `preference:${name}`;
  const chosen = signal<T | undefined>(undefined);
  const stored = computed(() => {
    const value = untracked(() => readRecord(key)?.value);
    return typeof value === typeof initial ? (value as T) : initial;
  });
  return {
    get value() {
      return chosen.value ?? stored.value;
    },
    set value(value) {
      if (value === (chosen.peek() ?? stored.peek())) return;
      chosen.value = value;
      writeRecord(key, { value });
    },
  };
}
