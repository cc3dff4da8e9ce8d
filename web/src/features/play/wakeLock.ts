/** Keeps the screen on while the user copies the moves to a real puzzle. */

import type { Stop } from "../../ui/running";
import { stopAll, watch } from "../../ui/running";

let isWanted = () => false;
let lock: Promise<WakeLockSentinel | undefined> | undefined;

function release(): void {
  lock?.then((held) => held?.release());
  lock = undefined;
}

/** Safari grants a lock only during a tap, so call this from one. It does nothing if a lock is held, or unwanted. */
export function keepScreenOn(): void {
  if (lock || document.hidden || !isWanted()) return;
  lock = navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
}

export function holdWakeLockWhile(wanted: () => boolean): Stop {
  isWanted = wanted;
  // The browser takes the lock away from a hidden tab.
  const onVisibility = () => (document.hidden ? release() : keepScreenOn());
  document.addEventListener("visibilitychange", onVisibility);
  return stopAll(
    watch(wanted, (now) => (now ? keepScreenOn() : release())),
    () => document.removeEventListener("visibilitychange", onVisibility),
  );
}
