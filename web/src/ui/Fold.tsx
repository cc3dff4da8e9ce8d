import type { ComponentChildren } from "preact";
import { Icon } from "./icons";

/** The folds that are open, so that they stay so when their screen is left and entered again. */
const unfolded = new Set<string>();

/** A heading that hides its contents until it is tapped. `open` unfolds it, and leaves it so. */
export function Fold({
  title,
  open,
  children,
}: {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}) {
  if (open) unfolded.add(title);
  return (
    <details
      class="fold"
      open={unfolded.has(title)}
      onToggle={({ currentTarget }) => (currentTarget.open ? unfolded.add(title) : unfolded.delete(title))}
    >
      <summary>
        <span>{title}</span> <Icon name="forward" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
