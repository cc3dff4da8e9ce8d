import { useEffect, useRef } from "preact/hooks";
import { moveText } from "../../model/pieceNames";
import type { Draft, Move } from "../../model/types";
import type { Explanation } from "../../python/protocol";
import { Icon } from "../../ui/icons";
import type { MoveMark } from "./coach";
import { markText } from "./coach";

// A longer list shows this many moves around the current one.
const MOST_LISTED = 600;

interface Props {
  label: string;
  draft: Draft;
  moves: Move[];
  /** How many of the moves have been made. */
  made: number;
  marks?: MoveMark[];
  reasons?: Explanation["reasons"];
  onJump(made: number): void;
}

export function MoveList({ label, draft, moves, made, marks, reasons, onJump }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Not scrollIntoView, which would move the page too.
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo({ top: current ? current.offsetTop - list.current.clientHeight / 2 + 20 : 0 });
  }, [made, moves.length]);
  const first = Math.max(0, Math.min(made - MOST_LISTED / 2, moves.length - MOST_LISTED));
  return (
    <ol ref={list} class="moves" aria-label={label} start={first + 1}>
      {moves.slice(first, first + MOST_LISTED).map((move, offset) => {
        const number = first + offset + 1;
        const mark = marks?.[number - 1];
        return (
          <li key={number}>
            <button
              type="button"
              aria-current={number === made || undefined}
              tabIndex={number === Math.max(1, made) ? 0 : -1}
              onClick={() => onJump(number)}
            >
              <span class="number">{number}</span>{" "}
              <span class="grow">
                <b>{moveText(draft, move)}</b> <small>{reasons?.[number - 1]?.message}</small>
              </span>
              {mark && (
                <span class={`mark ${mark}`} title={markText(mark)}>
                  <Icon name={mark} />
                  <span class="unseen"> {markText(mark)}</span>
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
