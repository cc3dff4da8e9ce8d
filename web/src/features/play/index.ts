/** Playing a puzzle, solving it, and following the solution. */

export { Answer, SolveButton } from "./Answer";
export { explanation } from "./lesson";
export { MetricSwitch } from "./MetricSwitch";
export { MoveList } from "./MoveList";
export { PlanDialog } from "./Plan";
export { PlayCard } from "./PlayCard";
export { PlayPanel } from "./PlayPanel";
export { PlayStage } from "./PlayStage";
export { recallPlace, rememberPlace } from "./place";
export {
  announcePlace,
  countedMoves,
  followLink,
  hasTiles,
  isBroken,
  isSolveWaiting,
  linkedMoves,
  played,
  player,
  shownScene,
  solve,
} from "./play";
export { startPlay } from "./start";
export { Scrubber, Transport } from "./Transport";
