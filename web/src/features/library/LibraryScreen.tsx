/** Puzzles to choose from: the games that come with the page, and the user's own things. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shelf, showPuzzle, view } from "../../document/navigation";
import { sentences, t } from "../../model/messages";
import { titleOf } from "../../model/titles";
import { preference } from "../../storage/preferences";
import { savedPuzzles } from "../../storage/saved";
import { Button, Segmented } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import type { Stop } from "../../ui/running";
import { stopAll, useRunning } from "../../ui/running";
import type { Example } from "./examples";
import { SavedShelf } from "./MyPuzzles";
import { Packs } from "./PackShelf";
import { packs, showPack } from "./packs";
import { isDone, progressReader } from "./progress";
import { RecentShelf } from "./RecentShelf";
import { ExampleCard, ShelfCard } from "./Shelf";
import { openSaved } from "./saving";
import { findExamples, findShelves, matchesName } from "./search";
import type { GameShelf } from "./shelves";
import { examplesOf, gameShelves } from "./shelves";
import "./library.css";

const OWN_SHELVES = ["mine", "packs", "recent"];
const MOST_FOUND = 60;

const query = signal("");
const lastGame = preference("game", "classics");
let scrollPlace = 0;

function Examples({ examples }: { examples: Example[] }) {
  const progressOf = progressReader();
  return (
    <ul class="shelf">
      {examples.map((example) => (
        <ExampleCard
          key={example.draft.name}
          example={example}
          progress={progressOf(example.draft, example.length)}
          onOpen={() => showPuzzle(example.draft)}
        />
      ))}
    </ul>
  );
}

function Game({ game: { title, about, sections }, titled }: { game: GameShelf; titled?: boolean }) {
  const progressOf = progressReader();
  const all = sections.flatMap(examplesOf);
  const done = all.filter(({ draft }) => isDone(progressOf(draft))).length;
  return (
    <section class="stack">
      <h2 class={titled ? undefined : "unseen"}>{title}</h2>
      <p class="note">
        {sentences(about, done && t("You have finished {done} of {total}.", { done, total: all.length }))}
      </p>
      {sections.map((section) => [
        section.title && <h3 key="title">{section.title}</h3>,
        <Examples key="examples" examples={examplesOf(section)} />,
      ])}
    </section>
  );
}

function Games() {
  const game = gameShelves().find(({ id }) => id === shelf.value) ?? gameShelves()[0];
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const chosen = strip.current?.querySelector<HTMLElement>("label:has(:checked)");
    if (chosen)
      strip.current?.scrollTo({
        left: chosen.offsetLeft - (strip.current.clientWidth - chosen.clientWidth) / 2,
      });
  }, [game]);
  const choose = (id: string) => {
    shelf.value = id;
    lastGame.value = id;
  };
  if (!game) return null;
  return (
    <>
      <div ref={strip} class="game-strip">
        <Segmented
          label={t("Game")}
          class="chips"
          value={game.id}
          options={gameShelves().map(({ id, title }) => [id, title])}
          onChange={choose}
        />
      </div>
      <Game game={game} />
    </>
  );
}

function Found({ text }: { text: string }) {
  const games = findShelves(text).slice(0, 2);
  const onShelves = new Set(games.flatMap(({ sections }) => sections.flatMap(examplesOf)));
  const examples = findExamples(text).filter((each) => !onShelves.has(each));
  const saved = savedPuzzles().filter(({ draft }) => matchesName(text, [draft.name, titleOf(draft)]));
  const ownPacks = packs.value.filter(({ name }) => matchesName(text, [name]));
  const openPack = (key: string) => {
    query.value = "";
    showPack(key);
  };
  if (![games, examples, saved, ownPacks].some((list) => list.length))
    return <p class="note">{t("No puzzle has that name.")}</p>;
  return (
    <>
      <div class="row">
        {ownPacks.map(({ key, name }) => (
          <Button key={key} label={name} icon="open" onClick={() => openPack(key)} />
        ))}
      </div>
      {saved.length > 0 && (
        <ul class="shelf" aria-label={t("My puzzles")}>
          {saved.map((entry) => (
            <ShelfCard
              key={entry.key}
              draft={entry.draft}
              details={[t("My puzzles")]}
              onOpen={() => openSaved(entry)}
            />
          ))}
        </ul>
      )}
      {examples.length > 0 && <Examples examples={examples.slice(0, MOST_FOUND)} />}
      {games.map((game) => (
        <Game key={game.id} game={game} titled />
      ))}
    </>
  );
}

function Shelves() {
  const group = OWN_SHELVES.includes(shelf.value) ? shelf.value : "games";
  return (
    <>
      <Segmented
        label={t("Shelf")}
        class="groups"
        value={group}
        options={[
          ["games", t("Games")],
          ["mine", t("My puzzles")],
          ["packs", t("Packs")],
          ["recent", t("Recent")],
        ]}
        onChange={(next) => (shelf.value = next === "games" ? lastGame.value : next)}
      />
      {group === "games" && <Games />}
      {group === "mine" && <SavedShelf />}
      {group === "packs" && <Packs />}
      {group === "recent" && <RecentShelf />}
    </>
  );
}

function keepScrollPlace(): Stop {
  scrollTo(0, scrollPlace);
  const remember = () => {
    if (view.peek() === "library") scrollPlace = scrollY;
  };
  addEventListener("scroll", remember);
  return () => removeEventListener("scroll", remember);
}

export function LibraryScreen() {
  useRunning(() => stopAll(keepScrollPlace(), () => (query.value = "")));
  return (
    <div class="library stack">
      <h1 class="unseen">{t("Library")}</h1>
      <div class="row">
        <input
          type="search"
          class="grow"
          aria-label={t("Search by name")}
          placeholder={t("Search by name")}
          value={query.value}
          onInput={(event) => (query.value = event.currentTarget.value)}
        />
        <Button label={t("Generate")} onClick={() => openDialog("generate")} />
      </div>
      {query.value.trim() ? <Found text={query.value} /> : <Shelves />}
    </div>
  );
}
