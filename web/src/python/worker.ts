/** Runs Python's jobs in turns, a slice each, so that a long search never holds up a quick question. */

import type { PyodideAPI } from "pyodide";
import { BootError, boot } from "./boot";
import { install } from "./extras";
import type { Extra, FromWorker, Reply, StartJob, ToWorker } from "./protocol";

/** The functions of the module slidewise.worker. */
interface Python {
  start(job: number, operation: string, request: string): void;
  step(job: number): string;
  cancel(job: number): void;
  is_heavy(): boolean;
}

let python: Python;
let installExtra: (name: Extra, report: (share: number) => void) => Promise<void>;
/** The jobs that have work to do, the next one first. */
let queue: StartJob[] = [];
/** For each extra that is on its way, the jobs that wait for it. */
const waiting = new Map<Extra, StartJob[]>();
let scheduled = false;

const send = (message: FromWorker) => self.postMessage(message);
const lastLine = (error: unknown) =>
  (error instanceof Error ? error.message : String(error)).trim().split("\n").pop() ?? "";

// A timer lets waiting messages in, but a timer set from a timer is held back 4 ms. The channel breaks that chain.
const channel = new MessageChannel();
channel.port1.onmessage = () => setTimeout(runSlice);

function schedule(): void {
  if (scheduled || !queue.length) return;
  scheduled = true;
  channel.port2.postMessage(null);
}

/** Pyodide's own failures, such as running out of stack or memory, leave it unfit for any further call. */
function attempt(job: number, call: () => void): void {
  try {
    call();
  } catch (error) {
    console.error(error);
    const fatal = (error as { type?: string })?.type === undefined; // a Python exception has its type
    send({ kind: "crashed", job, message: lastLine(error), fatal });
    if (fatal) self.close();
  }
}

function reportWeight(): void {
  if (python.is_heavy()) send({ kind: "heavy" });
}

function runSlice(): void {
  scheduled = false;
  const request = queue.shift();
  if (!request) return;
  attempt(request.job, () => {
    const reply: Reply = JSON.parse(python.step(request.job));
    if (reply.kind === "needs") return restartWith(reply.extra, request);
    if (reply.kind === "progress") queue.push(request);
    else reportWeight();
    send({ ...reply, job: request.job });
  });
  schedule();
}

function startJob(request: StartJob): void {
  attempt(request.job, () => {
    python.start(request.job, request.operation, request.request);
    queue.unshift(request);
  });
  schedule();
}

/** Other jobs go on meanwhile. */
async function restartWith(extra: Extra, request: StartJob): Promise<void> {
  const others = waiting.get(extra);
  waiting.set(extra, [...(others ?? []), request]);
  if (others) return;
  const jobs = () => waiting.get(extra) ?? [];
  try {
    await installExtra(extra, (share) => {
      for (const { job } of jobs()) send({ kind: "downloading", job, share });
    });
    jobs().forEach(startJob);
  } catch {
    for (const { job } of jobs()) send({ kind: "not-downloaded", job, extra });
  }
  waiting.delete(extra);
}

function cancel(job: number): void {
  const without = (requests: StartJob[]) => requests.filter((request) => request.job !== job);
  queue = without(queue);
  for (const [extra, requests] of waiting) waiting.set(extra, without(requests));
  attempt(job, () => {
    python.cancel(job);
    reportWeight();
    send({ kind: "cancelled", job });
  });
}

function begin(pyodide: PyodideAPI, base: string, catalogue?: string): void {
  installExtra = (name, report) => install(name, pyodide, base, report);
  const { start, step, cancel, is_heavy, speak } = pyodide.pyimport("slidewise.worker");
  if (catalogue) speak(catalogue);
  python = { start, step, cancel, is_heavy };
  send({ kind: "ready" });
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "start") startJob(data);
  else if (data.kind === "cancel") cancel(data.job);
  else {
    boot(data.base, (share) => send({ kind: "loading", share }))
      .then((pyodide) => begin(pyodide, data.base, data.catalogue))
      .catch((error) =>
        send({
          kind: "failed",
          failure: error instanceof BootError ? error.failure : { cause: "crashed", detail: lastLine(error) },
        }),
      );
  }
};
