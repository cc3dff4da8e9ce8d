import type { Playback } from "../board/playback";
import { Button } from "./controls";

export function PlayButtons({
  playback,
}: {
  playback: Pick<Playback, "index" | "playing" | "step" | "toggle">;
}) {
  const playing = playback.playing.value;
  return (
    <>
      <Button
        label="Step back"
        icon="back"
        words="never"
        disabled={!playback.index.value}
        onClick={() => playback.step(-1)}
      />
      <Button
        label={playing ? "Pause" : "Play"}
        icon={playing ? "pause" : "play"}
        words="never"
        onClick={playback.toggle}
      />
    </>
  );
}
