import { t, tIn } from "../model/messages";
import { Dialog } from "../ui/Dialog";

const sections = (): [heading: string, rows: [keys: string[], effect: string][]][] => [
  [
    t("Anywhere"),
    [
      [["S"], t("Find a shortest solution")],
      [["P", "E", "A"], t("Play, edit or analyse")],
      [["O"], t("Enter a puzzle")],
      [[tIn("key", "Ctrl+Z"), tIn("key", "Ctrl+Y")], t("Undo and redo")],
      [["?"], t("This list")],
    ],
  ],
  [
    t("Playing"),
    [
      [["Tab"], t("Go to the next piece")],
      [["←", "↑", "→", "↓"], t("Move that piece")],
      [["H"], t("A hint: the idea, the piece, its move, then making it")],
      [["0"], t("Restart")],
    ],
  ],
  [
    t("Watching a solution"),
    [
      [[t("Space")], t("Play or pause")],
      [["←", "→"], t("Step back or forward")],
      [[tIn("key", "Home"), tIn("key", "End")], t("Go to the start or the end")],
      [["Esc"], t("Back to my game")],
    ],
  ],
  [
    t("Editing, on a board"),
    [
      [["←", "↑", "→", "↓"], t("Move the cursor")],
      [[tIn("key", "Enter")], t("Pick up a piece or begin a new one; Enter again ends")],
      [["Esc"], t("Put it back")],
      [["R", tIn("key", "Del")], t("Turn or remove the piece")],
    ],
  ],
];

export function ShortcutsDialog() {
  return (
    <Dialog title={t("Keyboard shortcuts")}>
      <div class="shortcuts">
        {sections().map(([heading, rows]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <dl>
              {rows.map(([keys, effect]) => (
                <div key={effect}>
                  <dt>
                    {keys.map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dt>
                  <dd>{effect}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
