import type { Stop } from "../../ui/running";
import { stopAll } from "../../ui/running";
import { startCoach } from "./coach";
import { startHints } from "./hints";
import { startLesson } from "./lesson";
import { startPlayer } from "./play";
import { startTileRemedies } from "./unsolvableTiles";

export const startPlay = (): Stop =>
  stopAll(startPlayer(), startCoach(), startHints(), startLesson(), startTileRemedies());
