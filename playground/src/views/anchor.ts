// Holding the board still on the screen while the user works on it. A stroke can bring a legend or
// an argument into the picture, and a picture that is fitted anew would move the next click's cell.

import type { Shown } from "../app.ts";

/** Two pictures with the same layout have their boards in the same place when fitted. */
function layoutOf({ width, height, areas: [area] }: Shown): string {
  return String([width, height, area?.left, area?.top, area?.cell, area?.first]);
}

export class Anchor {
  /** The corner of cell 0,0 and its side, in the surface's pixels, and the layout that fits there. */
  #held?: { x: number; y: number; cell: number; layout: string };

  constructor(
    readonly surface: HTMLElement,
    readonly paper: HTMLElement,
  ) {}

  get isHolding(): boolean {
    return this.#held !== undefined;
  }

  /** Must be called while the paper still shows `old`. */
  follow(old: Shown | undefined, next: Shown): void {
    const [from, to] = [old?.areas[0], next.areas[0]];
    const isSameBoard = next.shift && from?.rows === to?.rows && from?.cols === to?.cols;
    if (
      !old ||
      !from ||
      !to ||
      !isSameBoard ||
      layoutOf(next) === (this.#held?.layout ?? layoutOf(old))
    ) {
      this.release();
      return;
    }
    if (!this.#held) {
      const [room, box] = [
        this.surface.getBoundingClientRect(),
        this.paper.getBoundingClientRect(),
      ];
      const scale = box.width / old.width;
      this.#held = {
        x: box.left - room.left + (from.left - from.first[1] * from.cell) * scale,
        y: box.top - room.top + (from.top - from.first[0] * from.cell) * scale,
        cell: from.cell * scale,
        layout: layoutOf(old),
      };
    }
    const { x, y, cell } = this.#held;
    const scale = cell / to.cell;
    const [left, top] = [
      x + to.first[1] * cell - to.left * scale,
      y + to.first[0] * cell - to.top * scale,
    ];
    Object.assign(this.paper.style, { position: "absolute", left: `${left}px`, top: `${top}px` });
    this.paper.style.setProperty("--scale", `${scale}px`);
    this.surface.classList.add("held");
  }

  release(): void {
    if (!this.#held) return;
    this.#held = undefined;
    this.paper.removeAttribute("style");
    this.surface.classList.remove("held");
  }
}
