/** A pack as cards to print, with an answer key on a page of its own. */

import { useSignal } from "@preact/signals";
import { Board } from "../../board/Board";
import { sceneOf } from "../../board/sceneOf";
import { needsGoalBoard } from "../../model/goals";
import { extentOf, lengthwise, piecesOf } from "../../model/grid";
import { allOf, facts, plural, t } from "../../model/messages";
import { pieceName } from "../../model/pieceNames";
import { hasVehicles } from "../../model/presets";
import { isTiles } from "../../model/tiles";
import { shortTitle } from "../../model/titles";
import type { Draft, Move, Piece } from "../../model/types";
import { solutionText } from "../../model/words";
import type { Result } from "../../python/protocol";
import type { PackLevel } from "../../storage/packs";
import { Button, Checkbox, NumberField } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { chosenPack } from "./packs";
import { difficultyText, resultOf, useSolving } from "./solutions";

const AT_FIRST = 60;
const KEY_SECONDS = 10; // for each puzzle
const ARROWS: Record<string, string> = { U: "↑", D: "↓", L: "←", R: "→" };

const inArrows = (of: Draft, { piece, path }: Move) =>
  pieceName(of, piece) + path.replace(/(.)\1*/g, (run, direction) => `${ARROWS[direction]}${run.length}`);

function verdict(result: Result | null | undefined): string {
  if (result === undefined) return t("Solving…");
  if (result?.status === "unsolvable") return t("Unsolvable");
  if (!result || result.length === null) return t("No solution was found in time.");
  return solutionText(result.length, result.metric, result.status === "optimal");
}

function shapeName(of: Draft, piece: Piece, count: number): string {
  const cells = piece.shape.length;
  const [short = 0, long = 0] = extentOf(piece).sort((a, b) => a - b);
  if (hasVehicles(of) && lengthwise(piece).length && cells === 2)
    return plural("{count} car", "{count} cars", count);
  if (hasVehicles(of) && lengthwise(piece).length && cells === 3)
    return plural("{count} truck", "{count} trucks", count);
  if (cells === short * long) return t("{count} of {short}×{long}", { count, short, long });
  return t("{count} of {cells} cells", { count, cells });
}

/** What to take out of the box, the largest first. Tiles need them all. */
function piecesNeeded(of: Draft): string {
  const byShape = new Map<string, Piece[]>();
  for (const piece of piecesOf(of.start).sort((a, b) => b.shape.length - a.shape.length)) {
    const shape = shapeName(of, piece, 1);
    byShape.set(shape, [...(byShape.get(shape) ?? []), piece]);
  }
  const parts = [...byShape.values()].flatMap(([first, ...others]) =>
    first ? shapeName(of, first, others.length + 1) : [],
  );
  return isTiles(of) ? "" : t("Pieces: {pieces}", { pieces: allOf(parts) });
}

interface Props {
  levels: PackLevel[];
  first: number;
}

function Card({ level, number, isGraded }: { level: PackLevel; number: number; isGraded: boolean }) {
  const title = shortTitle(level.draft.name);
  return (
    <li>
      {/* A title that only repeats the card's number is left out. */}
      <b>{number}</b>{" "}
      <small>{facts(!title.endsWith(` ${number}`) && title, isGraded && difficultyText(level))}</small>
      <Board scene={sceneOf(level.draft)} title={t("Card {number}", { number })} />
      {needsGoalBoard(level.draft) && (
        <figure>
          <figcaption>{t("Goal")}</figcaption>
          <Board scene={sceneOf(level.draft, "goal")} title={t("The goal of card {number}", { number })} />
        </figure>
      )}
      <small class="needs">{piecesNeeded(level.draft)}</small>
    </li>
  );
}

function Cards({ levels, first }: Props) {
  // One card without a difficulty would give away that it is unsolvable.
  const isGraded = levels.every((level) => difficultyText(level));
  return (
    <ol class="cards">
      {levels.map((level, index) => (
        <Card key={first + index} level={level} number={first + index} isGraded={isGraded} />
      ))}
    </ol>
  );
}

function AnswerKey({ levels, first }: Props) {
  return (
    <section class="answer-key">
      <h3>{t("Answer key")}</h3>
      <p class="note">{t("Each move is a piece, then the way it goes and by how many cells.")}</p>
      <ol>
        {levels.map((level, index) => (
          <li key={first + index}>
            <b>{`${first + index}. ${verdict(resultOf(level, KEY_SECONDS))}`}</b>
            <p>
              {resultOf(level, KEY_SECONDS)
                ?.moves.map((move) => inArrows(level.draft, move))
                .join(", ")}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}

function PrintButton({ levels }: Pick<Props, "levels">) {
  const left = useSolving(levels, KEY_SECONDS);
  return (
    <Button
      label={left ? t("Solving: {count} to go", { count: left }) : t("Print")}
      look="primary"
      disabled={left > 0}
      onClick={() => print()}
    />
  );
}

export function CardsDialog() {
  const all = chosenPack.value?.levels ?? [];
  const from = useSignal("1");
  const to = useSignal(String(Math.min(all.length, AT_FIRST)));
  const hasKey = useSignal(true);
  const first = Math.max(1, Math.trunc(Number(from.value)));
  const levels = all.slice(first - 1, Math.max(0, Number(to.value)));
  return (
    <Dialog title={chosenPack.value?.name ?? t("Print cards")}>
      <div class="row choosing">
        <NumberField label={t("First card")} value={from.value} onInput={(text) => (from.value = text)} />
        <NumberField label={t("Last card")} value={to.value} onInput={(text) => (to.value = text)} />
        <Checkbox
          label={t("With an answer key")}
          checked={hasKey.value}
          onChange={(on) => (hasKey.value = on)}
        />
        {levels.length > 0 && <PrintButton levels={hasKey.value ? levels : []} />}
      </div>
      {!levels.length && (
        <p role="alert">
          {t("No card is in that range. They run from 1 to {count}.", { count: all.length })}
        </p>
      )}
      <Cards levels={levels} first={first} />
      {hasKey.value && levels.length > 0 && <AnswerKey levels={levels} first={first} />}
    </Dialog>
  );
}
