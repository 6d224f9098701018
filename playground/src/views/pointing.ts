// Strokes over the board, by pointer or by keyboard, and the overlay that shows them.

import type { App, Shown } from "../app.ts";
import { type BoardArea, type Cell, TOOLS } from "../engine/module.ts";
import { words } from "../words/index.ts";
import { h, setText, svg } from "./dom.ts";

const ARROWS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** A jump of the pointer over more cells than this is not filled in. */
const LONGEST_JUMP = 256;

function same(first: Cell, second: Cell): boolean {
  return first[0] === second[0] && first[1] === second[1];
}

function includes(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((other) => same(other, cell));
}

export class Pointing {
  readonly overlay = svg("svg", { class: "overlay", "aria-hidden": "true" });
  /** Tells a screen reader where the keyboard is. */
  readonly voice = h("span", { class: "unseen", "aria-live": "polite" });
  #areaIndex = 0;
  #cursor?: Cell;
  #stroke?: Cell[];
  #shown?: Shown;

  constructor(
    readonly app: App,
    readonly surface: HTMLElement,
  ) {
    surface.addEventListener("pointerdown", (event) => this.#press(event));
    surface.addEventListener("pointermove", (event) => this.#moveTo(this.#cellUnder(event)));
    surface.addEventListener("pointerup", () => this.#finish());
    surface.addEventListener("keydown", (event) => this.#key(event));
    surface.addEventListener("keyup", ({ key }) => key === "Shift" && this.#finish());
    surface.addEventListener(
      "focus",
      () => surface.matches(":focus-visible") && this.#nudge([0, 0]),
    );
    for (const name of ["pointercancel", "pointerleave", "blur"]) {
      surface.addEventListener(name, () => this.#drop());
    }
  }

  get #area(): BoardArea | undefined {
    const { app } = this;
    const areas = app.canUse(app.tool) ? app.shown?.areas : undefined;
    return areas?.[this.#areaIndex] ?? areas?.[0];
  }

  /** How many cells beyond the board's edge the tool reaches. */
  get reach(): number {
    return this.app.tool === "region" && this.#area ? 1 : 0;
  }

  /** Keeps the cursor and the stroke on their cells, when the board grows up or to the left. */
  #follow(): void {
    const { shown } = this.app;
    const [down, across] = (shown !== this.#shown && shown?.shift) || [0, 0];
    const moved = ([row, col]: Cell): Cell => [row + down, col + across];
    this.#shown = shown;
    this.#cursor &&= moved(this.#cursor);
    this.#stroke &&= this.#stroke.map(moved);
  }

  paint(): void {
    this.#follow();
    const { shown, tool } = this.app;
    const area = this.#area;
    this.surface.classList.toggle("pointing", Boolean(area && this.#cursor));
    this.overlay.replaceChildren();
    if (!shown || !area) return;
    const boxes = (name: string, cells: readonly Cell[], inset = 0): SVGElement => {
      const side = area.cell * (1 - 2 * inset);
      const box = ([row, col]: Cell): string => {
        const x = area.left + (col - area.first[1] + inset) * area.cell;
        const y = area.top + (row - area.first[0] + inset) * area.cell;
        return `M${x} ${y}h${side}v${side}h${-side}z`;
      };
      return svg("path", { class: name, d: cells.map(box).join("") });
    };
    const picture = shown.board?.picture;
    const cellsWith = (signs: RegExp): Cell[] =>
      picture
        ? this.#cellsInReach(area).filter(([row, col]) => signs.test(picture[row]?.[col] ?? "."))
        : [];
    this.overlay.setAttribute("viewBox", `0 0 ${shown.width} ${shown.height}`);
    this.overlay.append(
      boxes("vacant", tool === "region" ? cellsWith(/\./) : [], 0.1),
      boxes("pinned", tool === "lay" ? cellsWith(/[^#*.]/) : [], 0.1),
      boxes("stroke", tool === "move" ? [] : (this.#stroke ?? [])),
      boxes("cursor", this.#cursor ? [this.#cursor] : []),
    );
  }

  #cellsInReach({ first, shown }: BoardArea): Cell[] {
    const span = (axis: 0 | 1): number[] =>
      Array.from(
        { length: shown[axis] + 2 * this.reach },
        (_, at) => first[axis] + at - this.reach,
      );
    return span(0).flatMap((row) => span(1).map((col): Cell => [row, col]));
  }

  #clamped({ first, shown }: BoardArea, cell: Cell): Cell {
    const along = (axis: 0 | 1): number =>
      Math.max(
        first[axis] - this.reach,
        Math.min(cell[axis], first[axis] + shown[axis] - 1 + this.reach),
      );
    return [along(0), along(1)];
  }

  #cellUnder({ clientX, clientY }: PointerEvent): Cell | undefined {
    const box = this.overlay.getBoundingClientRect();
    const scale = (this.app.shown?.width ?? 0) / box.width;
    const [x, y] = [(clientX - box.left) * scale, (clientY - box.top) * scale];
    for (const [index, area] of (this.app.shown?.areas ?? []).entries()) {
      const cell: Cell = [
        area.first[0] + Math.floor((y - area.top) / area.cell),
        area.first[1] + Math.floor((x - area.left) / area.cell),
      ];
      // A stroke stays in the panel where it began.
      const isOpen = !this.#stroke || index === this.#areaIndex;
      if (isOpen && same(cell, this.#clamped(area, cell))) {
        this.#areaIndex = index;
        return cell;
      }
    }
    return undefined;
  }

  #press(event: PointerEvent): void {
    const cell = this.#cellUnder(event);
    if (event.button !== 0 || !event.isPrimary || !cell || !this.#area) return;
    this.surface.setPointerCapture(event.pointerId);
    [this.#cursor, this.#stroke] = [cell, [cell]];
    this.paint();
  }

  /** A stroke takes in the cells on the way, so that a quick drag leaves no gap. */
  #moveTo(cell: Cell | undefined): void {
    const stroke = this.#stroke;
    if (String(cell) === String(this.#cursor) || (stroke && !cell)) return;
    if (stroke && cell && this.#cursor) {
      let [row, col] = this.#cursor;
      for (let step = 0; step < LONGEST_JUMP && !same([row, col], cell); step++) {
        const [down, across] = [cell[0] - row, cell[1] - col];
        if (Math.abs(down) > Math.abs(across)) row += Math.sign(down);
        else col += Math.sign(across);
        if (!includes(stroke, [row, col])) stroke.push([row, col]);
      }
    }
    this.#cursor = cell;
    this.paint();
  }

  #finish(): void {
    const [stroke, area] = [this.#stroke, this.#area];
    this.#stroke = undefined;
    if (stroke && area) {
      this.app.stroke(this.app.tool === "move" && this.#cursor ? [this.#cursor] : stroke, area);
    }
    this.paint();
  }

  #drop(): void {
    [this.#cursor, this.#stroke] = [undefined, undefined];
    this.paint();
  }

  #nudge([down, across]: Cell): void {
    const { shown, library } = this.app;
    const area = this.#area;
    if (!area || !shown) return;
    const [row, col] = this.#cursor ?? area.holes[0] ?? area.first;
    const cell = this.#clamped(area, [row + down, col + across]);
    this.#moveTo(cell);
    const isInside = cell[0] >= 0 && cell[0] < area.rows && cell[1] >= 0 && cell[1] < area.cols;
    const name = isInside && library?.name(shown.state, cell, area.rows);
    setText(this.voice, name ? words().cell(name, includes(area.holes, cell)) : words().outside);
  }

  #key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, tool] = [ARROWS[event.key], TOOLS[Number(event.key) - 1]];
    if (arrow) {
      if (event.shiftKey && this.#cursor) this.#stroke ??= [this.#cursor];
      this.#nudge(arrow);
    } else if (tool) {
      this.app.tool = tool;
      this.app.changed();
    } else if (event.key === " " || event.key === "Enter") {
      this.#nudge([0, 0]);
      if (this.#cursor) this.#stroke ??= [this.#cursor];
      this.#finish();
    } else if (event.key === "Escape") {
      this.#stroke = undefined;
      this.paint();
    } else return;
    event.preventDefault();
  }
}
