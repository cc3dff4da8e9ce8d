/** A board for other people's pages. */

import { effect } from "@preact/signals";
import { render } from "preact";
import { languageOfLink, matchLanguage, speak } from "../language/languages";
import { fromJson, fromPlainJson } from "../model/draft";
import { exitAhead, piecesOf } from "../model/grid";
import type { PuzzleLink } from "../model/links";
import { DamagedLink, fieldsOf, readPuzzleLink } from "../model/links";
import { t } from "../model/messages";
import type { Draft } from "../model/types";
import { SIDE_KEYS } from "../model/words";
import { ask, python, Refusal, startPython } from "../python/client";
import { expectExit } from "../python/exits";
import { Embedded, FullPage, Loading } from "./Embedded";
import { EmbeddedPuzzle } from "./puzzle";
import { surviveRedeployment } from "./redeployment";
import "../ui/base.css";
import "../ui/controls.css";
import "../board/board.css";
import "./embed.css";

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
  const direction = (["U", "D", "L", "R"] as const).find((each) => SIDE_KEYS[each] === side);
  const exit = exitAhead(piecesOf(draft.goal)[0], direction);
  if (exit && exit.direction === direction) expectExit(draft, exit);
}

function showBoard(draft: Draft, link: PuzzleLink): void {
  const puzzle = new EmbeddedPuzzle(draft, link);
  puzzle.start();
  surviveRedeployment(puzzle);
  // A finger scrolls the page round the frame, unless it is on a piece.
  const holdPiece = (event: TouchEvent) =>
    (event.target as Element).closest(".playable .piece") && event.preventDefault();
  addEventListener("touchstart", holdPiece, { passive: false });
  render(<Embedded puzzle={puzzle} />, document.body);
}

function showReading(): void {
  if (python.value.phase === "failed") refuse(t("The solver could not start."));
  else
    render(
      <p role="status" class="trouble">
        {t("Reading the link…")} <Loading />
      </p>,
      document.body,
    );
}

/** Only Python reads a puzzle that is not in our JSON. Any question about it is left to the full page. */
async function readAndShow(link: PuzzleLink): Promise<void> {
  startPython();
  const { readings, more } = await ask("read", { source: { text: link.text } }).finally(effect(showReading));
  const [problem] = readings[0]?.problems ?? [];
  const draft = fromJson(readings[0]?.puzzle);
  if (more) refuse(t("This link holds more than one puzzle."));
  else if (problem || !draft) refuse(problem?.message ?? t("This link holds no puzzle."));
  else showBoard(draft, link);
}

async function main(): Promise<void> {
  addEventListener("hashchange", () => location.reload());
  await speak(matchLanguage(languageOfLink(), ...navigator.languages) ?? "en");
  document.title = t("A sliding-block puzzle");
  const fields = fieldsOf(location.hash);
  const link = readPuzzleLink(fields);
  const draft = fromPlainJson(link.text);
  if (draft) {
    drawExit(draft, fields.get("exit"));
    showBoard(draft, link);
  } else if (link.text) await readAndShow(link);
  else refuse(t("This link holds no puzzle."));
}

main().catch((error) => {
  if (!(error instanceof DamagedLink || error instanceof Refusal)) throw error;
  refuse(error.message);
});
