/** The controls for going along a list of moves. */

import type { PlaybackProps } from "../../board/PlaybackButtons";
import { BackAndPlay } from "../../board/PlaybackButtons";
import { isPlaying, playbackSpeed, SPEEDS } from "../../board/playback";
import { figure, t } from "../../model/messages";
import { moveText } from "../../model/pieceNames";
import type { Draft } from "../../model/types";
import { Button, Select } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { isWithin, useShortcuts } from "../../ui/keys";

/** Back, Play, and Next with the move that it makes. */
export function Transport({
  playback,
  send,
  draft,
  reason,
}: PlaybackProps & { draft: Draft; reason?: string }) {
  const next = playback.moves[playback.index];
  const step = (by: number) => () => send({ type: "step", by });
  useShortcuts((event) => {
    if (isWithin(event, "input")) return {};
    // After Solve the focus is on Next, and Space should still pause.
    const spaceIsFree =
      !isWithin(event, "button, a, summary") || (isPlaying(playback) && isWithin(event, ".next"));
    return {
      arrowleft: step(-1),
      arrowright: step(1),
      undo: step(-1),
      redo: step(1),
      home: () => send({ type: "jump", index: 0 }),
      end: () => send({ type: "jump", index: playback.moves.length }),
      " ": spaceIsFree && (() => send({ type: "toggle" })),
    };
  });
  return (
    <>
      <BackAndPlay playback={playback} send={send} />
      {/* One element to the very end, so that a thumb or the focus can stay on it. */}
      <button
        type="button"
        class={`primary next ${next ? "" : "done"}`}
        aria-disabled={!next || undefined}
        onClick={() => next && step(1)()}
      >
        {next ? (
          <>
            <span class="next-label">{t("Next")} </span>
            <span class="next-move">
              <b>{moveText(draft, next)}</b> {reason && <small>{reason}</small>}
            </span>
          </>
        ) : (
          <>
            <Icon name="closer" /> {t("That was the last move")}
          </>
        )}
      </button>
    </>
  );
}

/** A slider over all the moves, and the speed. */
export function Scrubber({ playback: { index, moves }, send }: PlaybackProps) {
  const jump = (to: number) => send({ type: "jump", index: to });
  return (
    <div class="row scrubber">
      <Button
        label={t("Go to the start")}
        icon="first"
        words="never"
        look="quiet"
        disabled={!index}
        onClick={() => jump(0)}
      />
      <input
        type="range"
        aria-label={t("Position in the solution")}
        min={0}
        max={moves.length}
        value={index}
        onInput={(event) => jump(event.currentTarget.valueAsNumber)}
      />
      <Button
        label={t("Go to the end")}
        icon="last"
        words="never"
        look="quiet"
        disabled={index === moves.length}
        onClick={() => jump(moves.length)}
      />
      <Select
        bare
        label={t("Speed")}
        value={String(playbackSpeed.value)}
        options={SPEEDS.map((speed) => [String(speed), `${figure(speed)}×`])}
        onChange={(speed) => (playbackSpeed.value = Number(speed))}
      />
    </div>
  );
}
