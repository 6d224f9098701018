// Everything that decides the figure.

/** For each key, its values as they would follow the flag. Most keys have one. */
export type Options = ReadonlyMap<string, readonly string[]>;

export interface State {
  options: Options;
  /** The tables of a sheet of mixed panels. */
  panels: readonly Options[];
  /** A program's output, or "" for a board that tromino tiles itself. */
  printout: string;
  /** Which picture is on show, if the figure has several. */
  picture?: number;
}

export type Changes = Record<string, string | readonly string[] | undefined>;

export const UNITS = ["level", "quadrant", "tile"] as const;

export const SERIES_KEYS = [
  "each",
  "step",
  "highlight",
  "sheet",
  "columns",
  "animate",
  "delay",
  "subcaption",
];

/** The keys that only a board tiled by the recursion can have. */
export const RECURSION_KEYS = ["level", "visit", "numbering"];

export const SIZE_KEYS = ["order", "size", "board"];

/** The keys that say how cells are named. */
export const NAMING_KEYS = ["index-from", "origin"];

export const EMPTY_STATE: State = { options: new Map(), panels: [], printout: "" };

/** Sets the keys of `changes`, after removing `removed`. An empty value removes its key too. */
export function change(state: State, changes: Changes, removed: readonly string[] = []): State {
  const options = new Map(state.options);
  for (const key of removed) if (!(key in changes)) options.delete(key);
  for (const [key, value] of Object.entries(changes)) {
    if (value?.length) options.set(key, typeof value === "string" ? [value] : value);
    else options.delete(key);
  }
  return { ...state, options };
}

export function only(state: State, keys: readonly string[]): State {
  const options = new Map([...state.options].filter(([key]) => keys.includes(key)));
  return { ...EMPTY_STATE, options };
}

export function setting(state: State, key: string): string | undefined {
  return state.options.get(key)?.join(" ");
}
