/** Runs Python's jobs in turns, a slice each, so that a long search never holds up a quick question. */
import type { PyodideAPI } from "pyodide";
import { boot } from "./boot";
import { installNumpy } from "./numpy";
import type { FromWorker, ToWorker } from "./protocol";

interface Bridge {
  start(job: number, operation: string, request: string): void;
  step(job: number): string;
  cancel(job: number): void;
  is_heavy(): boolean;
}

type Request = Extract<ToWorker, { job: number }>;

const NO_NUMPY =
  "The picture reader could not be downloaded. It is needed once; after that, pictures work offline.";

let bridge: Bridge;
/** Null once NumPy is installed. */
let getNumpy: ((report: (share: number) => void) => Promise<void>) | null;
let gettingNumpy = false;
let awaitingNumpy: Request[] = [];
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

function startJob({ job, operation, request }: Request): void {
  attempt(job, () => {
    bridge.start(job, operation, request);
    jobs.unshift(job);
  });
  schedule();
}

/** Other jobs go on meanwhile. */
async function startWithNumpy(request: Request): Promise<void> {
  const tell = (reply: object) => {
    for (const { job } of awaitingNumpy) send({ job, reply: JSON.stringify(reply), heavy: false });
  };
  awaitingNumpy.push(request);
  if (gettingNumpy) return;
  gettingNumpy = true;
  try {
    await getNumpy?.((downloaded) =>
      tell({ progress: { stage: "Downloading", lower_bound: 0, downloaded } }),
    );
    getNumpy = null;
    awaitingNumpy.forEach(startJob);
  } catch {
    tell({ error: { message: NO_NUMPY, problems: [] } });
  }
  gettingNumpy = false;
  awaitingNumpy = [];
}

function begin(pyodide: PyodideAPI, base: string): void {
  getNumpy = (report) => installNumpy(pyodide, base, report);
  const { start, step, cancel, is_heavy } = pyodide.pyimport("slidewise.bridge");
  bridge = { start, step, cancel, is_heavy };
  send({ ready: true });
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("base" in data) {
    boot(data.base, (loaded) => send({ loaded }))
      .then((pyodide) => begin(pyodide, data.base))
      .catch((error) => send({ failed: lastLine(error) ?? "" }));
  } else if ("cancel" in data) {
    jobs = jobs.filter((job) => job !== data.cancel);
    awaitingNumpy = awaitingNumpy.filter(({ job }) => job !== data.cancel);
    attempt(data.cancel, () => {
      bridge.cancel(data.cancel);
      send({ job: data.cancel, reply: "{}", heavy: bridge.is_heavy() });
    });
  } else if (data.operation === "picture" && getNumpy) startWithNumpy(data);
  else startJob(data);
};
