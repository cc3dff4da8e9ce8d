/** When the control that has the focus goes from the page, the focus moves to what is nearest, not to the body. */

const CONTROLS = "button:not([aria-disabled]), input:not([hidden]), select, textarea, a[href]";

export function keepFocus(): void {
  let ancestry: Element[] = [];
  addEventListener("focusin", (event) => {
    ancestry = event.composedPath().filter((each) => each instanceof Element);
  });
  addEventListener(
    "pointerdown",
    () => (ancestry = ancestry.filter(() => document.activeElement !== document.body)),
  );
  new MutationObserver(() => {
    if (ancestry[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const fallback = document.querySelector("dialog") ?? document.querySelector("main");
    const near = ancestry.find(
      (each) => each.isConnected && each.matches("main *, dialog *") && each.querySelector(CONTROLS),
    );
    // Only a container is focused where its first control might be one that a second key press should not hit.
    const next = near?.querySelector<HTMLElement>(".primary") ?? ((near ?? fallback) as HTMLElement | null);
    if (next && !next.matches(CONTROLS)) next.tabIndex = -1;
    next?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
