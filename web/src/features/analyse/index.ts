/** The figures and the map of a puzzle's positions. */

export { AnalyseScreen } from "./AnalyseScreen";
export { CensusDialog } from "./CensusDialog";
