import { withExitFollowing } from "../../board/editor/aiming";
import { Editor } from "../../board/editor/editor";
import { draft, draw, editHistory, offerUndo, redoEdit, undoEdit } from "../../document/store";
import { exitOf } from "../../python/exits";

export const editor = new Editor({
  draft,
  history: editHistory,
  draw,
  undo: undoEdit,
  redo: redoEdit,
  offerUndo,
  settle: withExitFollowing,
  goalFollows: () => exitOf(draft.value) !== null,
});
