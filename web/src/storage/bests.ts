/** The player's best unaided result in each puzzle. */

import { keyOf, METRICS } from "../model/draft";
import { fingerprint } from "../model/fingerprint";
import type { Draft, Metric } from "../model/types";
import { rawRecord, readRecord, smallRecords, writeRecord } from "./records";

type Bests = Partial<Record<Metric, number>>;

const bestKey = (draft: Draft) => `best:${fingerprint(keyOf(draft))}`;

export function bestsFrom(record: unknown): Bests {
  const entries = METRICS.map((metric) => [metric, (record as Bests | null)?.[metric]] as const);
  return Object.fromEntries(entries.filter(([, count]) => Number.isInteger(count) && Number(count) >= 0));
}

export const bestsOf = (draft: Draft) => bestsFrom(readRecord(bestKey(draft)));

export function mergeBests(key: string, offered: Bests): void {
  const isDamaged = rawRecord(key) !== null && !readRecord(key);
  if (isDamaged) smallRecords.write(`${key}-damaged`, rawRecord(key));
  const known = bestsFrom(readRecord(key));
  const better = METRICS.filter((metric) => (offered[metric] ?? Infinity) < (known[metric] ?? Infinity));
  if (better.length)
    writeRecord(key, { ...known, ...Object.fromEntries(better.map((metric) => [metric, offered[metric]])) });
}

export const recordResult = (draft: Draft, lengths: Bests) => mergeBests(bestKey(draft), lengths);
