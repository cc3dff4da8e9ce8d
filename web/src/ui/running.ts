/** Nothing starts on import. A feature has a function that starts its queries and effects, and gives their stop. */

import { computed, effect, untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

export type Stop = () => void;

export const stopAll =
  (...stops: Stop[]): Stop =>
  () => {
    for (const stop of stops) stop();
  };

/** Calls `act` with the value of `read`, now and at each change. What `act` itself reads is not watched. */
export function watch<T>(read: () => T, act: (value: T) => void): Stop {
  const watched = computed(read);
  return effect(() => {
    const value = watched.value;
    untracked(() => act(value));
  });
}

/** Resolves as soon as the condition holds. */
export function until(condition: () => boolean): Promise<void> {
  let stop: Stop;
  const held = new Promise<void>((resolve) => {
    stop = watch(condition, (holds) => holds && resolve());
  });
  return held.finally(() => stop());
}

/** Runs it for as long as the calling component shows. */
export function useRunning(start: () => Stop): void {
  useLayoutEffect(start, []);
}
