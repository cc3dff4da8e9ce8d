/** Text or files on their way to becoming the open puzzle. */
import { batch, signal } from "@preact/signals";
import { contentOf } from "../keep/files";
import type { Content, ReadOptions } from "../python/protocol";
import { Task } from "../python/task";

export const PAGE_SIZE = 24;

export const importReader = new Task("read");
export const importText = signal("");
export const importGoal = signal("");
export const importFile = signal<Content | null>(null);
export const importOptions = signal<ReadOptions>({});
export const importSkip = signal(0);

export async function readImport(options = importOptions.value, skip = 0) {
  batch(() => {
    importOptions.value = options;
    importSkip.value = skip;
  });
  const source = importFile.value ?? { text: importText.value };
  const goal = importGoal.value.trim() ? { text: importGoal.value } : undefined;
  const result = await importReader.run({ source, goal, options, skip, count: PAGE_SIZE });
  if ("base64" in source) importText.value = result?.text ?? "";
  return result;
}

export function importTyped(text: string) {
  batch(() => {
    importText.value = text;
    // An edited file keeps its name, which may give the board's size.
    importFile.value = text && importFile.value ? { name: importFile.value.name, text } : null;
  });
  return readImport({});
}

/** Of two files, the one whose name says "goal", or else the shorter, is the other's goal. */
export async function importFiles(files: File[]): Promise<void> {
  const rank = (file: File) => (/goal/i.test(file.name) ? -1 : file.size);
  const [puzzle, goal] = files.toSorted((a, b) => rank(b) - rank(a));
  if (!puzzle) return;
  const goalText = goal && (await importReader.run({ source: await contentOf(goal) }))?.text;
  const content = await contentOf(puzzle);
  batch(() => {
    importReader.clear();
    importFile.value = content;
    importGoal.value = goalText ?? "";
  });
  await readImport({});
}

export function clearImport(): void {
  batch(() => {
    importReader.clear();
    importText.value = importGoal.value = "";
    importFile.value = null;
  });
}
