/** Only the puzzle, its count and its controls. */
import { Board } from "../board/Board";
import { routesFrom } from "../board/follow";
import { Arrow } from "../board/marks";
import { PlayBoard } from "../board/PlayBoard";
import { needsGoalBoard, sceneWith } from "../board/scene";
import { isTiles } from "../model/tiles";
import type { Draft } from "../model/types";
import { counted } from "../model/words";
import { python } from "../python/client";
import { exitOf } from "../python/exits";
import { Button } from "../widgets/controls";
import { PlayButtons } from "../widgets/PlayButtons";
import type { Table } from "./table";

export const FullPage = () => (
  <a href={`./${location.hash}`} target="_blank" rel="noopener" title="Open in Slidewise">
    Slidewise
  </a>
);

export function Loading() {
  const state = python.value;
  return state.phase === "loading" ? <progress aria-label="Loading the solver" value={state.share} /> : null;
}

const isSearching = ({ asked, solver }: Table) =>
  asked.value && solver.running.value && python.value.phase !== "failed";

function standing(table: Table, { metric }: Draft): [words: string, status?: string] {
  const [{ playback, referee, solver }, state] = [table, python.value];
  const [said, result, error] = [
    referee.result.value,
    solver.result.value,
    referee.error.value ?? (table.asked.value && solver.error.value),
  ];
  if (table.started.value && state.phase === "failed") return ["The solver could not start.", "error"];
  if (table.started.value && state.phase === "loading") return ["Loading the solver…"];
  if (error) return [error.message, "error"];
  if (playback.line.value) {
    const place = `${playback.index.value} of ${counted(playback.moves.value.length, metric)}`;
    return table.isProved.value ? [`${place}, proved shortest`, "optimal"] : [place];
  }
  if (isSearching(table)) return ["Searching…"];
  if (table.asked.value && result && !result.length) return [result.message, result.status];
  const count = counted(said?.counted.length ?? table.played.value.length, metric);
  if (said?.solved) return [`Solved in ${count}`];
  return [table.isSentWrong.value ? `${count}. The link's solution is wrong.` : count];
}

/** The last button keeps its key through all its names, and so keeps the focus. */
function Controls({ table, hidden }: { table: Table; hidden: boolean }) {
  const { playback, played } = table;
  if (playback.line.value)
    return (
      <>
        <PlayButtons playback={playback} />
        <Button
          label="Next"
          icon="forward"
          words="never"
          disabled={!playback.next.value}
          onClick={() => playback.step(1)}
        />
        <Button
          key="last"
          label="Try it"
          onClick={() => {
            playback.close();
            table.start();
          }}
        />
      </>
    );
  const back = (count: number) => () => {
    table.start();
    table.play(played.value.slice(0, count));
  };
  return (
    <>
      <Button label="Undo" icon="undo" words="never" disabled={!played.value.length} onClick={back(-1)} />
      <Button
        label="Restart"
        icon="restart"
        words="never"
        disabled={!played.value.length}
        onClick={back(0)}
      />
      {!hidden &&
        (isSearching(table) ? (
          <Button key="last" label="Cancel" onClick={() => (table.asked.value = false)} />
        ) : (
          <Button key="last" label="Solve" look="primary" onClick={table.solve} />
        ))}
    </>
  );
}

export function Embedded({ table, draft, hidden }: { table: Table; draft: Draft; hidden: boolean }) {
  const [{ playback, referee }, exit] = [table, exitOf(draft)];
  const [scene, said] = [sceneWith(exit, draft, "start", table.shown.value), referee.result.value];
  const next = playback.playing.value ? undefined : playback.next.value;
  const piece = scene.pieces.find(({ label }) => label === next?.piece);
  const [words, status] = standing(table, draft);
  const phase = table.started.value ? python.value.phase : "unasked";
  return (
    <main class="embedded" data-python={phase} aria-label={draft.name || "Puzzle"}>
      <div class="boards">
        <PlayBoard
          scene={scene}
          routes={said && routesFrom(said.routes)}
          pushes={isTiles(draft) ? said && new Map(said.pushes) : undefined}
          busy={referee.running.value}
          glide={table.glide.value}
          leaving={(said?.solved && table.shown.value.length > 0 && exit?.target) || null}
          keyed
          patient
          onGrab={() => {
            playback.pause();
            table.start();
          }}
          onMove={(moves, dragged) =>
            table.play([...table.shown.value, ...moves], dragged ? undefined : moves)
          }
        >
          {piece && next && <Arrow piece={piece} path={next.path} />}
        </PlayBoard>
        {needsGoalBoard(draft) && (
          <figure>
            <Board scene={sceneWith(exit, draft, "goal", [])} title="Goal" />
            <figcaption class="caption">Goal</figcaption>
          </figure>
        )}
      </div>
      <div class="bar">
        <p role="status" data-status={status}>
          {words}
        </p>
        {table.started.value && <Loading />}
        <div class="row">
          <Controls table={table} hidden={hidden} />
          <FullPage />
        </div>
      </div>
    </main>
  );
}
