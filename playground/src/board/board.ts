// The board as the tools see it.

import type { BoardArea, Cell } from "../engine/module.ts";
import { type State, setting } from "../state/state.ts";
import { isPicture } from "../state/toml.ts";

export interface Board {
  rows: number;
  cols: number;
  holes: readonly Cell[];
  /** Rows of `#`, `.` and the letters of tiles laid by hand; absent if the board is too large. */
  signs?: readonly (readonly string[])[];
}

export function same(first: Cell, second: Cell): boolean {
  return first[0] === second[0] && first[1] === second[1];
}

export function includes(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((other) => same(other, cell));
}

export function distance(first: Cell, second: Cell): number {
  return Math.abs(first[0] - second[0]) + Math.abs(first[1] - second[1]);
}

export function neighbours([row, col]: Cell): Cell[] {
  return [
    [row - 1, col],
    [row, col - 1],
    [row, col + 1],
    [row + 1, col],
  ];
}

export function isLetter(sign: string): boolean {
  return /\p{L}/u.test(sign);
}

export function signAt(board: Board, [row, col]: Cell): string {
  if (row < 0 || col < 0 || row >= board.rows || col >= board.cols) return ".";
  return board.signs?.[row]?.[col] ?? "#";
}

/** The cells of the hand-laid tile over `cell`; none if there is no such tile. */
export function tileAt(board: Board, cell: Cell): Cell[] {
  const letter = signAt(board, cell);
  const cells = isLetter(letter) ? [cell] : [];
  const seen = new Set([String(cell)]);
  for (const found of cells) {
    for (const next of neighbours(found)) {
      if (signAt(board, next) === letter && !seen.has(String(next))) cells.push(next);
      seen.add(String(next));
    }
  }
  return cells;
}

/** The shape and the holes are those that were drawn; only the state knows which tiles were typed. */
export function boardOf({ rows, cols, holes, picture }: BoardArea, state: State): Board {
  const source = state.options.get("board")?.join("/") ?? "";
  const lines = isPicture(source) ? source.split(/[/\n]/) : [];
  const typed = lines.map((line) => [...line.trim()]).filter((line) => line.length > 0);
  const signs = picture?.map((line, row) =>
    [...line].map((sign, col) => {
      const letter = typed[row]?.[col] ?? "";
      return sign === "." ? "." : isLetter(letter) ? letter : "#";
    }),
  );
  return { rows, cols, holes, signs };
}

function naming(state: State): { first: number; upwards: boolean } {
  const upwards = setting(state, "origin")?.toLowerCase() === "bottom-left";
  return { first: Number(setting(state, "index-from") ?? 0), upwards };
}

/** The pair by which the state's options name `cell`. */
export function nameOf([row, col]: Cell, rows: number, state: State): string {
  const { first, upwards } = naming(state);
  return upwards ? `${col + first},${rows - 1 - row + first}` : `${row + first},${col + first}`;
}

export function cellNamed(name: string, rows: number, state: State): Cell | undefined {
  if (!/^\d+,\d+$/.test(name)) return undefined;
  const { first, upwards } = naming(state);
  const [one = 0, other = 0] = name.split(",").map((part) => Number(part) - first);
  return upwards ? [rows - 1 - other, one] : [one, other];
}
