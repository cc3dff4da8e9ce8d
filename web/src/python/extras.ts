/** Libraries that few visits need. Each is fetched when it is first wanted, and kept for use offline. */

import type { PyodideAPI } from "pyodide";
import type { Extra } from "./protocol";

type Report = (share: number) => void;

declare const RUNTIME: { extras: Record<Extra, { path: string; size: number }> };

// A download that is silent for this long has failed.
const PATIENCE_MS = 30_000;

async function download(url: string, size: number, report: Report): Promise<Blob> {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), PATIENCE_MS);
  const parts: BlobPart[] = [];
  let [timer, loaded] = [watch(), 0];
  report(0);
  try {
    const response = await fetch(url, { signal: stalled.signal });
    const reader = response.ok ? response.body?.getReader() : undefined;
    for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
      clearTimeout(timer);
      timer = watch();
      parts.push(part.value);
      loaded += part.value.length;
      report(loaded / size);
    }
  } finally {
    clearTimeout(timer);
  }
  if (loaded !== size) throw new Error(`${url} is missing or damaged`);
  return new Blob(parts);
}

/** Not left to the service worker, which may not be in charge yet on a first visit. */
async function keptOrDownloaded(name: Extra, base: string, report: Report): Promise<Blob> {
  const { path, size } = RUNTIME.extras[name];
  const url = new URL(path, base).href;
  const cache = await self.caches?.open(`slidewise-${name}-${new URL(".", base)}`).catch(() => undefined);
  const kept = await cache
    ?.match(url)
    .then((response) => response?.blob())
    .catch(() => undefined);
  if (kept?.size === size) return kept;
  const archive = await download(url, size, report);
  try {
    for (const older of (await cache?.keys()) ?? []) await cache?.delete(older);
    await cache?.put(url, new Response(archive));
  } catch {} // with no room for it, it is fetched again next time
  return archive;
}

export async function install(name: Extra, pyodide: PyodideAPI, base: string, report: Report) {
  const archive = await keptOrDownloaded(name, base, report);
  // Beside our own package, since NumPy brings that one's reader of pictures with it.
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(await archive.arrayBuffer(), "wheel", { extractDir });
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}
