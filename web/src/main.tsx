import { render } from "preact";
import { workOffline } from "./keep/offline";
import { startPython } from "./python/client";
import { followLinks } from "./state/address";
import { App } from "./views/App";
import { keepFocus } from "./views/focus";
import { receiveSharedPicture } from "./views/PictureEntry";
import { listenForInput } from "./views/shortcuts";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/workspace.css";
import "./styles/board.css";
import "./styles/panels.css";
import "./styles/moves.css";
import "./styles/intake.css";
import "./styles/gradebook.css";
import "./styles/library.css";
import "./styles/analysis.css";

startPython();
receiveSharedPicture();
followLinks();
keepFocus();
listenForInput();
workOffline();

const root = document.getElementById("app");
if (root) {
  root.replaceChildren();
  render(<App />, root);
}
