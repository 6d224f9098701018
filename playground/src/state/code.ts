// A state as a command, a TOML file, a Python program and a Typst document.

import type { Key } from "../engine/module.ts";
import { change, type Options, type State, setting } from "./state.ts";
import { listed, toToml, typed, type Value } from "./toml.ts";

export const LANGUAGES = ["command", "toml", "python", "typst"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The name that code gives to the file which holds the pasted output. */
export const PRINTOUT_FILE = "output.txt";
/** The same for the listing of the code pane. */
export const LISTING_FILE = "listing.txt";

export interface Context {
  version: string;
  keys: Key[];
  /** Whether the figure has several pictures. */
  several: boolean;
  /** The name of the font file that the figure is set in, if not the built-in one. */
  font?: string;
  /** The file to write, if not `figure.svg`. */
  output?: string;
}

export function toCode(language: Language, state: State, context: Context): string {
  const files = {
    ...(state.printout && { from: PRINTOUT_FILE }),
    ...(state.listing && { code: LISTING_FILE }),
    ...(context.font && { font: context.font }),
  };
  const toml = (shown: State): string => toToml(shown, context.keys);
  return { command, toml, python, typst }[language](change(state, files), context);
}

function shellWord(word: string): string {
  return /^[\w,:./+@%=-]+$/.test(word) && !word.startsWith("=")
    ? word
    : `'${word.replaceAll("'", "'\\''")}'`;
}

function command(state: State, { keys, output = "figure.svg" }: Context): string {
  // Panels have no flags.
  if (state.panels.length > 0) {
    return `tromino draw --spec - -o ${output} <<'END'\n${toToml(state, keys)}END\n`;
  }
  const flags = [...state.options].flatMap(([key, items]) => {
    const flag = shellWord(`--${key}`);
    const isSwitch = keys.some(({ name, kind }) => name === key && kind === "Switch");
    if (isSwitch) return setting(state, key) === "false" ? [] : [flag];
    return items.map((item) => `${flag}${item.startsWith("-") ? "=" : " "}${shellWord(item)}`);
  });
  return `${["tromino draw", ...flags, `-o ${output}`].join(" ")}\n`;
}

/** How a language writes a call with named arguments. */
interface Syntax {
  argument: (key: string, value: string) => string;
  scalar: (value: string | number | boolean, key: string) => string;
  /** The name before the brackets of a table, and the brackets of a list. */
  table: string;
  list: string;
}

function call(name: string, state: State, syntax: Syntax, keys: Key[], indent = ""): string {
  const inner = `${indent}  `;
  const written = (key: string, value: Value): string => {
    if (typeof value !== "object") return syntax.scalar(value, key);
    const brackets = typeof value[0] === "number" ? "()" : syntax.list;
    return listed(
      key,
      value.map((item) => written(key, item)),
      brackets,
      inner,
    );
  };
  const parts = [...state.options].map(([key, items]) =>
    syntax.argument(key, written(key, typed(key, items, keys))),
  );
  if (state.panels.length > 0) {
    const table = (options: Options): string =>
      `${inner}  ${call(syntax.table, { ...state, options, panels: [] }, syntax, keys, `${inner}  `)},\n`;
    const [open, close] = syntax.list;
    parts.push(
      syntax.argument("panel", `${open}\n${state.panels.map(table).join("")}${inner}${close}`),
    );
  }
  return name + listed("", parts, "()", indent);
}

const PYTHON: Syntax = {
  argument: (key, value) => `${key === "from" ? "from_" : key.replaceAll("-", "_")}=${value}`,
  scalar: (value) =>
    typeof value === "boolean" ? (value ? "True" : "False") : JSON.stringify(value),
  table: "dict",
  list: "[]",
};

function python(state: State, { keys, output = "figure.svg" }: Context): string {
  const draw = call("tromino.draw", state, PYTHON, keys).replace(
    /^ +/gm,
    (spaces) => spaces + spaces,
  );
  return `import tromino\n\nfigure = ${draw}\nfigure.save("${output}")\n`;
}

const TYPST: Syntax = {
  argument: (key, value) => `${key}: ${value}`,
  scalar: (value, key) => {
    if (typeof value !== "string") return String(value);
    const escaped = value
      .replace(/[\\"]/g, "\\$&")
      .replace(/\p{Cc}/gu, (control) => `\\u{${control.charCodeAt(0).toString(16)}}`);
    return ["from", "font", "code"].includes(key) ? `path("${escaped}")` : `"${escaped}"`;
  },
  table: "",
  list: "()",
};

function typst(state: State, { version, several, keys }: Context): string {
  const name = several ? "steps" : "tromino";
  const figure = call(name, state, TYPST, keys).replace(/^( +)\(\),$/gm, "$1(:),");
  return `#import "@local/tromino:${version}": ${name}\n\n#${figure}${several ? ".join()" : ""}\n`;
}
