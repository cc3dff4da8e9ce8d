/** Stand-ins for components whose code is fetched apart. */
import { signal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import { Button } from "../widgets/controls";

/** `load` runs when it is first drawn. `meanwhile` is given a way out, if that has failed. */
export function fetched<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: (failure: ComponentChildren) => ComponentChildren = (failure) => failure,
): ComponentType<Props> {
  const state = signal<ComponentType<Props> | "failed" | null>(null);
  let begun = false;
  return (props) => {
    if (!begun)
      load().then(
        (component) => (state.value = component),
        () => (state.value = "failed"),
      );
    begun = true;
    const Part = state.value;
    if (Part && Part !== "failed") return <Part {...props} />;
    return meanwhile(
      Part && <Button label="That part could not be downloaded. Reload" onClick={() => location.reload()} />,
    );
  };
}

const later = import("./later");
later.catch(() => {}); // each screen says so, when it is wanted

export const late = (name: keyof Awaited<typeof later>) => fetched(async () => (await later)[name]);
