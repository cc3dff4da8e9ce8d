/** Working offline. Each build is cached whole, and a new one takes over only with a reload. */

import { effect } from "@preact/signals";
import { t } from "../model/messages";
import { python } from "../python/client";
import { warn } from "../ui/notices";

const takeOver = (worker: ServiceWorker) => worker.postMessage({ type: "SKIP_WAITING" });

async function register(container: ServiceWorkerContainer): Promise<void> {
  const registration = await container.register("./sw.js");
  // This page has only just opened, so switching now disturbs nothing.
  if (registration.waiting && container.controller) takeOver(registration.waiting);
  const watch = (worker: ServiceWorker | null) =>
    worker?.addEventListener("statechange", () => {
      if (worker.state !== "installed" || !container.controller) return;
      warn("update", t("A new version of Slidewise is ready."), {
        label: t("Update"),
        run: () => takeOver(worker),
      });
    });
  watch(registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));
  await registration.update();
}

export function workOffline(): void {
  const container = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!container) return;
  let controlled = container.controller !== null;
  container.addEventListener("controllerchange", () => {
    // The old build's files are gone from the cache, so no tab may go on with them.
    if (controlled) location.reload();
    controlled = true;
  });
  let begun = false;
  // On a first visit, caching waits so as not to compete with Python's download.
  effect(() => {
    if (begun || (!controlled && python.value.phase !== "ready")) return;
    begun = true;
    register(container).catch(() => {
      // Offline, or service workers are blocked: the page works as it is.
    });
  });
}
