/**
 * WebKit before version 26 accepts WebAssembly with garbage-collected types, and then may crash the tab
 * (python/cpython#130418, WebKit bugs 293113 and 295799). Pyodide has two such modules, and falls back to
 * JavaScript for each if it fails to compile. So on those versions they are made to fail.
 */

const FIRST_SOUND_VERSION = 26;
// Each of the two modules exports one of these.
const GC_EXPORTS = /trampoline_call|JsvError_Check/;
const LARGEST_GC_MODULE = 10_000;

/** Every browser on iOS is WebKit. Safari tells its own version, and the others that of iOS. */
export function hasFaultyWasmGc(userAgent: string): boolean {
  if (!/AppleWebKit/.test(userAgent) || /Chrome\//.test(userAgent)) return false;
  const version = userAgent.match(/Version\/(\d+)/) ?? userAgent.match(/ OS (\d+)_/);
  return Number(version?.[1] ?? 0) < FIRST_SOUND_VERSION;
}

function refuseGc(bytes: BufferSource): BufferSource {
  if (bytes.byteLength < LARGEST_GC_MODULE && GC_EXPORTS.test(new TextDecoder().decode(bytes)))
    throw new WebAssembly.CompileError("Garbage-collected types are not safe in this browser.");
  return bytes;
}

/** Gives the function that undoes it. */
export function disableWasmGc(): () => void {
  const { Module, compile } = WebAssembly;
  Object.assign(WebAssembly, {
    Module: new Proxy(Module, { construct: (_, [bytes]) => new Module(refuseGc(bytes)) }),
    compile: async (bytes: BufferSource) => compile(refuseGc(bytes)),
  });
  return () => Object.assign(WebAssembly, { Module, compile });
}
