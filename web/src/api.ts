/** The solver for other pages' scripts: the same worker, and the same Python. public/api.d.ts has its types. */

import { effect } from "@preact/signals";
import type * as Api from "../public/api";
import { ask, budget, python, startPython } from "./python/client";
import { failureText } from "./python/failures";
import type { Operations } from "./python/protocol";

const here = import.meta.url;
let started = false;

type Call = Extract<keyof Operations, `script_${string}`>;

function call<T>(name: Call, given: Record<string, unknown>, settings?: Api.Options): Promise<T> {
  const own = new AbortController();
  return new Promise<T>((resolve, reject) => {
    const { signal, ...options } = settings ?? {};
    signal?.throwIfAborted();
    const { moves, ...texts } = { moves: "" as unknown, ...given };
    const isMove = (move?: Api.Move) => typeof move?.piece === "string" && typeof move.path === "string";
    if (Object.values(texts).some((text) => typeof text !== "string"))
      throw new TypeError("A puzzle or a board must be a string. For an object, use JSON.stringify.");
    if (typeof moves !== "string" && !(Array.isArray(moves) && moves.every(isMove)))
      throw new TypeError("The moves must be a string, or a list of { piece, path }.");
    for (const limit of ["time_limit", "memory_limit"] as const)
      if (options[limit] === Infinity) options[limit] = Number.MAX_VALUE; // JSON has no Infinity
    if (!started || python.peek().phase === "failed") startPython(new URL(".", here).href);
    started = true;
    signal?.addEventListener("abort", () => reject(signal.reason), { signal: own.signal });
    const stopWatching = effect(() => {
      if (python.value.phase === "failed")
        reject(new Error(`The solver could not start. ${failureText(python.value.failure)}`));
    });
    own.signal.addEventListener("abort", stopWatching);
    const request = { options, ...given, ...budget() } as Operations[Call][0];
    ask(name, request, { signal: own.signal }).then((result) => resolve(result as T), reject);
  }).finally(() => own.abort());
}

export const read: typeof Api.read = (text, options) => call("script_read", { text }, options);
export const solve: typeof Api.solve = (text, options) => call("script_solve", { text }, options);
export const hint: typeof Api.hint = (text, moves = [], options) =>
  call("script_hint", { text, moves }, options);
export const checkMove: typeof Api.checkMove = (before, after, options) =>
  call("script_check_move", { before, after }, options);
export const verify: typeof Api.verify = (text, moves, options) =>
  call("script_verify", { text, moves }, options);
