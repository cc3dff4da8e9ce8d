/** Files in and out, and the clipboard. */
import type { Content } from "../python/protocol";
import { notify } from "../state/notices";

// More than Python reads as one document, so that it is Python that states the limit.
const MOST_BYTES = 4_100_000;

export async function contentOf(file: File): Promise<Content> {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192)
    binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return { name: file.name, base64: btoa(binary) };
}

export function download(name: string, extension: string, content: string | Blob, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "puzzle"}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify("Copied.");
  } catch {
    notify("The browser would not copy it. Select the text and copy it yourself.");
  }
}
