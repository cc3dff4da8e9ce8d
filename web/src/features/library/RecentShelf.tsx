/** Every document, the latest first. */

import { useSignal } from "@preact/signals";
import { showDocument } from "../../document/navigation";
import { hasGoal } from "../../model/draft";
import { movesMade } from "../../model/game";
import { EMPTY, piecesOf } from "../../model/grid";
import { dateAndTime, facts, plural, t } from "../../model/messages";
import { titleOf } from "../../model/titles";
import { lengthText } from "../../model/words";
import type { PuzzleDocument } from "../../storage/documents";
import { allDocuments, documentKey } from "../../storage/documents";
import { Button } from "../../ui/controls";
import { RemoveButton, useSteadyPlaces } from "./Removal";
import { ShelfCard } from "./Shelf";

const AT_ONCE = 48;

function whatWasDone({ game, standing, typed, draft }: PuzzleDocument): string {
  if (typed) return t("Typed: {text}…", { text: typed.text.trim().slice(0, 24) });
  if (!game.moves.length)
    return plural("{count} piece, not played", "{count} pieces, not played", piecesOf(draft.start).length);
  if (!game.made) return t("Played, and taken back");
  const length = standing && lengthText(standing.count, draft.metric);
  const played =
    length && (standing.solved ? t("Finished in {length}", { length }) : t("Played {length}", { length }));
  return facts(played || t("Begun"), game.helped && t("with help"));
}

const isBlank = ({ draft, typed }: PuzzleDocument) =>
  !typed && [...draft.start, ...draft.goal].flat().every((mark) => mark === EMPTY);

function RecentCard({ recent }: { recent: PuzzleDocument }) {
  const { id, draft, game, typed, changed } = recent;
  return (
    <ShelfCard
      draft={draft}
      moves={movesMade(game)}
      details={[whatWasDone(recent), dateAndTime(changed)]}
      onOpen={() => showDocument(recent, typed || !hasGoal(draft) ? "edit" : "play")}
    >
      <RemoveButton recordKey={documentKey(id)} name={titleOf(draft)} />
    </ShelfCard>
  );
}

export function RecentShelf() {
  const most = useSignal(AT_ONCE);
  const documents = allDocuments().filter((each) => !isBlank(each));
  const cards = useSteadyPlaces(
    "work",
    new Map(documents.map((each) => [documentKey(each.id), <RecentCard key={each.id} recent={each} />])),
  );
  return (
    <section class="stack">
      <h2 class="unseen">{t("Recent")}</h2>
      <p class="note">{t("Whatever you enter, generate, edit or play is kept here by itself.")}</p>
      <ul class="shelf">{cards.slice(0, most.value)}</ul>
      {cards.length > most.value && (
        <Button label={t("Show earlier ones")} onClick={() => (most.value *= 2)} />
      )}
    </section>
  );
}
