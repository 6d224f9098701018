// The options that name single cells of the board.

import type { Cell } from "../engine/module.ts";
import { type Changes, change, type State } from "../state/state.ts";
import { type Board, cellNamed, nameOf, signAt } from "./board.ts";

const MARK_KEYS = ["shade", "mark", "focus", "box", "note", "line", "arrow"];

/** `0,1 2,3=red` has the words `0,1` and `2,3`, and the suffix `=red`. */
interface Mark {
  words: string[];
  suffix: string;
}

function marksOf(state: State, key: string): Mark[] {
  return (state.options.get(key) ?? []).map((item) => {
    const [cells = ""] = item.split("=", 1);
    return { words: cells.trim().split(/\s+/), suffix: item.slice(cells.length) };
  });
}

function itemsOf(marks: Mark[], fewestWords = 1): string[] {
  const kept = marks.filter(({ words }) => words.length >= fewestWords);
  return kept.map(({ words, suffix }) => words.join(" ") + suffix);
}

/** Gives `names` the shade or mark `value`, or takes it off them if the first has it already. */
export function paint(state: State, key: string, names: string[], value: string): State {
  const suffix = value && `=${value}`;
  const marks = marksOf(state, key);
  const erases = marks.some(
    (mark) => mark.suffix === suffix && mark.words.includes(names[0] ?? ""),
  );
  for (const mark of marks) mark.words = mark.words.filter((word) => !names.includes(word));
  if (!erases) {
    const isAlike = (mark: Mark): boolean =>
      mark.suffix === suffix && mark.words.every((word) => /^\d+,\d+$/.test(word));
    const alike = marks.find(isAlike);
    if (alike) alike.words.push(...names);
    else marks.push({ words: names, suffix });
  }
  return change(state, { [key]: itemsOf(marks) });
}

/** Keeps marks on their cells when a board of `rows` rows becomes `board`, moved by `shift`. */
export function moveMarks(state: State, rows: number, board: Board, shift: Cell): State {
  const moved = (word: string): string[] => {
    const before = cellNamed(word, rows, state);
    if (!before) return [word];
    const cell: Cell = [before[0] + shift[0], before[1] + shift[1]];
    return signAt(board, cell) === "." ? [] : [nameOf(cell, board.rows, state)];
  };
  const changes: Changes = {};
  for (const key of MARK_KEYS) {
    const marks = marksOf(state, key).map((mark) => ({
      ...mark,
      words: mark.words.flatMap(moved),
    }));
    changes[key] = itemsOf(marks, key === "line" || key === "arrow" ? 2 : 1);
  }
  return change(state, changes);
}
