/** The board as a picture, and the solution as one that moves. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { download } from "../keep/files";
import { type Form, pictureFile } from "../keep/pictures";
import { toJson } from "../model/draft";
import type { Drawing } from "../python/protocol";
import { draft } from "../state/desk";
import { notify } from "../state/notices";
import { shownMoves } from "../state/shown";
import { playback, solvedFrom, watchedIsProved } from "../state/solution";
import { Button, Checkbox, Working } from "./controls";

export function SharePictures() {
  const [now, making] = [useSignal(false), useSignal<AbortController | null>(null)];
  const cancel = () => {
    making.value?.abort();
    making.value = null;
  };
  useEffect(() => cancel, []);

  const save = async (form: Form, what: Omit<Drawing, "puzzle">) => {
    cancel();
    const controller = new AbortController();
    making.value = controller;
    const name = `${draft.value.name || "Puzzle"}${what.solution ? " solution" : ""}`;
    try {
      const file = await pictureFile({ puzzle: toJson(draft.value), ...what }, form, controller.signal);
      if (!controller.signal.aborted) download(name, form, file, file.type);
    } catch (error) {
      if (!controller.signal.aborted)
        notify(`The picture was not made. ${(error as Error).message}`, { lasting: true, topic: "picture" });
    }
    if (making.value === controller) cancel();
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
      {making.value && <Working progress={{ stage: "Drawing" }} onCancel={cancel} />}
    </section>
  );
}
