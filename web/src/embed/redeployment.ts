/** A new deployment removes the files of Python that an open frame would ask for. The frame then loads itself anew. */

import type { Game } from "../model/game";
import { python } from "../python/client";
import { watch } from "../ui/running";
import type { EmbeddedPuzzle } from "./puzzle";

async function isOutdated(): Promise<boolean> {
  const script = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  const latest = await fetch(location.pathname, { cache: "reload" });
  return latest.ok && !(await latest.text()).includes(script);
}

/** What the reader had done, which outlasts the reload in the frame's history entry. */
interface Carried {
  game: Game;
  wasSolving: boolean;
}

export function surviveRedeployment(puzzle: EmbeddedPuzzle): void {
  const carried: Carried | null = history.state;
  if (carried) {
    history.replaceState(null, "");
    puzzle.game.value = carried.game;
    if (carried.wasSolving) puzzle.solve();
    else puzzle.usePython();
  }
  watch(
    () => python.value.phase,
    async (phase) => {
      if (phase !== "failed" || !(await isOutdated().catch(() => false))) return;
      const state: Carried = {
        game: puzzle.game.value,
        wasSolving: puzzle.player.phase.value.name === "searching",
      };
      history.replaceState(state, "");
      location.reload();
    },
  );
}
