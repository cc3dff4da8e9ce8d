import { useLayoutEffect, useRef } from "preact/hooks";

/** Keeps a CSS variable at an element's height, so that the board can leave room for it. */
export function useHeightAs(variable: string) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const height = `${entry?.borderBoxSize[0]?.blockSize ?? 0}px`;
      requestAnimationFrame(() => document.documentElement.style.setProperty(variable, height));
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return element;
}
