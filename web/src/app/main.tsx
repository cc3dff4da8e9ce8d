/** Starts the page. Importing a module starts nothing: all that runs is started here, or by a screen while it shows. */

import { render } from "preact";
import { inspection } from "../document/problems";
import { startReadingText } from "../document/typedText";
import { startPendingLink } from "../features/import";
import { receiveSharedPicture } from "../features/picture";
import { startPlay } from "../features/play";
import { startPython } from "../python/client";
import { startStorage } from "../storage/upgrades";
import { keepFocus } from "../ui/focus";
import { App } from "./App";
import { startLanguage } from "./language";
import { fetchScreens } from "./lazyScreens";
import { workOffline } from "./offline";
import { acceptPastesAndDrops } from "./pasteAndDrop";
import { startRouter } from "./router";
import "../ui/base.css";
import "../ui/controls.css";
import "../ui/workspace.css";
import "../board/board.css";
import "./layout.css";

async function main(): Promise<void> {
  startStorage();
  await startLanguage();
  startPython();
  receiveSharedPicture();
  startRouter();
  inspection.start();
  startReadingText();
  startPlay();
  startPendingLink();
  keepFocus();
  acceptPastesAndDrops();
  workOffline();
  const root = document.getElementById("app");
  if (!root) return;
  root.replaceChildren();
  render(<App />, root);
  fetchScreens().catch(() => {}); // each screen says so, when it is wanted
}

main();
