/** Keys, pasting and dropping that work anywhere on the page, and the sheet that lists the keys. */
import { show, solve } from "../state/address";
import { nextHint } from "../state/coach";
import { hidden } from "../state/desk";
import { dialog, opener } from "../state/dialogs";
import { editor } from "../state/editing";
import { redoMove, restart, undoMove } from "../state/game";
import { entry } from "../state/intake";
import { looking, playback } from "../state/line";
import { moveEditor } from "../state/moveCheck";
import { verifyPlayback, verifyTyped } from "../state/verification";
import { PUZZLE_VIEWS, view } from "../state/view";
import { Dialog } from "./Dialog";
import { receiveFiles } from "./PictureEntry";
import { addSolutionFiles } from "./SolutionCheck";

const SHEET: Record<string, [keys: string, effect: string][]> = {
  Anywhere: [
    ["S", "Find a shortest solution"],
    ["P, E, A", "Play, edit or analyse"],
    ["O", "Enter a puzzle"],
    ["Ctrl+Z, Ctrl+Y", "Undo and redo"],
    ["?", "This sheet"],
  ],
  Playing: [
    ["Tab", "Go to the next piece"],
    ["Arrows", "Move that piece"],
    ["H", "A hint: the idea, the piece, its move, then making it"],
    ["0", "Restart"],
  ],
  "Watching a solution": [
    ["Space", "Play or pause"],
    ["Left, Right", "Step back or forward"],
    ["Home, End", "Go to the start or the end"],
  ],
  "Editing, on a board": [
    ["Arrows", "Move the cursor"],
    ["Enter", "Pick up a piece or begin a new one; Enter again ends"],
    ["Escape", "Put it back"],
    ["R, Delete", "Turn or remove the piece"],
  ],
};

export function ShortcutsDialog() {
  return (
    <Dialog title="Keyboard shortcuts">
      <div class="shortcuts">
        {Object.entries(SHEET).map(([heading, rows]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <dl>
              {rows.map(([keys, effect]) => (
                <div key={keys}>
                  <dt>
                    {keys.split(", ").map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dt>
                  <dd>{effect}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

const within = (event: Event, selector: string) =>
  event.target instanceof Element && event.target.closest(selector);
const TEXT_FIELDS = "textarea, select, input:not([type=radio], [type=checkbox], [type=range])";

function undoKeys(): Record<string, () => void> {
  const editing = { edit: editor, check: moveEditor }[view.value as string];
  if (editing) return { z: editing.undo, y: editing.redo };
  if (view.value !== "play") return {};
  return looking.value
    ? { z: () => playback.step(-1), y: () => playback.step(1) }
    : { z: undoMove, y: redoMove };
}

function plainKeys(event: KeyboardEvent): Record<string, () => void> {
  const keys: Record<string, () => void> = {
    "?": opener("shortcuts"),
    o: opener("entry"),
    p: () => show("play"),
  };
  if (!hidden.value) Object.assign(keys, { e: () => show("edit"), a: () => show("analyse") });
  if (PUZZLE_VIEWS.includes(view.value)) keys.s = solve;
  if (view.value === "play" && !looking.value) Object.assign(keys, { h: nextHint, 0: restart });
  const line = { play: playback, verify: verifyPlayback }[view.value as string];
  if (line?.moves.value.length && !within(event, looking.value ? "input" : "input, [role=application]")) {
    Object.assign(keys, {
      arrowleft: () => line.step(-1),
      arrowright: () => line.step(1),
      home: () => line.jump(0),
      end: () => line.jump(line.moves.value.length),
    });
    // The focus is still on Solve while its answer plays.
    const onSolve = looking.value && within(event, ".outcome > button");
    if (onSolve || !within(event, "button, a, summary")) keys[" "] = line.toggle;
  }
  return keys;
}

function onKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || dialog.value || within(event, TEXT_FIELDS)) return;
  const key = event.key.toLowerCase();
  const held = event.ctrlKey || event.metaKey;
  const action = held ? undoKeys()[key === "z" && event.shiftKey ? "y" : key] : plainKeys(event)[key];
  if (!action) return;
  event.preventDefault();
  action();
}

function takeTextFiles(files: File[]): void {
  if (view.value === "verify" && !dialog.value) addSolutionFiles(files);
  else {
    dialog.value = "entry";
    entry.takeFiles(files);
  }
}

function receive(event: Event, data: DataTransfer | null): void {
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain")];
  const useFiles = files.length > 0 && (event.type === "drop" || !text);
  if (!useFiles && (!text || within(event, TEXT_FIELDS))) return;
  event.preventDefault();
  if (useFiles) receiveFiles(files, takeTextFiles);
  else if (view.value === "verify" && !dialog.value) verifyTyped(text);
  else {
    dialog.value = "entry";
    entry.replace(text ?? "");
  }
}

export function listenForInput(): void {
  addEventListener("keydown", onKey);
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
}
