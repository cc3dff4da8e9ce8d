import { t, tIn } from "../model/messages";
import { Button } from "../ui/controls";
import type { Playback, PlaybackEvent } from "./playback";
import { isPlaying } from "./playback";

export interface PlaybackProps {
  playback: Playback;
  send(event: PlaybackEvent): void;
}

export function BackAndPlay({ playback, send }: PlaybackProps) {
  const playing = isPlaying(playback);
  return (
    <>
      <Button
        label={t("Step back")}
        icon="back"
        words="never"
        disabled={!playback.index}
        onClick={() => send({ type: "step", by: -1 })}
      />
      <Button
        label={playing ? t("Pause") : tIn("playback", "Play")}
        icon={playing ? "pause" : "play"}
        words="never"
        onClick={() => send({ type: "toggle" })}
      />
    </>
  );
}
