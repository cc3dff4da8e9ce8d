/** Components whose code is fetched apart from the first screen's. */

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { t } from "../model/messages";
import { Button } from "./controls";

/** `load` runs when the component is first drawn. Until it has ended, nothing shows. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const state = signal<ComponentType<Props> | "failed" | null>(null);
  let hasBegun = false;
  return (props) => {
    if (!hasBegun)
      load().then(
        (component) => (state.value = component),
        () => (state.value = "failed"),
      );
    hasBegun = true;
    const Loaded = state.value;
    if (Loaded === "failed")
      return (
        <Button label={t("That part could not be downloaded. Reload")} onClick={() => location.reload()} />
      );
    return Loaded && <Loaded {...props} />;
  };
}
