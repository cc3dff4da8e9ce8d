/** The optimum of the puzzle that is being edited, if it is cheap to find. */

import { puzzle } from "../../document/store";
import { budget } from "../../python/client";
import { Query } from "../../python/query";

const QUICK_SECONDS = 1.5;

export const liveSolver = new Query("solve", () => puzzle.value && { puzzle: puzzle.value, moves: [] }, {
  effort: () => ({ ...budget(QUICK_SECONDS), exact: true }),
});
