/** Playback controls, and a numbered list of moves. */
import { useEffect, useRef } from "preact/hooks";
import { type Playback, SPEEDS } from "../board/playback";
import type { Draft, Move } from "../model/types";
import { pathWords } from "../model/words";
import type { Explanation } from "../python/protocol";
import type { Mark } from "../state/coach";
import { moveWords, pieceName } from "../state/naming";
import { Button, Select } from "../widgets/controls";
import { Icon } from "../widgets/icons";
import { PlayButtons } from "../widgets/PlayButtons";

// A longer list shows this many moves around the current one.
const MOST_LISTED = 600;

export function Transport<Line extends { moves: Move[] }>({
  playback,
  draft,
  notes,
}: {
  playback: Playback<Line>;
  draft: Draft;
  notes?: Explanation | null;
}) {
  const [index, length] = [playback.index.value, playback.moves.value.length];
  const [atStart, next] = [index === 0, playback.next.value];
  const reason = notes?.reasons[index]?.message;
  return (
    <div class="transport">
      <div class="row">
        <PlayButtons playback={playback} />
        {/* One element whether it is playing or not, so that a thumb or the focus can stay on it. */}
        <button
          type="button"
          class="primary next"
          aria-disabled={!next || undefined}
          onClick={() => next && playback.step(1)}
        >
          Next{" "}
          {next && (
            <small>
              {moveWords(next, draft)}
              {reason && <span class="reason"> {reason}</span>}
            </small>
          )}
        </button>
      </div>
      <div class="row">
        <Button
          label="Go to the start"
          icon="first"
          words="never"
          look="quiet"
          disabled={atStart}
          onClick={() => playback.jump(0)}
        />
        <span class="slider">
          {notes?.stages.slice(0, -1).map(({ end }) => (
            <i key={end} style={{ "--share": end / length }} />
          ))}
          <input
            type="range"
            aria-label="Position in the solution"
            min={0}
            max={length}
            value={index}
            onInput={(event) => playback.jump(event.currentTarget.valueAsNumber)}
          />
        </span>
        <Button
          label="Go to the end"
          icon="last"
          words="never"
          look="quiet"
          disabled={!next}
          onClick={() => playback.jump(length)}
        />
        <span class="tally">
          {index} / {length}
        </span>
        <Select
          bare
          label="Speed"
          value={String(playback.speed.value)}
          options={SPEEDS.map((speed) => [String(speed), `${speed}×`])}
          onChange={(speed) => (playback.speed.value = Number(speed))}
        />
      </div>
    </div>
  );
}

interface ListProps {
  label: string;
  draft: Draft;
  moves: Move[];
  /** How many of the moves have been made. */
  made: number;
  marks?: Mark[];
  notes?: Explanation | null;
  onJump(made: number): void;
  onPlay?(from: number, until: number): void;
}

export function MoveList({ label, draft, moves, made, marks, notes, onJump, onPlay }: ListProps) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Not scrollIntoView, which would move the page too.
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo({ top: current ? current.offsetTop - list.current.clientHeight / 2 + 20 : 0 });
  }, [made, moves.length]);
  const first = Math.max(0, Math.min(made - MOST_LISTED / 2, moves.length - MOST_LISTED));
  return (
    <ol
      ref={list}
      class={`moves ${draft.colours.length || notes ? "named" : ""}`}
      aria-label={label}
      start={first + 1}
    >
      {moves.slice(first, first + MOST_LISTED).map((move, offset) => {
        const number = first + offset + 1;
        const mark = marks?.[number - 1];
        const stage = notes?.stages.find((_, at, all) => (all[at - 1]?.end ?? 0) === number - 1);
        return (
          <li key={number}>
            {stage && (
              <button
                type="button"
                class="stage-name"
                title="Play this stage"
                onClick={() => onPlay?.(number - 1, stage.end)}
              >
                <Icon name="play" /> {stage.message}
              </button>
            )}
            <button
              type="button"
              aria-current={number === made || undefined}
              tabIndex={number === Math.max(1, made) ? 0 : -1}
              onClick={() => onJump(number)}
            >
              <span class="number">{number}</span> <b>{pieceName(move.piece, draft)}</b>{" "}
              <span class="path">
                {pathWords(move.path)} <small>{notes?.reasons[number - 1]?.message}</small>
              </span>
              {mark && (
                <span class={`mark ${mark}`} title={mark}>
                  <Icon name={mark} />
                  <span class="unseen"> {mark}</span>
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
