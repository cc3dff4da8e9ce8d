import { useSignal } from "@preact/signals";
import { Board } from "../../board/Board";
import { sceneOf } from "../../board/sceneOf";
import { draft } from "../../document/store";
import { toJson } from "../../model/draft";
import { sentences, t } from "../../model/messages";
import { titleOf } from "../../model/titles";
import type { Drawing } from "../../python/protocol";
import { download } from "../../storage/files";
import { Button, Checkbox } from "../../ui/controls";
import { warn } from "../../ui/notices";
import { useTask } from "../../ui/useTask";
import { Working } from "../../ui/Working";
import { player, shownScene } from "../play";
import type { PictureFormat } from "./pictures";
import { pictureFile } from "./pictures";
import { SolveFirst } from "./solution";

/** The board as a picture, and the solution as one that moves. */
export function PictureTab() {
  const asItStands = useSignal(false);
  const making = useTask();
  const solution = player.solution.value;

  function save(format: PictureFormat, what: Omit<Drawing, "puzzle">): void {
    const title = draft.value.name && titleOf(draft.value);
    const name = `${title || t("Puzzle")} ${what.solution ? t("solution") : ""}`;
    making.run(
      (signal) => pictureFile({ puzzle: toJson({ ...draft.value, name: title }), ...what }, format, signal),
      (file) => download(name, format, file, file.type),
      (message) => warn("export", sentences(t("The picture was not made."), message)),
    );
  }
  const saveBoard = (format: PictureFormat) => () =>
    save(format, { moves: asItStands.value ? player.shownMoves.value : [] });
  const saveFilm = (format: PictureFormat) => () =>
    save(format, {
      moves: player.searchStart.value ?? [],
      solution: solution ?? [],
      proved: player.isProved.value,
    });

  return (
    <>
      <div class="reading">
        <Board scene={asItStands.value ? shownScene.value : sceneOf(draft.value)} title={t("Board")} />
        <div class="stack">
          <div class="row fill">
            <Button
              label={t("Board as PNG")}
              look={solution ? undefined : "primary"}
              onClick={saveBoard("png")}
            />
            <Button label={t("Board as SVG")} onClick={saveBoard("svg")} />
          </div>
          {player.shownMoves.value.length > 0 && (
            <Checkbox
              label={t("As it stands now, not the start")}
              checked={asItStands.value}
              onChange={(on) => (asItStands.value = on)}
            />
          )}
        </div>
      </div>
      {solution && (
        <div class="row fill">
          <Button label={t("Solution as GIF")} look="primary" onClick={saveFilm("gif")} />
          <Button label={t("Solution as animated SVG")} onClick={saveFilm("svg")} />
        </div>
      )}
      <SolveFirst />
      {making.running && <Working progress={{ stage: t("Drawing") }} onCancel={making.cancel} />}
    </>
  );
}
