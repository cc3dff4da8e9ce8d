/** What Python told the build, so that the page can draw before Python runs. */
import type { Exit, Match, Metric, PuzzleJson, Rules } from "./types";

export interface Preset {
  title: string;
  match: Match;
  metric: Metric;
  /** Pieces are vehicles, and the goal may be an exit. */
  vehicles: boolean;
}

declare const FOREKNOWLEDGE: {
  presets: Record<Rules, Preset>;
  exits: { puzzle: PuzzleJson; exit: Exit }[];
  grades: number[];
};

export const { presets: PRESETS, exits: SHIPPED_EXITS } = FOREKNOWLEDGE;

export const gradeOf = (length: number) => FOREKNOWLEDGE.grades[length] ?? FOREKNOWLEDGE.grades.at(-1);
export const hasVehicles = ({ rules }: { rules: Rules }) => PRESETS[rules].vehicles;
