import { draft, draw, metric } from "../../document/store";
import { t } from "../../model/messages";
import type { Metric } from "../../model/types";
import { Select } from "../../ui/controls";

export function MetricSwitch() {
  return (
    <Select<Metric>
      label={t("How to count")}
      value={metric.value}
      options={[
        ["step", t("Steps: every cell travelled")],
        ["slide", t("Slides: every straight push")],
        ["move", t("Moves: every piece taken up")],
      ]}
      onChange={(next) => draw({ ...draft.value, metric: next })}
    />
  );
}
