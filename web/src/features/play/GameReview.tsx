/** After a game: the distance over time, and each mistake with the better move. */

import { draft, metric } from "../../document/store";
import { facts, plural, t } from "../../model/messages";
import { moveText } from "../../model/pieceNames";
import type { Move } from "../../model/types";
import { lengthText } from "../../model/words";
import type { Mistake } from "../../python/protocol";
import { Button } from "../../ui/controls";
import { reviewer, survey } from "./coach";
import { countedMoves, player } from "./play";

const WIDTH = 320;
const HEIGHT = 90;
const MARGIN = 10;

function Course({ distances, mistakes }: { distances: number[]; mistakes: number[] }) {
  const most = distances.reduce((a, b) => Math.max(a, b), 1);
  const x = (index: number) => MARGIN + (index * (WIDTH - 2 * MARGIN)) / (distances.length - 1);
  const y = (index: number) => HEIGHT - MARGIN - ((distances[index] ?? 0) * (HEIGHT - 2 * MARGIN)) / most;
  const summary = plural(
    "From {first} to go, down to 0, with {count} mistake.",
    "From {first} to go, down to 0, with {count} mistakes.",
    mistakes.length,
    { first: distances[0] ?? 0 },
  );
  return (
    <figure>
      <figcaption class="caption">{t("How far the goal was, move by move")}</figcaption>
      <svg class="chart course" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={summary}>
        <line x1={0} x2={WIDTH} y1={HEIGHT - MARGIN} y2={HEIGHT - MARGIN} />
        <polyline points={distances.map((_, index) => `${x(index)},${y(index)}`).join(" ")} />
        {mistakes.map((index) => (
          <circle key={index} cx={x(index + 1)} cy={y(index + 1)} r="4" />
        ))}
      </svg>
    </figure>
  );
}

function lessonOf({ kind, better }: Mistake): string {
  const move = moveText(draft.value, better);
  if (kind === "short") return t("It stopped short. Go all the way: {move}", { move });
  return kind === "far"
    ? t("It went too far. This is enough: {move}", { move })
    : t("Better: {move}", { move });
}

function tryAgain(counted: Move[], { index, better }: Mistake): void {
  player.send({ type: "rewind", counted, made: index, suggestion: better });
  const pieces = document.querySelectorAll<SVGGElement>(".playable [data-piece]");
  [...pieces].find((piece) => piece.dataset.piece === better.piece)?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

export function GameReview() {
  const [mistakes, distances, moves] = [
    reviewer.result.value?.mistakes,
    survey.result.value?.distances,
    countedMoves.value,
  ];
  if (!mistakes?.length || !distances || !moves) return null;
  return (
    <section class="card stack">
      <h2>{t("Where you could have been quicker")}</h2>
      <Course distances={distances.map(Number)} mistakes={mistakes.map(({ index }) => index)} />
      <ol class="mistakes">
        {mistakes.map((mistake) => (
          <li key={mistake.index} class="row">
            <p class="grow">
              <b>
                {`${mistake.index + 1}. ${moveText(draft.value, moves[mistake.index] ?? mistake.better)}`}{" "}
              </b>
              <span class="mark further">+{lengthText(mistake.lost, metric.value)} </span>
              <small>{facts(lessonOf(mistake), mistake.reason)}</small>
            </p>
            <Button label={t("Try again")} onClick={() => tryAgain(moves, mistake)} />
          </li>
        ))}
      </ol>
    </section>
  );
}
