/** The one way to reach Python. Questions asked before it is ready wait for it. */

import { signal } from "@preact/signals";
import { t } from "../model/messages";
import type { Failure } from "./failures";
import type {
  Budget,
  Extra,
  FromWorker,
  JobNews,
  JobProgress,
  NotedPuzzle,
  Operations,
  Problem,
  StartJob,
  ToWorker,
} from "./protocol";

type PythonState =
  { phase: "loading"; share: number } | { phase: "ready" } | { phase: "failed"; failure: Failure };
export const python = signal<PythonState>({ phase: "loading", share: 0 });

/** Python refused a request: bad input, as a rule. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly problems: Problem[],
    readonly choices: NotedPuzzle[] = [],
  ) {
    super(message);
  }
}

interface Job {
  message: StartJob;
  resolve(result: never): void;
  reject(error: Refusal): void;
  onProgress?(progress: JobProgress): void;
}

export interface Asking {
  /** An aborted question is cancelled, and its promise never settles. */
  signal?: AbortSignal;
  onProgress?(progress: JobProgress): void;
}

// A worker that is stuck in one slice for this long after a cancel is replaced.
const CANCEL_PATIENCE_MS = 3000;

const jobs = new Map<number, Job>();
const cancelling = new Map<number, ReturnType<typeof setTimeout>>();
let base = globalThis.document?.baseURI ?? "";
let lastJob = 0;
let catalogue: string | undefined;
let active: Worker | null = null;
let successor: { worker: Worker; ready: boolean } | null = null;

export function ask<Name extends keyof Operations>(
  operation: Name,
  request: Operations[Name][0],
  { signal, onProgress }: Asking = {},
): Promise<Operations[Name][1]> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return;
    const job = ++lastJob;
    const message: StartJob = { kind: "start", job, operation, request: JSON.stringify(request) };
    jobs.set(job, { message, resolve, reject, onProgress });
    active?.postMessage(message);
    signal?.addEventListener("abort", () => cancel(job), { once: true });
  });
}

function cancel(job: number): void {
  if (!jobs.delete(job) || !active) return;
  active.postMessage({ kind: "cancel", job } satisfies ToWorker);
  cancelling.set(job, setTimeout(startPython, CANCEL_PATIENCE_MS));
}

/** Phones kill a tab long before their memory is full. */
export function budget(seconds = 120): Budget {
  const small =
    (globalThis.matchMedia?.("(pointer: coarse)").matches ?? // a worker has no matchMedia
      /Mobi|Android/.test(navigator.userAgent)) ||
    ((navigator as { deviceMemory?: number }).deviceMemory ?? 8) < 4;
  return { seconds, megabytes: small ? 250 : 1000 };
}

/** Python will word its messages by this gettext catalogue, from its next start. */
export function setPythonCatalogue(json: string): void {
  catalogue = json;
}

/** `folder` is the site's, where that is not the page's own. */
export function startPython(folder = base): void {
  base = folder;
  active?.terminate();
  successor?.worker.terminate();
  active = successor = null;
  forgetCancels();
  python.value = { phase: "loading", share: 0 };
  spawn();
}

function forgetCancels(): void {
  for (const timer of cancelling.values()) clearTimeout(timer);
  cancelling.clear();
}

function spawn(): void {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const starting = { worker, ready: false };
  successor = starting;
  const fail = (failure: Failure) => {
    worker.terminate();
    if (worker === active) active = null;
    if (successor === starting) successor = null;
    if (!active) python.value = { phase: "failed", failure };
  };
  worker.onerror = (event) =>
    fail(
      event.message
        ? { cause: "crashed", detail: event.message }
        : { cause: "unreachable", file: "worker.js" },
    );
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (data.kind === "failed") fail(data.failure);
    else if (data.kind === "ready") starting.ready = true;
    else if (data.kind === "loading") {
      if (python.peek().phase === "loading") python.value = { phase: "loading", share: data.share };
    } else if (data.kind === "heavy") {
      if (!successor) spawn();
    } else {
      receive(data.job, data);
      if (data.kind === "crashed" && data.fatal) startPython(); // which asks the other jobs' questions again
    }
    handOver();
  };
  worker.postMessage({ kind: "boot", base, catalogue } satisfies ToWorker);
}

function handOver(): void {
  if (!successor?.ready || (active && jobs.size)) return;
  active?.terminate();
  active = successor.worker;
  successor = null;
  forgetCancels();
  for (const { message } of jobs.values()) active.postMessage(message);
  python.value = { phase: "ready" };
}

const notDownloaded = (extra: Extra) =>
  extra === "numpy"
    ? t("The picture reader could not be downloaded. It is needed once; after that, pictures work offline.")
    : t("The file reader could not be downloaded. Try again, or paste the file's text.");

const NO_FIGURES = { visited: 0, lower_bound: 0, length: null, moves: null, puzzle: null };

function receive(id: number, news: JobNews): void {
  clearTimeout(cancelling.get(id));
  cancelling.delete(id);
  const job = jobs.get(id);
  if (!job) return;
  if (news.kind === "progress") job.onProgress?.(news.progress);
  else if (news.kind === "downloading")
    job.onProgress?.({ ...NO_FIGURES, stage: t("Downloading"), downloaded: news.share });
  else {
    jobs.delete(id);
    settle(job, news);
  }
}

function settle(job: Job, news: JobNews): void {
  if (news.kind === "result") job.resolve(news.result as never);
  else if (news.kind === "error")
    job.reject(new Refusal(news.error.message, news.error.problems, news.error.choices));
  else if (news.kind === "not-downloaded") job.reject(new Refusal(notDownloaded(news.extra), []));
  else if (news.kind === "crashed")
    job.reject(new Refusal(t("Slidewise failed unexpectedly: {detail}", { detail: news.message }), []));
}
