// Everything that decides the figure.

/** For each key, its values as they would follow the flag. Most keys have one. */
export type Options = ReadonlyMap<string, readonly string[]>;

export interface State {
  options: Options;
  /** The tables of a sheet of mixed panels. */
  panels: readonly Options[];
  /** A program's output, or "" for a board that tromino tiles itself. */
  printout: string;
  /** The user's own listing, for the code pane. */
  listing?: string;
  /** Which picture is on show, if the figure has several. */
  picture?: number;
}

export type Changes = Record<string, string | readonly string[] | undefined>;

export const UNITS = ["level", "quadrant", "tile", "call"] as const;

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

/** The keys that say how cells are named. */
export const NAMING_KEYS = ["index-from", "origin"];

/** The changes that show one `step` of a series by `each`, or with no `each` the finished figure. */
export function stepping(each: string, step?: number): Changes {
  const apart = { level: "", sheet: "", columns: "", animate: "", subcaption: "" };
  return { ...apart, each, step: step?.toString() };
}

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
