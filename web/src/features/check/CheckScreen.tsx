import type { View } from "../../document/navigation";
import { show, view } from "../../document/navigation";
import { t } from "../../model/messages";
import { Segmented } from "../../ui/controls";
import { MoveCheckView } from "./MoveCheckView";
import { SolutionCheck } from "./SolutionCheck";
import "./check.css";

export function CheckScreen() {
  const ofMove = view.value === "check";
  return (
    <div class={`workspace ${ofMove ? "mode-edit" : "mode-verify"}`}>
      <div class="titlebar">
        <h1>{t("Check")}</h1>
        <Segmented<View>
          label={t("What to check")}
          value={ofMove ? "check" : "verify"}
          options={[
            ["check", t("A move")],
            ["verify", t("A solution")],
          ]}
          onChange={show}
        />
      </div>
      {ofMove ? <MoveCheckView /> : <SolutionCheck />}
    </div>
  );
}
