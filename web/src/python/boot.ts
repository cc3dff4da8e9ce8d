/** Starts Pyodide inside the worker and installs our wheel. */

import type { PyodideAPI } from "pyodide";
import type { Failure } from "./failures";
import { disableWasmGc, hasFaultyWasmGc } from "./wasmGc";

declare const RUNTIME: {
  folder: string;
  wheels: { slidewise: string; libraries: string[] };
  sizes: Record<string, number>;
};

export class BootError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.cause);
  }
}

const WASM_TYPE = "application/wasm";
const FETCHED = Object.entries(RUNTIME.sizes).filter(([name]) => !name.endsWith(".mjs"));
const TOTAL_BYTES = FETCHED.reduce((sum, [, size]) => sum + size, 0);

/** Pyodide hangs on a bad response instead of failing, so every download of its own is watched too. */
function watchDownloads(report: (share: number) => void, fail: (error: Error) => void): () => void {
  const plainFetch = self.fetch.bind(self);
  let loaded = 0;

  async function count(name: string, response: Response): Promise<void> {
    const reader = response.body?.getReader();
    let size = 0;
    for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
      size += part.value.length;
      loaded += part.value.length;
      report(loaded / TOTAL_BYTES);
    }
    if (size !== RUNTIME.sizes[name]) throw new BootError({ cause: "damaged", file: name });
  }

  self.fetch = async (input, init) => {
    const name = String(input).split("/").pop() ?? "";
    try {
      const response = await plainFetch(input, init).catch(() => {
        throw new BootError({ cause: "unreachable", file: name });
      });
      if (!response.ok) throw new BootError({ cause: "refused", file: name, status: response.status });
      count(name, response.clone()).catch(fail);
      const mislabelled = name.endsWith(".wasm") && response.headers.get("Content-Type") !== WASM_TYPE;
      return mislabelled ? new Response(response.body, { headers: { "Content-Type": WASM_TYPE } }) : response;
    } catch (error) {
      fail(error as Error);
      return new Promise(() => {}); // the page ends this worker
    }
  };

  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const started = instantiate(source, imports);
    started.catch(fail);
    return started;
  };
  return () => {
    self.fetch = plainFetch;
    WebAssembly.instantiateStreaming = instantiate;
  };
}

async function load(folder: string): Promise<PyodideAPI> {
  const download = async (name: string) => new Uint8Array(await (await fetch(folder + name)).arrayBuffer());
  const { slidewise, libraries } = RUNTIME.wheels;
  const started = import(/* @vite-ignore */ `${folder}pyodide.mjs`).then(
    ({ loadPyodide }): Promise<PyodideAPI> => loadPyodide({ indexURL: folder }),
  );
  const [pyodide, wheel, ...others] = await Promise.all([
    started,
    download(slidewise),
    ...libraries.map(download),
  ]);
  for (const library of others) pyodide.unpackArchive(library, "wheel");
  pyodide.FS.writeFile(`/tmp/${slidewise}`, wheel);
  await pyodide.runPythonAsync(
    `import micropip; await micropip.install("emfs:/tmp/${slidewise}", deps=False)`,
  );
  return pyodide;
}

export function boot(base: string, report: (share: number) => void): Promise<PyodideAPI> {
  return new Promise((resolve, reject) => {
    if (typeof WebAssembly === "undefined") throw new BootError({ cause: "no-webassembly" });
    const stopWatching = watchDownloads(report, reject);
    const restoreWasmGc = hasFaultyWasmGc(navigator.userAgent) ? disableWasmGc() : undefined;
    load(new URL(RUNTIME.folder, base).href)
      .finally(stopWatching)
      .finally(restoreWasmGc)
      .then(resolve, reject);
  });
}
