/** A board for other people's pages. */
import { effect } from "@preact/signals";
import { render } from "preact";
import { fromJson, fromPlainJson } from "../model/draft";
import { exitAhead, piecesOf } from "../model/grid";
import { DamagedLink, fieldsOf, type PuzzleLink, readPuzzleLink } from "../model/links";
import type { Draft } from "../model/types";
import { SIDES } from "../model/words";
import { ask, python, startPython } from "../python/client";
import { expectExit } from "../python/exits";
import { Embedded, FullPage, Loading } from "./Embedded";
import { tableFor } from "./table";
import "../styles/base.css";
import "../styles/controls.css";
import "../styles/board.css";
import "./embed.css";

const NO_PUZZLE = "This link holds no puzzle.";

function refuse(words: string): void {
  render(
    <p role="alert" class="trouble">
      {words} <FullPage />
    </p>,
    document.body,
  );
}

/** Share's code names the exit's side, so that it can be drawn before Python has said. */
function drawExit(draft: Draft, side?: string): void {
  const direction = (["U", "D", "L", "R"] as const).find((each) => SIDES[each] === side);
  const exit = exitAhead(piecesOf(draft.goal)[0], direction);
  if (exit && exit.direction === direction) expectExit(draft, exit);
}

function show(draft: Draft, link: PuzzleLink): void {
  const table = tableFor(draft, link);
  // A finger scrolls the page round the frame, unless it is on a piece that can be moved.
  const holdPiece = (event: TouchEvent) =>
    python.value.phase === "ready" &&
    (event.target as Element).closest(".playable .piece") &&
    event.preventDefault();
  addEventListener("touchstart", holdPiece, { passive: false });
  render(<Embedded table={table} draft={draft} hidden={link.hidden} />, document.body);
}

/** Only Python reads a puzzle that is not in our JSON. Any question about it is left to the full page. */
async function readAndShow(link: PuzzleLink): Promise<void> {
  startPython();
  const stopTelling = effect(() =>
    python.value.phase === "failed"
      ? refuse("The solver, which must read this link, could not start.")
      : render(
          <p role="status" class="trouble">
            Reading the puzzle… <Loading />
          </p>,
          document.body,
        ),
  );
  const { readings, more } = await ask("read", { source: { text: link.text } }).finally(stopTelling);
  const [problem] = readings[0]?.problems ?? [];
  const draft = fromJson(readings[0]?.puzzle);
  if (more) refuse("This link holds more than one puzzle.");
  else if (problem || !draft) refuse(problem?.message ?? NO_PUZZLE);
  else show(draft, link);
}

try {
  const fields = fieldsOf(location.hash);
  const link = readPuzzleLink(fields);
  const draft = fromPlainJson(link.text);
  if (draft) {
    drawExit(draft, fields.get("exit"));
    show(draft, link);
  } else if (link.text) readAndShow(link).catch((error) => refuse(error.message));
  else refuse(NO_PUZZLE);
} catch (error) {
  if (!(error instanceof DamagedLink)) throw error;
  refuse(`This link is damaged: ${error.message}.`);
}
addEventListener("hashchange", () => location.reload());
