/** The selected piece's axis and group. */

import type { Editor } from "../../board/editor/editor";
import { piecesOf, sameShape } from "../../model/grid";
import { anyOf, t } from "../../model/messages";
import { hasVehicles } from "../../model/presets";
import { axisOf, grouped, groupOf, withAxis } from "../../model/settings";
import type { Axis, Piece } from "../../model/types";
import { Select } from "../../ui/controls";

function GroupSelect({ editor, piece }: { editor: Editor; piece: Piece }) {
  const draft = editor.draft.value;
  const othersIn = (label: string) => groupOf(draft, label).filter((member) => member !== piece.label);
  const partners = piecesOf(draft.start)
    .filter((other) => sameShape(other, piece) && othersIn(other.label)[0] === other.label)
    .map(({ label }): [string, string] => [label, anyOf(othersIn(label))]);
  function join(partner: string): void {
    const next = grouped(draft, piece.label, partner || null);
    editor.change(next);
    const turned = [piece.label, partner].find((label) => axisOf(next, label) !== axisOf(draft, label));
    if (turned)
      editor.offerUndo(
        t("Pieces that stand in for each other slide alike, so {piece} has changed too.", { piece: turned }),
      );
  }
  // Where the goal goes by shape, like pieces are interchangeable already.
  if (!partners.length || (draft.match === "shape" && !othersIn(piece.label).length)) return null;
  return (
    <Select
      label={t("Can stand in for")}
      value={othersIn(piece.label)[0] ?? ""}
      options={[["", t("No other piece")], ...partners]}
      onChange={join}
    />
  );
}

export function PieceSettings({ editor, piece }: { editor: Editor; piece: Piece }) {
  const draft = editor.draft.value;
  const axis = axisOf(draft, piece.label);
  const axes: [Axis | "", string][] = [
    ["", hasVehicles(draft) ? t("Lengthwise") : t("Any way")],
    ["horizontal", t("Left and right")],
    ["vertical", t("Up and down")],
  ];
  if (hasVehicles(draft) || axis === "both") axes.push(["both", t("All four ways")]);
  return (
    <div class="row piece-settings">
      <Select
        label={t("{piece} slides", { piece: piece.label })}
        value={axis ?? ""}
        options={axes}
        onChange={(next) => editor.change(withAxis(draft, piece.label, next || undefined))}
      />
      <GroupSelect editor={editor} piece={piece} />
    </div>
  );
}
