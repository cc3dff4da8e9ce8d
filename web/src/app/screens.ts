/** The screens that the first one does not need. They are fetched while it is being drawn. */
export { AnalyseScreen, CensusDialog } from "../features/analyse";
export { CheckScreen } from "../features/check";
export { EditScreen } from "../features/edit";
export { EntryDialog, LinkProblem, TileDialog } from "../features/import";
export { CardsDialog, GenerateDialog, LibraryScreen } from "../features/library";
export { ShareDialog, SheetDialog } from "../features/share";
export { ShortcutsDialog } from "./ShortcutsDialog";
