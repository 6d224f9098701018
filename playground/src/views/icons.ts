import { svg } from "./dom.ts";

/** Each icon's stroked path, and its filled one, in a 20 × 20 box. */
const ICONS = {
  move: ["M3 3h14v14H3zM10 3v14M3 10h14", "M10 3h7v7h-7z"],
  holes: ["M3 3h14v14H3zM10 3v14M3 10h14", "M10 3h7v7h-7zM3 10h7v7H3z"],
  region: ["M3 3h7v7h7v7H3zM15 2.5v5M12.5 5h5"],
  lay: ["M3 3h7v7h7v7H3z", "M5.5 5.5h2v7h7v2h-9z"],
  shade: ["M3 3h14v14H3zM3 10l7-7M3 17 17 3M10 17l7-7"],
  mark: ["M3 3h14v14H3zM7.5 7.5l5 5M12.5 7.5l-5 5"],
  dot: ["", "M10 6a4 4 0 0 0 0 8 4 4 0 0 0 0-8z"],
  cross: ["M6 6l8 8M14 6l-8 8"],
  circle: ["M10 5a5 5 0 0 0 0 10 5 5 0 0 0 0-10z"],
  undo: ["M7 4 3.5 7.5 7 11M4 7.5h8a4.25 4.25 0 0 1 0 8.5H8"],
  redo: ["m13 4 3.5 3.5L13 11M16 7.5H8a4.25 4.25 0 0 0 0 8.5h4"],
  link: ["M8 12l4-4M9 5.5l1-1a3.9 3.9 0 0 1 5.5 5.5l-1 1M11 14.5l-1 1A3.9 3.9 0 0 1 4.5 10l1-1"],
  scheme: ["M10 3a7 7 0 0 0 0 14 7 7 0 0 0 0-14z", "M10 3v14a7 7 0 0 0 0-14z"],
  download: ["M10 3v9.5M6 9l4 4 4-4M4 16.5h12"],
  copy: ["M7 7h10v10H7zM13 4V3H3v10h1"],
  previous: ["M12 5l-5 5 5 5"],
  next: ["m8 5 5 5-5 5"],
  L: ["M4 4h6v6h6v6H4zM4 10h6v6"],
  I: ["M1 7h18v6H1zM7 7v6M13 7v6"],
  domino: ["M4 7h12v6H4zM10 7v6"],
  monomino: ["M7 7h6v6H7z"],
  T4: ["M1 4h18v6h-6v6H7v-6H1zM7 4v6h6V4"],
  O4: ["M4 4h12v12H4zM10 4v12M4 10h12"],
};

export type Icon = keyof typeof ICONS;

export function icon(name: Icon): SVGElement {
  const [stroked, filled] = ICONS[name];
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" },
    stroked ? svg("path", { d: stroked }) : undefined,
    filled ? svg("path", { d: filled, class: "filled" }) : undefined,
  );
}
