/** Text, files and links on their way to becoming the open puzzle. */

export { EntryDialog } from "./EntryDialog";
export { entry } from "./intake";
export { LinkProblem } from "./LinkProblem";
export { dropPendingLink, linkState, openLink, pendingLink, startPendingLink } from "./pendingLink";
export { TileDialog } from "./TileDialog";
export { templateAdvice } from "./templates";
