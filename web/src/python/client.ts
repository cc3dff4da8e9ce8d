/** The one way to reach Python. Questions asked before it is ready wait for it. */
import { signal } from "@preact/signals";
import type { PuzzleJson } from "../model/types";
import type { Budget, FromWorker, Operations, Problem, Progress, ToWorker } from "./protocol";

type PythonState =
  { phase: "loading"; share: number } | { phase: "ready" } | { phase: "failed"; why: string };
export const python = signal<PythonState>({ phase: "loading", share: 0 });

/** Python refused a request: bad input, as a rule. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly problems: Problem[],
    readonly choices: PuzzleJson[] = [],
  ) {
    super(message);
  }
}

interface Job {
  message: ToWorker;
  resolve(result: never): void;
  reject(error: Refusal): void;
  onProgress?(progress: Progress): void;
}

export interface Asking {
  /** An aborted question is cancelled, and its promise never settles. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

// A worker that is stuck in one slice for this long after a cancel is replaced.
const CANCEL_PATIENCE_MS = 3000;

const jobs = new Map<number, Job>();
const cancelling = new Map<number, ReturnType<typeof setTimeout>>();
let base = globalThis.document?.baseURI ?? "";
let lastJob = 0;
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
    const message = { job, operation, request: JSON.stringify(request) };
    jobs.set(job, { message, resolve, reject, onProgress });
    active?.postMessage(message);
    signal?.addEventListener("abort", () => cancel(job), { once: true });
  });
}

function cancel(job: number): void {
  if (!jobs.delete(job) || !active) return;
  active.postMessage({ cancel: job } satisfies ToWorker);
  cancelling.set(job, setTimeout(startPython, CANCEL_PATIENCE_MS));
}

/** Phones kill a tab long before their memory is full. */
export function budget(seconds = 120): Budget {
  const small =
    matchMedia("(pointer: coarse)").matches ||
    ((navigator as { deviceMemory?: number }).deviceMemory ?? 8) < 4;
  return { seconds, megabytes: small ? 250 : 1000 };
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
  const fail = (why: string) => {
    worker.terminate();
    if (worker === active) active = null;
    if (successor === starting) successor = null;
    if (!active) python.value = { phase: "failed", why };
  };
  worker.onerror = (event) => fail(event.message || "the worker's script could not be loaded");
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if ("failed" in data) fail(data.failed);
    else if ("job" in data) {
      receive(data);
      if (data.dead) startPython(); // which asks the other jobs' questions again
    } else if ("ready" in data) starting.ready = true;
    else if (python.peek().phase === "loading") python.value = { phase: "loading", share: data.loaded };
    handOver();
  };
  worker.postMessage({ base } satisfies ToWorker);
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

function receive({ job, reply, heavy }: { job: number; reply: string; heavy: boolean }): void {
  // A WebAssembly heap never shrinks. After a large search, only a new worker gives the memory back.
  if (heavy && !successor) spawn();
  clearTimeout(cancelling.get(job));
  cancelling.delete(job);
  const waiting = jobs.get(job);
  if (!waiting) return;
  const { progress, result, error } = JSON.parse(reply);
  if (progress) {
    waiting.onProgress?.(progress);
    return;
  }
  jobs.delete(job);
  if (error) waiting.reject(new Refusal(error.message, error.problems, error.choices));
  else waiting.resolve(result as never);
}
