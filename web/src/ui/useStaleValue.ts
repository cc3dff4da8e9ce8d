import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";

const HOLD_MS = 200;

/**
 * Python takes a few milliseconds to answer. For that long the last answer stays, so that nothing flickers.
 * The caller marks it busy while `value` is undefined.
 */
export function useStaleValue<T>(value: T | undefined): T | undefined {
  const [last, expired] = [useRef(value), useSignal(false)];
  const waiting = value === undefined;
  if (!waiting) last.current = value;
  useEffect(() => {
    expired.value = false;
    const timer = setTimeout(() => (expired.value = waiting), HOLD_MS);
    return () => clearTimeout(timer);
  }, [waiting]);
  if (waiting && expired.value) last.current = undefined;
  return last.current;
}
