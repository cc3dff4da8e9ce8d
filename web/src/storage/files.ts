/** Files in and out, and the clipboard. */

import { t } from "../model/messages";
import type { Content } from "../python/protocol";
import { notify } from "../ui/notices";

// More than Python reads as one document, so that it is Python that states the limit.
const MOST_BYTES = 4_100_000;

// PNG, JPEG, GIF, WebP, and HEIC or AVIF.
const PICTURE_SIGNATURE = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|avi|mif))/s;

export function base64Of(bytes: Uint8Array): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192)
    binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary);
}

const firstBytes = async (file: File, count: number) =>
  new Uint8Array(await file.slice(0, count).arrayBuffer());

export async function contentOf(file: File): Promise<Content> {
  return { name: file.name, base64: base64Of(await firstBytes(file, MOST_BYTES)) };
}

export const tellOfUnopenedFile = () =>
  notify(t("That could not be opened. It may be a folder, or a file that has moved."));

export async function isPicture(file: File): Promise<boolean> {
  const head = await firstBytes(file, 12).catch(() => []);
  return file.type.startsWith("image/") || PICTURE_SIGNATURE.test(String.fromCharCode(...head));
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
    notify(t("Copied."));
  } catch {
    notify(t("The browser would not copy it. Select the text and copy it yourself."));
  }
}
