/** The puzzles that the user has saved, and Export and Import. */

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { dateAndTime, plural, t } from "../../model/messages";
import { titleOf } from "../../model/titles";
import { damagedKeys, exportCollection, importCollection } from "../../storage/collection";
import { download } from "../../storage/files";
import { persisted } from "../../storage/persistence";
import { isSafe, largeRecords, settled } from "../../storage/records";
import type { Saved } from "../../storage/saved";
import { loadSaved, savedPuzzles } from "../../storage/saved";
import { Button, FileButton } from "../../ui/controls";
import { warn } from "../../ui/notices";
import type { PlayerProgress } from "./progress";
import { progressReader } from "./progress";
import { RemoveButton, useSteadyPlaces } from "./Removal";
import { ShelfCard } from "./Shelf";
import { openSaved, updateSaved } from "./saving";

async function importFile([file]: File[]): Promise<void> {
  if (file) warn("import", await importCollection(await file.text().catch(() => "")));
}

async function exportFile(): Promise<void> {
  await settled();
  download("slidewise collection", "json", exportCollection(), "application/json");
  if (largeRecords.state.value !== "loaded")
    warn(
      "export",
      t(
        "The browser would not open your stored packs and answer files, so this export lacks them. Try again later.",
      ),
    );
}

function NameInput({ entry, onDone }: { entry: Saved; onDone(): void }) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.select(), []);
  const keep = () => {
    const name = input.current?.value.trim();
    if (name && name !== loadSaved(entry.key)?.draft.name) updateSaved(entry.key, { ...entry.draft, name });
    onDone();
  };
  return (
    <input
      ref={input}
      class="grow"
      aria-label={t("New name")}
      defaultValue={entry.draft.name}
      maxLength={200}
      onBlur={keep}
      onKeyDown={({ key, currentTarget }) => {
        if (key === "Escape") currentTarget.value = entry.draft.name;
        if (key === "Enter" || key === "Escape") keep();
      }}
    />
  );
}

function SavedCard({ entry, progress }: { entry: Saved; progress?: PlayerProgress }) {
  const isRenaming = useSignal(false);
  const name = titleOf(entry.draft);
  const detail = isSafe(entry.key)
    ? t("Saved {date}", { date: dateAndTime(entry.saved) })
    : t("Waiting for room in storage");
  return (
    <ShelfCard draft={entry.draft} details={[detail]} progress={progress} onOpen={() => openSaved(entry)}>
      {isRenaming.value ? (
        <NameInput entry={entry} onDone={() => (isRenaming.value = false)} />
      ) : (
        <>
          <Button
            label={t("Rename {name}", { name })}
            icon="rename"
            words="never"
            look="quiet"
            onClick={() => (isRenaming.value = true)}
          />
          <RemoveButton recordKey={entry.key} name={name} />
        </>
      )}
    </ShelfCard>
  );
}

export function SavedShelf() {
  const saved = savedPuzzles();
  const damaged = damagedKeys().length;
  const progressOf = progressReader();
  const cards = useSteadyPlaces(
    "saved",
    new Map(
      saved.map((entry) => [
        entry.key,
        <SavedCard key={entry.key} entry={entry} progress={progressOf(entry.draft)} />,
      ]),
    ),
  );
  return (
    <section class="stack">
      <h2 class="unseen">{t("My puzzles")}</h2>
      {!cards.length && (
        <p class="note">{t("Nothing is saved yet. Use Save in the editor, or under Share.")}</p>
      )}
      {cards.length > 0 && !persisted.value && (
        <p class="note">
          {t(
            "This browser may erase these when space is short, or after a week without a visit. Export keeps a copy.",
          )}
        </p>
      )}
      {damaged > 0 && (
        <p class="refusal">
          {plural(
            "{count} stored record cannot be read: it is damaged, or from a newer Slidewise. Nothing was deleted, and Export includes it.",
            "{count} stored records cannot be read: they are damaged, or from a newer Slidewise. Nothing was deleted, and Export includes them.",
            damaged,
          )}
        </p>
      )}
      <div class="row">
        <Button label={t("Export")} icon="download" onClick={exportFile} />
        <FileButton label={t("Import")} onFiles={importFile} />
      </div>
      <ul class="shelf">{cards}</ul>
    </section>
  );
}
