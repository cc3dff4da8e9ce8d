/** A class's files of answers, each in a record of its own, and the assignment that they answer. */

import type { Content, FileBytes, TypedText } from "../python/protocol";
import { preference } from "./preferences";
import { keysOf, newId, readRecord, writeRecord } from "./records";

export interface AnswerFile {
  /** As it was handed in. */
  content: Content;
  /** The text as the teacher has corrected it. */
  mended?: string;
  added: number;
}

export interface StoredAnswerFile extends AnswerFile {
  key: string;
}

export function answerFileFrom(record: unknown): AnswerFile | null {
  const { content, mended, added } = (record ?? {}) as Partial<AnswerFile>;
  const { text, base64 } = (content ?? {}) as Partial<TypedText & FileBytes>;
  if (!content || typeof (text ?? base64) !== "string") return null;
  return { content, mended: typeof mended === "string" ? mended : undefined, added: Number(added) || 0 };
}

/** In the order in which they were added. */
export const allAnswerFiles = (): StoredAnswerFile[] =>
  keysOf("answer")
    .flatMap((key) => {
      const file = answerFileFrom(readRecord(key));
      return file ? { key, ...file } : [];
    })
    .sort((a, b) => a.added - b.added);

export function storeAnswerFile({ content, mended, added }: AnswerFile, key = `answer:${newId()}`): string {
  writeRecord(key, { content, mended, added });
  return key;
}

/** A pack's key, one puzzle as JSON, or nothing while it is whichever puzzle is open. */
export const assignmentChoice = preference("assignment", "");
