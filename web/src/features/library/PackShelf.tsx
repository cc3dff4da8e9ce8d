/** The user's packs, one at a time, as a shelf. */

import { useSignal } from "@preact/signals";
import { figure, sentences, t } from "../../model/messages";
import { lengthText } from "../../model/words";
import { download } from "../../storage/files";
import type { Pack, PackLevel } from "../../storage/packs";
import { loadPack, packLines } from "../../storage/packs";
import { largeRecords } from "../../storage/records";
import { Button, Select } from "../../ui/controls";
import { dialog, openDialog } from "../../ui/dialogs";
import { Working } from "../../ui/Working";
import { grow, growths, isGrowing, stopGrowing } from "./growing";
import { chosenPack, chosenPackKey, openLevel, packs, showPack } from "./packs";
import { firstUnfinished, isDone, progressReader } from "./progress";
import { removedKeys, Vacancy } from "./Removal";
import { ShelfCard } from "./Shelf";
import { removeWithUndo } from "./saving";
import { difficultyText, isPlayable, optimumOf, resultOf, useSolving } from "./solutions";

const AT_ONCE = 48;
const GLANCE_SECONDS = 2; // the first also pays for compiling the kernel

export function Growing({ packKey }: { packKey: string }) {
  const now = growths.value[packKey];
  return now?.controller && <Working progress={{ stage: now.words }} onCancel={() => stopGrowing(packKey)} />;
}

function levelDetails(level: PackLevel): string[] {
  const length = optimumOf(level);
  if (resultOf(level, GLANCE_SECONDS)?.status === "unsolvable") return [t("Unsolvable")];
  if (length === 0) return [t("It starts at its goal")];
  return length === null ? [] : [lengthText(length, level.draft.metric), difficultyText(level)];
}

function Unfinished({ pack: { key, name, levels, unfinished } }: { pack: Pack }) {
  if (!unfinished || isGrowing(key)) return <Growing packKey={key} />;
  const share = t("It has {made} of its {total} puzzles.", {
    made: figure(levels.length),
    total: figure(unfinished.count),
  });
  return (
    <div class="row">
      <span class="note">{sentences(growths.value[key]?.words, share)}</span>
      <Button label={t("Make the rest")} onClick={() => grow(key, name, unfinished)} />
    </div>
  );
}

function PackShelf({ pack }: { pack: Pack }) {
  const most = useSignal(AT_ONCE);
  const progressOf = progressReader();
  const shown = pack.levels.slice(0, most.value);
  useSolving(
    shown.filter(({ length }) => length === undefined && !dialog.value),
    GLANCE_SECONDS,
  );
  const playable = pack.levels.filter(isPlayable);
  const done = playable.filter(({ draft }) => isDone(progressOf(draft))).length;
  const next = firstUnfinished(playable);
  function discard(): void {
    stopGrowing(pack.key);
    chosenPackKey.value = pack.key;
    removeWithUndo(pack.key, pack.name);
  }
  return (
    <section class="stack">
      <h2>{pack.name}</h2>
      <p class="note">
        {sentences(
          t("You have finished {done} of {total}.", { done: figure(done), total: figure(playable.length) }),
          pack.remark,
        )}
      </p>
      <Unfinished pack={pack} />
      <div class="row">
        {next && <Button label={t("Next puzzle")} look="primary" onClick={() => openLevel(next)} />}
        <Button label={t("Print cards")} onClick={() => openDialog("cards")} />
        <Button
          label={t("Download")}
          icon="download"
          words="wide"
          look="quiet"
          onClick={() => download(pack.name, "jsonl", packLines(pack))}
        />
        <Button label={t("Remove this pack")} icon="remove" words="never" look="quiet" onClick={discard} />
      </div>
      <ul class="shelf">
        {shown.map((level, index) => (
          <ShelfCard
            key={index}
            draft={level.draft}
            progress={progressOf(level.draft, optimumOf(level))}
            details={levelDetails(level)}
            onOpen={() => openLevel(level)}
          />
        ))}
      </ul>
      {pack.levels.length > most.value && (
        <Button label={t("Show more puzzles")} onClick={() => (most.value *= 2)} />
      )}
    </section>
  );
}

function NoPacks() {
  const state = largeRecords.state.value;
  if (state === "unreadable")
    return (
      <p class="refusal">
        {t("The browser would not open your stored packs. Nothing was deleted, and Slidewise keeps trying.")}
      </p>
    );
  return (
    state === "loaded" && (
      <p class="note">
        {t("No packs yet. Generate makes one, and Enter a puzzle opens any file of many puzzles as one.")}
      </p>
    )
  );
}

export function Packs() {
  const isVacated = removedKeys("pack").includes(chosenPackKey.value) && !loadPack(chosenPackKey.value);
  const pack = isVacated ? undefined : chosenPack.value;
  const options = packs.value.map(({ key, name, levels }): [string, string] => [
    key,
    `${name} (${figure(levels.length)})`,
  ]);
  return (
    <>
      {options.length > (pack ? 1 : 0) && (
        <Select
          label={t("Pack")}
          value={pack?.key ?? ""}
          options={pack ? options : [["", t("Choose one…")], ...options]}
          onChange={showPack}
        />
      )}
      {pack && <PackShelf key={pack.key} pack={pack} />}
      {!pack && (isVacated ? <Vacancy recordKey={chosenPackKey.value} /> : <NoPacks />)}
    </>
  );
}
