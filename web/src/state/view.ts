import { signal } from "@preact/signals";

export type View = "play" | "edit" | "analyse" | "library" | "check" | "verify";

export const PUZZLE_VIEWS: [View, ...View[]] = ["play", "edit", "analyse"];
export const view = signal<View>("play");
