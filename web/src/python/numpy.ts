/** NumPy, which only pictures need. It is fetched with the first one, and kept for use offline. */
import type { PyodideAPI } from "pyodide";

declare const RUNTIME: { numpy: { path: string; size: number } };

const { path, size } = RUNTIME.numpy;
// A download that is silent for this long has failed.
const PATIENCE_MS = 30_000;

async function download(url: string, report: (share: number) => void): Promise<Blob> {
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
async function keptOrDownloaded(base: string, report: (share: number) => void): Promise<Blob> {
  const url = new URL(path, base).href;
  const cache = await self.caches?.open(`slidewise-numpy-${new URL(".", base)}`).catch(() => undefined);
  const kept = await cache
    ?.match(url)
    .then((response) => response?.blob())
    .catch(() => undefined);
  if (kept?.size === size) return kept;
  const archive = await download(url, report);
  try {
    for (const older of (await cache?.keys()) ?? []) await cache?.delete(older);
    await cache?.put(url, new Response(archive));
  } catch {} // with no room for it, it is fetched again next time
  return archive;
}

export async function installNumpy(pyodide: PyodideAPI, base: string, report: (share: number) => void) {
  const archive = await keptOrDownloaded(base, report);
  pyodide.unpackArchive(await archive.arrayBuffer(), "wheel");
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}
