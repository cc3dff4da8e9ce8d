/** The ways to take a puzzle elsewhere, one at a time. */

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { view } from "../../document/navigation";
import { unread } from "../../document/store";
import { t } from "../../model/messages";
import { Button, Segmented } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { openDialog } from "../../ui/dialogs";
import { useRunning } from "../../ui/running";
import { player } from "../play";
import { CopyBox, EmbedTab, LinkTab, resetLinkOptions } from "./LinkTab";
import { PictureTab } from "./PictureTab";
import { SolveFirst } from "./solution";
import { TextTab } from "./TextTab";
import "./share.css";

type Way = "link" | "picture" | "print" | "embed" | "text";

const way = signal<Way>("link");

function PrintTab() {
  return (
    <>
      <p>
        {player.solution.value
          ? t("A sheet with the plan, and a small board for every move.")
          : t("A sheet with the puzzle. Once it is solved, the sheet has every move too.")}
      </p>
      <Button label={t("Printable sheet")} look="primary" onClick={() => openDialog("sheet")} />
      <SolveFirst />
    </>
  );
}

const TABS: Record<Way, ComponentType> = {
  link: LinkTab,
  picture: PictureTab,
  print: PrintTab,
  embed: EmbedTab,
  text: TextTab,
};

export function ShareDialog() {
  useRunning(() => resetLinkOptions);
  const Tab = TABS[way.value];
  if (view.value === "check")
    return (
      <Dialog title={t("Share")}>
        <CopyBox label={t("Link")} button={t("Copy link")} text={location.href} />
      </Dialog>
    );
  return (
    <Dialog title={t("Share")}>
      <div class="stack share">
        <Segmented<Way>
          label={t("Way to share")}
          value={way.value}
          options={[
            ["link", t("Link")],
            ["picture", t("Picture")],
            ["print", t("Print")],
            ["embed", t("Embed")],
            ["text", t("Text")],
          ]}
          onChange={(next) => (way.value = next)}
        />
        {unread.value && (
          <p class="refusal">
            {t("This shares the boards, not the text in the editor that is no puzzle yet.")}
          </p>
        )}
        <Tab />
      </div>
    </Dialog>
  );
}
