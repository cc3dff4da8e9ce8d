/** Each test has empty storage and new modules. Python is a list of questions, which the test answers. */
import "fake-indexeddb/auto";
import { signal } from "@preact/signals";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, vi } from "vitest";

vi.mock("../../web/src/python/client", () => ({
  python: signal({ phase: "ready" }),
  budget: (seconds) => ({ seconds, megabytes: 1 }),
  ask: (operation, request, { signal, onProgress } = {}) =>
    new Promise((resolve) => globalThis.asked.push({ operation, request, signal, onProgress, resolve })),
}));

beforeEach(() => {
  vi.resetModules();
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("asked", []);
  vi.stubGlobal("running", []);
  vi.stubGlobal(
    "BroadcastChannel",
    class {
      postMessage() {}
    },
  );
  localStorage.clear();
  sessionStorage.clear();
});

afterEach(() => {
  for (const stop of globalThis.running) stop();
  vi.useRealTimers();
  vi.restoreAllMocks();
});
