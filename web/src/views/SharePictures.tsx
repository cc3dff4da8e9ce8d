/** The board as a picture, and the solution as one that moves. */
import { useSignal } from "@preact/signals";
import { download } from "../keep/files";
import { type Form, pictureFile } from "../keep/pictures";
import { toJson } from "../model/draft";
import type { Drawing } from "../python/protocol";
import { draft } from "../state/desk";
import { notify } from "../state/notices";
import { shownMoves } from "../state/shown";
import { playback, solvedFrom, watchedIsProved } from "../state/solution";
import { Button, Checkbox, Working } from "./controls";
import { useTask } from "./task";

export function SharePictures() {
  const [now, making] = [useSignal(false), useTask()];
  const save = (form: Form, what: Omit<Drawing, "puzzle">) => {
    const name = `${draft.value.name || "Puzzle"}${what.solution ? " solution" : ""}`;
    making.run(
      (signal) => pictureFile({ puzzle: toJson(draft.value), ...what }, form, signal),
      (file) => download(name, form, file, file.type),
      (message) => notify(`The picture was not made. ${message}`, { lasting: true, topic: "picture" }),
    );
  };
  const board = (form: Form) => () => save(form, { moves: now.value ? shownMoves.value : [] });
  const solution = (form: Form) => () =>
    save(form, {
      moves: solvedFrom.value ?? [],
      solution: playback.moves.value,
      proved: watchedIsProved.value,
    });

  return (
    <section class="stack">
      {playback.moves.value.length > 0 && (
        <div class="row">
          <Button label="Solution as GIF" onClick={solution("gif")} />
          <Button label="Solution as animated SVG" onClick={solution("svg")} />
        </div>
      )}
      <div class="row">
        <Button label="Board as SVG" onClick={board("svg")} />
        <Button label="Board as PNG" onClick={board("png")} />
        {shownMoves.value.length > 0 && (
          <Checkbox
            label="As it stands now, not the start"
            checked={now.value}
            onChange={(on) => (now.value = on)}
          />
        )}
      </div>
      {making.running && <Working progress={{ stage: "Drawing" }} onCancel={making.cancel} />}
    </section>
  );
}
