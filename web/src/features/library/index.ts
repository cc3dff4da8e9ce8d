/** The shipped puzzles, the user's own, packs, and generating new ones. */

export { CardsDialog } from "./CardsDialog";
export { type Example, firstPuzzle } from "./examples";
export { GenerateDialog } from "./GenerateDialog";
export { generateFromOpenPuzzle } from "./generateForm";
export { LibraryScreen } from "./LibraryScreen";
export { openNextPuzzle, randomSeed, shuffle } from "./nextPuzzle";
export { openLevel, packs, placeInPack, shelve, showPack } from "./packs";
export { SaveButtons } from "./SaveButtons";
export { ExampleCard, ShelfCard } from "./Shelf";
export { examplesCalled } from "./search";
export { isPlayable } from "./solutions";
