/** A link to the puzzle, and the same as code for another page. */

import { signal } from "@preact/signals";
import { draft, hidden } from "../../document/store";
import { toJson } from "../../model/draft";
import { sameMoves } from "../../model/game";
import type { PuzzleLink } from "../../model/links";
import { hashOf, puzzleFields } from "../../model/links";
import { t } from "../../model/messages";
import { titleOf } from "../../model/titles";
import { SIDE_KEYS } from "../../model/words";
import { exitOf } from "../../python/exits";
import { copy } from "../../storage/files";
import { Button, Checkbox } from "../../ui/controls";
import { SaveButtons } from "../library";
import { countedMoves, played, player } from "../play";
import { solutionFromStart } from "./solution";

const withMoves = signal(false);
const withSolution = signal(false);
const hides = signal(false);

const linkContents = (): Omit<PuzzleLink, "text"> => ({
  moves: withMoves.value ? played.value : [],
  hidden: hides.value || hidden.value,
  solution: withSolution.value ? solutionFromStart() : [],
});

export function CopyBox({ label, button, text }: { label: string; button: string; text: string }) {
  return (
    <div class="row">
      <input
        class="grow"
        readOnly
        aria-label={label}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button label={button} look="primary" onClick={() => copy(text)} />
    </div>
  );
}

function LinkOptions() {
  return (
    <div>
      {played.value.length > 0 && (
        <Checkbox
          label={t("With my moves so far")}
          checked={withMoves.value}
          onChange={(on) => (withMoves.value = on)}
        />
      )}
      {player.solution.value && !hides.value && (
        <Checkbox
          label={t("With the solution")}
          checked={withSolution.value}
          onChange={(on) => (withSolution.value = on)}
        />
      )}
      {!hidden.value && (
        <Checkbox
          label={t("Hide the solution and hints, for a class")}
          checked={hides.value}
          onChange={(on) => (hides.value = on)}
        />
      )}
    </div>
  );
}

export function resetLinkOptions(): void {
  for (const option of [withMoves, withSolution, hides]) option.value = false;
}

export function LinkTab() {
  const address = new URL(
    location.pathname + hashOf(puzzleFields(toJson(draft.value), linkContents())),
    location.href,
  );
  return (
    <>
      <CopyBox label={t("Link to this puzzle")} button={t("Copy link")} text={address.href} />
      <LinkOptions />
      <div class="row">{!hidden.value && <SaveButtons label={t("Save to My puzzles")} />}</div>
    </>
  );
}

/** The frame is drawn without Python, so its link has the exit, and the moves as the metric counts them. */
function embedCode(): string {
  const link = linkContents();
  const isCounted = link.moves.length > 0 && sameMoves(link.moves, player.shownMoves.value);
  const moves = (isCounted && countedMoves.value) || link.moves;
  const exit = exitOf(draft.value)?.direction;
  const hash = hashOf({
    ...puzzleFields(toJson(draft.value), { ...link, moves }),
    exit: exit && SIDE_KEYS[exit],
  });
  const frame = document.createElement("iframe");
  const src = new URL(`embed.html${hash}`, location.href).href;
  const title = draft.value.name ? titleOf(draft.value) : t("A sliding-block puzzle");
  const attributes = { src, title, width: "400", height: "480", loading: "lazy", frameborder: "0" };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  frame.style.maxWidth = "100%";
  return frame.outerHTML;
}

export function EmbedTab() {
  return (
    <>
      <h3>{t("Put this puzzle on your own web page")}</h3>
      <p>{t("Paste this code into the page's HTML, and its readers can play the puzzle there.")}</p>
      <CopyBox label={t("Code to paste")} button={t("Copy code")} text={embedCode()} />
      <LinkOptions />
    </>
  );
}
