/** Text and files can be pasted or dropped anywhere. Under Check a solution they are answers, and elsewhere puzzles. */

import { view } from "../document/navigation";
import { addAnswerFiles, checkTypedMoves } from "../features/check";
import { entry } from "../features/import";
import { receiveFiles } from "../features/picture";
import { dialog, openDialog } from "../ui/dialogs";
import { isTyping } from "../ui/keys";

const wantsAnswers = () => view.value === "verify" && !dialog.value;

function takeFiles(files: File[]): void {
  if (wantsAnswers()) addAnswerFiles(files);
  else {
    openDialog("entry");
    entry.takeFiles(files);
  }
}

function takeText(text: string): void {
  if (wantsAnswers()) checkTypedMoves(text);
  else {
    openDialog("entry");
    entry.replace(text);
  }
}

function receive(event: Event, data: DataTransfer | null): void {
  const files = [...(data?.files ?? [])];
  const text = data?.getData("text/plain");
  if (files.length && (event.type === "drop" || !text)) {
    event.preventDefault();
    receiveFiles(files, takeFiles);
  } else if (text && !isTyping(event)) {
    event.preventDefault();
    takeText(text);
  }
}

export function acceptPastesAndDrops(): void {
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
}
