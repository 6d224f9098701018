// What each tool does to a board, and how a board is written as options.

import type { Cell } from "../engine/module.ts";
import {
  change,
  RECURSION_KEYS,
  SERIES_KEYS,
  SIZE_KEYS,
  type State,
  setting,
} from "../state/state.ts";
import { isPicture } from "../state/toml.ts";
import {
  type Board,
  distance,
  includes,
  isLetter,
  nameOf,
  neighbours,
  same,
  signAt,
  tileAt,
} from "./board.ts";
import { moveMarks, paint } from "./marks.ts";

export const TOOLS = ["move", "holes", "region", "lay", "shade", "mark"] as const;
export type Tool = (typeof TOOLS)[number];

export interface Edit {
  state: State;
  board: Board;
}

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"];
const RANDOM_HOLE_KEYS = ["seed", "count"];
const RECURSIVE_FIGURES = ["split", "induction", "rep-tile", "tree"];

/** Uses `tool` on the cells of one stroke. `ink` is the colour of a shade or the text of a mark. */
export function applyTool(tool: Tool, stroke: Cell[], ink: string, edit: Edit): Edit | undefined {
  const { state, board } = edit;
  const cells = tool === "region" ? stroke : stroke.filter((cell) => signAt(board, cell) !== ".");
  const [first] = cells;
  if (!first) return undefined;
  switch (tool) {
    case "move": {
      const target = cells.at(-1) ?? first;
      const [, ...others] = board.holes.toSorted(
        (a, b) => distance(a, target) - distance(b, target),
      );
      return rewrite(edit, { ...lift(board, [target]), holes: [...others, target] });
    }
    case "holes": {
      const others = board.holes.filter((hole) => !includes(cells, hole));
      const holes = includes(board.holes, first) ? others : [...others, ...cells];
      return rewrite(edit, { ...lift(board, cells), holes });
    }
    case "region":
      return reshape(edit, cells, signAt(board, first) === "." ? "#" : ".");
    case "lay":
      return lay(
        edit,
        cells.filter((cell) => !includes(board.holes, cell)),
      );
    default: {
      const names = cells.map((cell) => nameOf(cell, board.rows, state));
      return { board, state: paint(state, tool, names, ink) };
    }
  }
}

function withSign(board: Board, cells: readonly Cell[], sign: string): Board {
  const signs = board.signs?.map((line) => [...line]);
  for (const [row, col] of cells) signs?.[row]?.splice(col, 1, sign);
  return { ...board, signs };
}

/** Takes up the hand-laid tiles that touch `cells`. */
function lift(board: Board, cells: readonly Cell[]): Board {
  return withSign(
    board,
    cells.flatMap((cell) => tileAt(board, cell)),
    "#",
  );
}

function lay(edit: Edit, cells: Cell[]): Edit | undefined {
  const board = lift(edit.board, cells);
  const [first] = cells;
  if (!first) return undefined;
  if (cells.length === 1) {
    if (isLetter(signAt(edit.board, first))) return rewrite(edit, board);
    if (!/monomino/i.test(setting(edit.state, "pieces") ?? "")) return undefined;
  }
  // Equal letters are one tile only where they touch, so a letter can be used again.
  const used = new Set(board.signs?.flat());
  const touching = cells.flatMap(neighbours).map((cell) => signAt(board, cell));
  const letter =
    LETTERS.find((letter) => !used.has(letter)) ??
    LETTERS.find((letter) => !touching.includes(letter));
  return letter ? rewrite(edit, withSign(board, cells, letter)) : undefined;
}

/** Carves `cells` out, or adds them, and fits the board's box to what is left. */
function reshape(edit: Edit, cells: Cell[], sign: "#" | "."): Edit | undefined {
  const old = sign === "." ? lift(edit.board, cells) : edit.board;
  const stroked = new Set(cells.map(String));
  const signOf = (cell: Cell): string => {
    const before = signAt(old, cell);
    return stroked.has(String(cell)) && (sign === "." || before === ".") ? sign : before;
  };
  const oldCells = (old.signs ?? []).flatMap((line, row) => line.map((_, col): Cell => [row, col]));
  const present = [...oldCells, ...cells].filter((cell) => signOf(cell) !== ".");
  if (present.length === 0) return undefined;
  const extent = (axis: 0 | 1): [start: number, length: number] => {
    const places = [...new Set(present.map((cell) => cell[axis]))];
    return [Math.min(...places), Math.max(...places) - Math.min(...places) + 1];
  };
  const [[top, rows], [left, cols]] = [extent(0), extent(1)];
  const signs = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => signOf([row + top, col + left])),
  );
  const holes = old.holes
    .filter((hole) => signOf(hole) !== ".")
    .map(([row, col]): Cell => [row - top, col - left]);
  const board = { rows, cols, holes, signs };
  const state = change(moveMarks(edit.state, old.rows, board, [-top, -left]), {}, ["window"]);
  return rewrite({ ...edit, state }, board);
}

