import { render } from "preact";
import { workOffline } from "./keep/offline";
import { startPython } from "./python/client";
import { startSession } from "./state/session";
import { App } from "./views/App";
import { listenForInput } from "./views/shortcuts";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/board.css";
import "./styles/panels.css";
import "./styles/analysis.css";

startPython();
startSession();
listenForInput();
workOffline();

const root = document.getElementById("app");
if (root) {
  root.replaceChildren();
  render(<App />, root);
}
