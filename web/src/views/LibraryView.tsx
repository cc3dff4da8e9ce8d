/** Puzzles to choose from: the player's own, and those that come with the page. */
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Board } from "../board/Board";
import { needsGoalBoard, sceneOf } from "../board/scene";
import { bestsOf, damagedKeys, exportCollection, importCollection, savedPuzzles } from "../keep/collection";
import { download } from "../keep/files";
import { readRecord, removeRecord, storageChanges, writeRecord } from "../keep/storage";
import { allWorks } from "../keep/works";
import { CLASSICS, type Example, examplesFrom } from "../library/examples";
import generated from "../library/puzzles.json";
import contest from "../library/sliding-game.json";
import { blankDraft } from "../model/draft";
import type { Draft, Rules } from "../model/types";
import { counted } from "../model/words";
import { warn } from "../state/notices";
import { openPuzzle, openWork } from "../state/session";
import { Button, FileButton, Segmented } from "./controls";
import { opener } from "./dialogs";

interface CardProps {
  draft: Draft;
  detail: string;
  length?: number | null;
  onOpen(): void;
  /** The storage key of a puzzle that can be removed. */
  record?: string;
}

function remove(key: string, name: string): void {
  const record = readRecord(key);
  removeRecord(key);
  warn(`Removed ${name}.`, { label: "Undo", run: () => record && writeRecord(key, record) });
}

function Card({ draft, detail, length, onOpen, record }: CardProps) {
  const best = bestsOf(draft)[draft.metric];
  const name = draft.name || "Untitled puzzle";
  return (
    <li>
      <button type="button" class="puzzle-card" onClick={onOpen}>
        <Board
          scene={sceneOf(draft)}
          title=""
          labelled={draft.match === "label" && needsGoalBoard(draft)}
          svgProps={{ role: "presentation", "aria-hidden": true }}
        />
        <b>{name}</b>
        <small>{detail}</small>
        {best !== undefined && (
          <small class="best">
            {best === length ? "★ Perfect" : `✓ Best: ${counted(best, draft.metric)}`}
          </small>
        )}
      </button>
      {record && (
        <Button
          label={`Remove ${name}`}
          icon="remove"
          words="never"
          look="quiet"
          onClick={() => remove(record, name)}
        />
      )}
    </li>
  );
}

function Shelf({
  title,
  about,
  children,
}: {
  title: string;
  about?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <section class="stack">
      <h2>{title}</h2>
      {about}
      <ul class="shelf">{children}</ul>
    </section>
  );
}

function Examples({ title, about, examples }: { title: string; about?: string; examples: Example[] }) {
  return (
    <Shelf title={title} about={about && <p class="note">{about}</p>}>
      {examples.map(({ draft, length, level }) => (
        <Card
          key={draft.name}
          draft={draft}
          length={length}
          detail={
            length === null
              ? "Unsolvable"
              : [level, counted(length, draft.metric)].filter(Boolean).join(" · ")
          }
          onOpen={() => openPuzzle(draft)}
        />
      ))}
    </Shelf>
  );
}

const SHELVES: Record<string, [title: string, about: string]> = {
  "rush-hour": ["Rush Hour", "Bring the red car to the exit."],
  blocks: ["Klotski", "Bring the large square to the bottom centre."],
  "sliding-game": ["4×4 pairs", "Turn one arrangement into the other."],
  polyominoes: ["Polyominoes", "Bring the large square home, past awkward shapes."],
};

function Generated({ family }: { family: string }) {
  void storageChanges.value;
  const [title, about] = SHELVES[family] ?? [];
  const examples = examplesFrom(generated.filter((puzzle) => puzzle.family === family));
  const done = examples.filter(({ draft }) => Object.keys(bestsOf(draft)).length).length;
  return title ? (
    <Examples
      title={title}
      about={`${about} You have finished ${done} of ${examples.length}.`}
      examples={examples}
    />
  ) : null;
}

async function importFile([file]: File[]): Promise<void> {
  if (file) warn(importCollection(await file.text().catch(() => ""), file.name));
}

function Mine() {
  const [saved, works, damaged] = [savedPuzzles(), allWorks(), damagedKeys().length];
  const day = (time: number) => new Date(time).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
  const tools = (
    <>
      {!saved.length && <p class="note">Nothing is saved yet. Use Save in the editor, or under Share.</p>}
      {damaged > 0 && (
        <p class="refusal">
          {counted(damaged, "stored record")} cannot be read: damaged, or from a newer Slidewise. Nothing was
          deleted, and Export includes the stored text.
        </p>
      )}
      <div class="row">
        <Button
          label="Export"
          onClick={() => download("slidewise collection", "json", exportCollection(), "application/json")}
        />
        <FileButton label="Import" onFiles={importFile} />
      </div>
    </>
  );
  return (
    <>
      <Shelf title="My puzzles" about={tools}>
        {saved.map(({ key, draft, saved }) => (
          <Card
            key={key}
            draft={draft}
            record={key}
            detail={`Saved ${day(saved)}`}
            onOpen={() => openPuzzle(draft)}
          />
        ))}
      </Shelf>
      {works.length > 0 && (
        <Shelf title="Recent" about={<p class="note">Whatever you edit or play is kept here by itself.</p>}>
          {works.map((work) => (
            <Card
              key={work.id}
              draft={work.draft}
              record={`work:${work.id}`}
              detail={`${work.game.made ? "Played" : "Edited"} ${day(work.changed)}`}
              onOpen={() => openWork(work)}
            />
          ))}
        </Shelf>
      )}
    </>
  );
}

function drawNew(rules: Rules): void {
  openPuzzle(blankDraft(rules, rules === "blocks" ? [5, 4] : [6, 6]), "edit");
}

// Outside the component, so that coming back from a puzzle shows the same shelf.
const shelf = signal("classics");

export function LibraryView() {
  void storageChanges.value;
  return (
    <div class="library stack roomy">
      <div class="row spread">
        <h1>Library</h1>
        <div class="row">
          <Button label="Generate" onClick={opener("generate")} />
          <Button label="New Rush Hour" onClick={() => drawNew("rush-hour")} />
          <Button label="New blocks" onClick={() => drawNew("blocks")} />
        </div>
      </div>
      <Segmented
        label="Shelf"
        class="wrapping"
        value={shelf.value}
        options={[
          ["classics", "Classics"],
          ...Object.entries(SHELVES).map(([family, [title]]): [string, string] => [family, title]),
          ["mine", "My puzzles"],
        ]}
        onChange={(next) => (shelf.value = next)}
      />
      <Generated family={shelf.value} />
      {shelf.value === "mine" && <Mine />}
      {shelf.value === "classics" && (
        <>
          <Examples
            title="Classics"
            about="The two hardest Rush Hour boards are from Michael Fogleman's survey."
            examples={CLASSICS}
          />
          <Examples
            title="SlidingGame"
            about="The 32 examples of TopCoder's contest problem."
            examples={examplesFrom(contest)}
          />
        </>
      )}
    </div>
  );
}
