import type { ComponentChildren } from "preact";
import { t } from "../model/messages";
import type { GridName } from "../model/types";
import { Segmented } from "../ui/controls";

interface Props {
  titles: [string, string];
  /** The one that shows where there is room for only one. */
  side: GridName;
  onSide(side: GridName): void;
  /** Makes the second board a small one, for reference. */
  lopsided?: boolean;
  children: [ComponentChildren, ComponentChildren];
}

export function BoardPair({ titles, side, onSide, lopsided, children }: Props) {
  const sides = [
    ["start", titles[0]],
    ["goal", titles[1]],
  ] as [GridName, string][];
  return (
    <div class={`pair ${lopsided ? "lopsided" : ""}`}>
      <Segmented label={t("Board to show")} class="switch" value={side} options={sides} onChange={onSide} />
      {sides.map(([name, title], index) => (
        <figure key={name} class={name === side ? "shown" : ""}>
          <figcaption class="caption">{title}</figcaption>
          {children[index]}
        </figure>
      ))}
    </div>
  );
}
