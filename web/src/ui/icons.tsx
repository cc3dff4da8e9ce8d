const PATHS = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  restart: "M4 4v5h5M4.5 9A8.5 8.5 0 1 1 4 14",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  back: "m14 6-6 6 6 6",
  forward: "m10 6 6 6-6 6",
  first: "M6 6v12M18 6l-6 6 6 6",
  last: "M18 6v12M6 6l6 6-6 6",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  open: "M4 19V6h6l2 2h8v11zM12 11v5M9.5 13.5h5",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  close: "M6 6l12 12M18 6 6 18",
  piece: "M4 4h16v8h-8v8H4z",
  wall: "M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7",
  gate: "M4 11l7-7M4 20 20 4M13 20l7-7",
  erase: "m8 20-5-5L14 4l7 7-9 9zM8 10l7 7M12 20h9",
  turn: "M20 4v5h-5M19.5 9A8.5 8.5 0 1 0 20 14",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  less: "M6 12h12",
  more: "M6 12h12M12 6v12",
  closer: "m5 13 4 4L19 7",
  level: "M6 9h12M6 15h12",
  further: "M7 7l10 10M17 7 7 17",
  target: "M6 21V4h13l-3 4.5 3 4.5H6",
  rename: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.01",
  corners: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01",
  download: "M12 4v12M8 12l4 4 4-4M5 20h14",
  save: "M6 4h12v17l-6-4-6 4z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