/** Writes `board` in the shortest options that say it, and drops those that it outdates. */
function rewrite({ state, board: old }: Edit, board: Board): Edit {
  const { rows, cols, holes, signs } = board;
  const names = holes.map((hole) => nameOf(hole, rows, state)).sort();
  const hole = names.length > 0 ? names : "none";
  const source = setting(state, "board");
  const keepsShape =
    String(signs) === String(old.signs) && same([rows, cols], [old.rows, old.cols]);
  const isRectangle = signs?.flat().every((sign) => sign === "#") ?? source === undefined;
  let next = change({ ...state, picture: undefined }, {}, ["tilings", ...RANDOM_HOLE_KEYS]);
  // The page shows why by itself, for as long as there is no tiling.
  if (setting(state, "figure") === "why") next = change(next, {}, ["figure"]);
  if (keepsShape && (source === undefined || !isPicture(source))) {
    next = change(next, { hole });
  } else if (isRectangle) {
    next = change(next, { size: rows === cols ? `${rows}` : `${rows}x${cols}`, hole }, SIZE_KEYS);
  } else if (signs) {
    const picture = withSign(board, holes, "*").signs?.map((line) => line.join(""));
    next = change(next, { board: picture?.join("/") }, [...SIZE_KEYS, "hole"]);
  } else {
    // A picture that is too large to rewrite keeps its own holes, and can only gain others.
    next = change(next, { hole });
  }
  if (!keepsShape || holes.length !== old.holes.length) next = change(next, {}, ["step"]);
  const isClassic = isRectangle && isClassicSize(rows, cols) && holes.length === 1;
  return { board, state: isClassic ? next : withoutRecursion(next) };
}

function isClassicSize(rows: number, cols: number): boolean {
  return rows === cols && Number.isInteger(Math.log2(rows));
}

/** Drops what speaks of the recursion's calls and levels. */
export function withoutRecursion(state: State): State {
  const has = (key: string, values: string[]): boolean =>
    values.includes(setting(state, key) ?? "");
  const proofKeys = ["figure", "braces", "form", "variable", "quadrant-names", "depth", "step"];
  return change(state, {}, [
    ...RECURSION_KEYS,
    ...(has("each", ["level", "quadrant"]) ? SERIES_KEYS : []),
    ...(has("color-by", ["level", "quadrant"]) ? ["color-by"] : []),
    ...(has("figure", RECURSIVE_FIGURES) ? proofKeys : []),
  ]);
}

/** Sets the size, and keeps the hole and the marks as far as the new board has room for them. */
export function resize(state: State, old: Board | undefined, size: string): State {
  const outdated = [...SIZE_KEYS, "window", "tilings", "step", "level"];
  const next = change({ ...state, picture: undefined }, { size }, outdated);
  const [, down, across = down] = /^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i.exec(size) ?? [];
  const [rows, cols] = [Number(down), Number(across)];
  if (!old || state.printout || !(rows > 0 && cols > 0)) return next;
  const board = { rows, cols, holes: [] };
  const fitted = moveMarks(next, old.rows, board, [0, 0]);
  const sized = isClassicSize(rows, cols) ? fitted : withoutRecursion(fitted);
  if (/all|random|center/i.test(setting(state, "hole") ?? "")) return sized;
  const nearest = ([row, col]: Cell): string =>
    nameOf([Math.min(row, rows - 1), Math.min(col, cols - 1)], rows, state);
  const holes = [...new Set(old.holes.map(nearest))];
  // With Ls, holes that leave no multiple of three cells give way to the default.
  const fits = state.options.has("pieces") || (rows * cols - holes.length) % 3 === 0;
  return change(sized, { hole: fits ? holes : undefined });
}
