/** Puzzles as cards. */

import type { ComponentChildren } from "preact";
import { PuzzleCard } from "../../board/PuzzleCard";
import { sceneOf } from "../../board/sceneOf";
import { needsGoalBoard } from "../../model/goals";
import { facts, t } from "../../model/messages";
import { titleOf } from "../../model/titles";
import type { Draft, Move } from "../../model/types";
import { lengthText } from "../../model/words";
import type { Example } from "./examples";
import type { PlayerProgress } from "./progress";

interface CardProps {
  draft: Draft;
  /** The card shows the position after them. */
  moves?: Move[];
  details: string[];
  progress?: PlayerProgress;
  onOpen(): void;
  /** Its tools. */
  children?: ComponentChildren;
}

export function ShelfCard({ draft, moves, details, progress, onOpen, children }: CardProps) {
  return (
    <li>
      <PuzzleCard
        scene={sceneOf(draft, "start", moves)}
        labelled={draft.match === "label" && needsGoalBoard(draft)}
        onClick={onOpen}
      >
        <b>{titleOf(draft)}</b>
        {details.map((detail) => detail && <small key={detail}>{detail}</small>)}
        {progress && <small class={`progress-mark ${progress.state}`}>{progress.words}</small>}
      </PuzzleCard>
      {children && <div class="row tools">{children}</div>}
    </li>
  );
}

function levelName(level = ""): string | undefined {
  const names: Record<string, string> = {
    Beginner: t("Beginner"),
    Intermediate: t("Intermediate"),
    Advanced: t("Advanced"),
    Expert: t("Expert"),
  };
  return names[level];
}

export function ExampleCard({
  example,
  ...card
}: { example: Example } & Pick<CardProps, "progress" | "onOpen">) {
  const { draft, length, level, glosses = [] } = example;
  const difficulty =
    length === null ? t("Unsolvable") : facts(levelName(level), lengthText(length, draft.metric));
  return <ShelfCard {...card} draft={draft} details={[...glosses, difficulty]} />;
}
