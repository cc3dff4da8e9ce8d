/** "Enter a puzzle": draw it, show a picture of it, paste it or choose its file. */

import { PuzzleCard } from "../../board/PuzzleCard";
import { sceneOf } from "../../board/sceneOf";
import type { View } from "../../document/navigation";
import { showDocument } from "../../document/navigation";
import { draftFromRows } from "../../model/draft";
import { t } from "../../model/messages";
import { isTiles } from "../../model/tiles";
import type { Draft } from "../../model/types";
import type { PuzzleDocument } from "../../storage/documents";
import { Dialog } from "../../ui/Dialog";
import { openDialog } from "../../ui/dialogs";
import { useRunning } from "../../ui/running";
import { PictureButtons } from "../picture";
import { IntakeView } from "./IntakeView";
import { entry } from "./intake";
import type { Template } from "./templates";
import {
  beginFrom,
  blankTemplate,
  klotskiTemplate,
  pairTemplate,
  rushHourTemplate,
  tilesTemplate,
} from "./templates";
import "./import.css";

function TemplateCard({
  template,
  shown = template.draft,
  onClick,
}: {
  template: Template;
  shown?: Draft;
  onClick?(): void;
}) {
  return (
    <li>
      <PuzzleCard
        scene={sceneOf(shown)}
        labelled={isTiles(shown)}
        onClick={onClick ?? (() => beginFrom(template))}
      >
        <b>{template.title}</b>
        {template.about && <small>{template.about}</small>}
      </PuzzleCard>
    </li>
  );
}

function Templates() {
  return (
    <section class="stack">
      <h3>{t("Draw it")}</h3>
      <ul class="templates">
        <TemplateCard template={rushHourTemplate()} />
        <TemplateCard template={klotskiTemplate()} />
        <TemplateCard template={tilesTemplate([3, 3])} onClick={() => openDialog("tiles")} />
        <TemplateCard template={pairTemplate()} shown={draftFromRows("blocks", ".##1/.##2/AA34/BBCC")} />
        <TemplateCard template={blankTemplate()} />
      </ul>
    </section>
  );
}

function openEntered(entered: PuzzleDocument, wanted: View): void {
  // One of our own links may also hold moves, or hide the solution.
  const link = entry.text.value.trim().match(/^\S*(#puzzle=\S*&v=\S*)$/)?.[1];
  if (link) location.hash = link;
  else showDocument(entered, wanted, { keep: true });
}

export function EntryDialog() {
  useRunning(() => entry.reader.start());
  const { file, files } = entry.given.value;
  const isEmpty = !entry.text.value.trim() && !file && !files.length;
  return (
    <Dialog title={t("Enter a puzzle")}>
      <div class="stack roomy">
        {isEmpty && (
          <section class="stack">
            <h3>{t("Show a screenshot or a photo")}</h3>
            <PictureButtons resumable />
          </section>
        )}
        {isEmpty && <Templates />}
        <IntakeView intake={entry} onOpen={openEntered} />
        {!isEmpty && <PictureButtons resumable />}
      </div>
    </Dialog>
  );
}
