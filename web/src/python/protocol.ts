/** The messages between the page and its worker. Python's requests and replies are in python.generated.ts. */

import type { Effort, Extra, Operations, PictureRequest, Progress, Reply } from "../model/python.generated";
import type { Failure } from "./failures";

export type * from "../model/python.generated";

export type ReadOptions = Record<string, string | number>;
export type Pixels = Pick<PictureRequest, "pixels">;

type WithoutEffort<Request> = Request extends unknown ? Omit<Request, keyof Effort | keyof Pixels> : never;

/** A request without the parts that have no bearing on what is true. */
export type Question<Name extends keyof Operations> = WithoutEffort<Operations[Name][0]>;

/** `downloaded` is the share that has arrived of a library that the job waits for. */
export type JobProgress = Progress & { downloaded?: number };

export interface StartJob {
  kind: "start";
  job: number;
  operation: keyof Operations;
  /** As JSON. */
  request: string;
}

export type ToWorker =
  { kind: "boot"; base: string; catalogue?: string } | StartJob | { kind: "cancel"; job: number };

/** What becomes of a job. After a fatal crash, the worker is gone. */
export type JobNews =
  | Exclude<Reply, { kind: "needs" }>
  | { kind: "downloading"; share: number }
  | { kind: "not-downloaded"; extra: Extra }
  | { kind: "cancelled" }
  | { kind: "crashed"; message: string; fatal: boolean };

/** `heavy` asks to be replaced: a WebAssembly heap never shrinks, so only a new worker gives memory back. */
export type FromWorker =
  | { kind: "loading"; share: number }
  | { kind: "ready" }
  | { kind: "failed"; failure: Failure }
  | { kind: "heavy" }
  | (JobNews & { job: number });
