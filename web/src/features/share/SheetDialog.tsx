/** The puzzle, and its solution as small diagrams, to print. */

import { Board } from "../../board/Board";
import { Arrow } from "../../board/marks";
import { sceneOf } from "../../board/sceneOf";
import { draft } from "../../document/store";
import { needsGoalBoard } from "../../model/goals";
import { facts, t } from "../../model/messages";
import { moveText } from "../../model/pieceNames";
import { titleOf } from "../../model/titles";
import type { GridName, Move } from "../../model/types";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { explanation, player } from "../play";
import { solutionCaption } from "./solution";

const sceneAfter = (moves: Move[]) =>
  sceneOf(draft.value, "start", [...(player.searchStart.value ?? []), ...moves]);

function SolutionSheet({ moves }: { moves: Move[] }) {
  const { stages = [], reasons = [] } = explanation.value ?? {};
  return (
    <>
      {stages.length > 1 && (
        <ol class="sheet stages" aria-label={t("Stages")}>
          {stages.map(({ end, message }, at) => (
            <li key={end}>
              <Board
                scene={sceneAfter(moves.slice(0, end))}
                title={t("The end of stage {number}", { number: at + 1 })}
              />
              <b>{message}</b>{" "}
              <small>
                {t("Moves {first} to {last}", { first: (stages[at - 1]?.end ?? 0) + 1, last: end })}
              </small>
            </li>
          ))}
        </ol>
      )}
      <ol class="sheet" aria-label={t("Moves")}>
        {[...moves, null].map((move, index) => {
          const scene = sceneAfter(moves.slice(0, index));
          const piece = scene.pieces.find((each) => each.label === move?.piece);
          return (
            <li key={index}>
              <Board scene={scene} title={t("Position {number}", { number: index })}>
                {piece && move && <Arrow piece={piece} path={move.path} />}
              </Board>
              {move ? `${index + 1}. ${moveText(draft.value, move)}` : t("Goal")}{" "}
              <small>{reasons[index]?.message}</small>
            </li>
          );
        })}
      </ol>
    </>
  );
}

function PuzzleSheet() {
  const sides: [GridName, string][] = [["start", t("Start")]];
  if (needsGoalBoard(draft.value)) sides.push(["goal", t("Goal")]);
  return (
    <ul class="sheet large">
      {sides.map(([side, title]) => (
        <li key={side}>
          <Board scene={sceneOf(draft.value, side)} title={title} />
          {title}
        </li>
      ))}
    </ul>
  );
}

export function SheetDialog() {
  const moves = player.solution.value;
  return (
    <Dialog title={facts(titleOf(draft.value), moves && solutionCaption())}>
      <Button label={t("Print")} look="primary" onClick={() => print()} />
      {moves ? <SolutionSheet moves={moves} /> : <PuzzleSheet />}
    </Dialog>
  );
}
