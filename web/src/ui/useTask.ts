import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** One piece of work at a time. It is cancelled when its view goes, or when its `subject` changes. */
export function useTask(subject?: unknown) {
  const current = useSignal<AbortController | null>(null);
  const cancel = () => {
    current.value?.abort();
    current.value = null;
  };
  useEffect(() => cancel, [subject]);

  async function run<T>(
    work: (signal: AbortSignal) => Promise<T>,
    onDone: (result: T) => void,
    onError: (message: string) => void,
  ): Promise<void> {
    cancel();
    const controller = new AbortController();
    current.value = controller;
    try {
      const result = await work(controller.signal);
      if (!controller.signal.aborted) onDone(result);
    } catch (error) {
      if (!controller.signal.aborted) onError((error as Error).message);
    }
    if (current.value === controller) current.value = null;
  }
  return { running: !!current.value, run, cancel };
}
