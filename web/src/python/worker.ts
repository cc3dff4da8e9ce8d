/** Runs Python's jobs in turns, a slice each, so that a long search never holds up a quick question. */
import type { PyodideAPI } from "pyodide";
import { boot } from "./boot";
import type { FromWorker, ToWorker } from "./protocol";

interface Bridge {
  start(job: number, operation: string, request: string): void;
  step(job: number): string;
  cancel(job: number): void;
  is_heavy(): boolean;
}

let bridge: Bridge;
let jobs: number[] = [];
let scheduled = false;

const send = (message: FromWorker) => self.postMessage(message);
const lastLine = (error: unknown) =>
  (error instanceof Error ? error.message : String(error)).trim().split("\n").pop();

// A timer lets waiting messages in, but a timer set from a timer is held back 4 ms. The channel breaks that chain.
const channel = new MessageChannel();
channel.port1.onmessage = () => setTimeout(runSlice);

function schedule(): void {
  if (scheduled || !jobs.length) return;
  scheduled = true;
  channel.port2.postMessage(null);
}

/** Pyodide's own failures, such as running out of stack or memory, leave it unfit for any further call. */
function attempt(job: number, call: () => void): void {
  try {
    call();
  } catch (error) {
    console.error(error);
    const dead = (error as { type?: string })?.type === undefined; // a Python exception has its type
    const reply = JSON.stringify({
      error: { message: `Slidewise failed unexpectedly: ${lastLine(error)}`, problems: [] },
    });
    send({ job, reply, heavy: false, dead });
    if (dead) self.close();
  }
}

function runSlice(): void {
  scheduled = false;
  const job = jobs.shift();
  if (job === undefined) return;
  attempt(job, () => {
    const reply = bridge.step(job);
    const running = reply.startsWith('{"progress"');
    if (running) jobs.push(job);
    send({ job, reply, heavy: !running && bridge.is_heavy() });
  });
  schedule();
}

function begin(pyodide: PyodideAPI): void {
  const { start, step, cancel, is_heavy } = pyodide.pyimport("slidewise.bridge");
  bridge = { start, step, cancel, is_heavy };
  send({ ready: true });
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("base" in data) {
    boot(data.base, (loaded) => send({ loaded }))
      .then(begin)
      .catch((error) => send({ failed: lastLine(error) ?? "" }));
  } else if ("cancel" in data) {
    jobs = jobs.filter((job) => job !== data.cancel);
    attempt(data.cancel, () => {
      bridge.cancel(data.cancel);
      send({ job: data.cancel, reply: "{}", heavy: bridge.is_heavy() });
    });
  } else {
    attempt(data.job, () => {
      bridge.start(data.job, data.operation, data.request);
      jobs.unshift(data.job);
    });
    schedule();
  }
};
