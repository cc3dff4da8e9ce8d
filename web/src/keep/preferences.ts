import { type Signal, signal } from "@preact/signals";
import { readRecord, writeRecord } from "./storage";

/** A signal whose value outlives the page: a setting, or text that waits in a box. */
export function preference<T extends string | boolean>(
  name: string,
  initial: T,
): Signal<T extends boolean ? boolean : T> {
  const key = `preference:${name}`;
  const saved = readRecord(key)?.value;
  const setting = signal(typeof saved === typeof initial ? saved : initial);
  let last = setting.peek();
  setting.subscribe((value) => {
    if (value !== last) writeRecord(key, { value });
    last = value;
  });
  return setting as never;
}
