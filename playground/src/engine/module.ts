// The WebAssembly module of bindings/wasm, driven by Typst's plugin protocol.

import type { Changes, Options, State } from "../state/state.ts";

export type Format = "svg" | "png" | "pdf" | "tikz" | "gif" | "html";
export type Bytes = Uint8Array<ArrayBuffer>;

/** A row and a column, counted from 0 from the top left, whatever the figure calls them. */
export type Cell = readonly [row: number, col: number];

export interface Problem {
  kind: string;
  message: string;
  details?: string[];
  hint?: string | null;
  /** The option that is at fault. */
  key?: string | null;
  line?: number | null;
}

export class Failure extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Failure) return error.problem;
  return { kind: "Crash", message: error instanceof Error ? error.message : String(error) };
}

/** A board, and where its picture has it, in CSS pixels. */
export interface BoardArea {
  left: number;
  top: number;
  cell: number;
  /** The top-left cell of the part that is drawn, and that part's rows and columns. */
  first: Cell;
  shown: Cell;
  rows: number;
  cols: number;
  holes: Cell[];
}

export const TOOLS = ["move", "holes", "region", "lay", "shade", "mark"] as const;
export type Tool = (typeof TOOLS)[number];

/** Keys with their values. Among changes, a key with none is removed. */
type Pairs = [key: string, items: string[]][];

/** The one board of a figure, and what can be done with it. */
export interface Board {
  rows: number;
  cols: number;
  holes: Cell[];
  /** Its rows as the option `board` takes them; null if it is too large to reshape. */
  picture: string[] | null;
  /** The number of tiles that are laid by hand. */
  laid: number;
  tools: Tool[];
  /** Whether the figure shows several holes or tilings of it. */
  swept: boolean;
  /** The options that count its tilings, if the figure is about those. */
  counted: Pairs | null;
}

export interface Picture {
  bytes: Bytes;
  alt: string;
  width: number;
  height: number;
  boards: BoardArea[];
  /** With `boards`: the changes that draw it without the figure's other pictures, if any do. */
  alone: Pairs | null;
}

export interface Key {
  name: string;
  section: string;
  arity: string;
  /** The name of a `ValueKind`. */
  kind: string;
  value: string;
  words: string[];
  help: string;
}

export interface Input {
  options?: object;
  /** A figure as a person wrote it, whose lines errors give. */
  toml?: string;
  /** The text of the listing for the code pane. */
  code?: string;
  editing?: object;
  printout?: Uint8Array;
  font?: Uint8Array;
}

export function inputOf({ options, panels, printout, listing }: State): Input {
  const pairs = (table: Options): object =>
    Object.fromEntries(
      [...table].map(([key, items]) => [key, items.length === 1 ? items[0] : items]),
    );
  return {
    options: { ...pairs(options), ...(panels.length > 0 && { panel: panels.map(pairs) }) },
    code: listing,
    printout: new TextEncoder().encode(printout),
  };
}

export interface DrawRequest extends Input {
  format: Format;
  /** All panels in one file, a file for each, no file, or one panel (the last, if past the end). */
  part: "whole" | "each" | "none" | { nth: number };
  /** The most bytes in all the files together. With 0, pictures are only described. */
  most?: number;
  /** Whether to say where the boards lie in each picture. */
  boards?: boolean;
  /** Whether an animation becomes a sheet, for paper. */
  still?: boolean;
}

export interface Drawn {
  /** How many pictures the figure has, whichever were asked for. */
  count: number;
  /** The kind of a warning is the name of a `WarningKind`. */
  notes: { kind: string | null; text: string }[];
  pictures: Picture[];
}

export interface Verdict {
  valid: boolean;
  faults: number;
  /** How many of its tiles are sound. */
  tiles: number;
  /** The faults, or else the verdict; and the notes. */
  text: string;
}

const EMPTY = new Uint8Array();

export class Tromino {
  /** The language of messages. */
  lang = "en";
  #exports: WebAssembly.Exports = {};
  #arguments: Uint8Array[] = [];
  #result: Bytes = EMPTY;

  static of(module: WebAssembly.Module): Tromino {
    const tromino = new Tromino();
    tromino.#exports = new WebAssembly.Instance(module, tromino.#imports()).exports;
    return tromino;
  }

  /** Browsers let the page's own thread start a large module only in this way. */
  static async load(module: WebAssembly.Module): Promise<Tromino> {
    const tromino = new Tromino();
    tromino.#exports = (await WebAssembly.instantiate(module, tromino.#imports())).exports;
    return tromino;
  }

  #imports(): WebAssembly.Imports {
    const memory = (): Bytes => new Uint8Array((this.#exports.memory as WebAssembly.Memory).buffer);
    const typst_env = {
      wasm_minimal_protocol_write_args_to_buffer: (pointer: number): void => {
        let at = pointer >>> 0;
        for (const argument of this.#arguments) {
          memory().set(argument, at);
          at += argument.length;
        }
      },
      wasm_minimal_protocol_send_result_to_host: (pointer: number, length: number): void => {
        this.#result = memory().slice(pointer >>> 0, (pointer >>> 0) + length);
      },
    };
    return { typst_env };
  }

  keys(): Key[] {
    return this.#call<Key[]>("keys", {})[0];
  }

  /** Throws if the TOML or a single value in it is wrong. */
  validate(toml: string): void {
    this.#call("validate", { toml });
  }

  /** The number of tilings of each board. */
  count(input: Input): string[] {
    return this.#call<string[]>("count", input)[0];
  }

  /** The text of a file, whatever its encoding. */
  decode(printout: Uint8Array): string {
    return this.#call<string>("decode", { printout })[0];
  }

  check(input: Input): Verdict {
    return this.#call<Verdict>("check", input)[0];
  }

  /** `holes` are those in the picture on show, which stand for a random one. */
  board(state: State, holes?: Cell[]): Board | undefined {
    try {
      return this.#edit<Board | null>(state, "describe", holes) ?? undefined;
    } catch (error) {
      // Bad options describe no board.
      if (!(error instanceof Failure)) throw error;
    }
  }

  /** The pair by which the options name a cell of a board with so many `rows`. */
  name(state: State, cell: Cell, rows: number): string {
    return this.#edit<string>({ ...state, printout: "" }, { name: { cell, rows } });
  }

  /** Makes `changes`, keeps holes and marks on their cells, and drops what no longer applies. */
  set(state: State, changes: Changes, holes?: Cell[]): State {
    const set = Object.entries(changes).map(([key, value]) => [key, value ? [value].flat() : []]);
    return this.#edited(state, { set }, holes).state;
  }

  /** Also tells how many rows down and columns across the board's cells have moved. */
  stroke(state: State, tool: Tool, cells: Cell[], ink: string, holes?: Cell[]) {
    const edit = this.#edited(state, { stroke: { tool, cells, ink } }, holes);
    const isMark = tool === "shade" || tool === "mark";
    return isMark ? edit : { ...edit, state: { ...edit.state, picture: undefined } };
  }

  #edited(state: State, action: object, holes?: Cell[]): { state: State; shift: Cell } {
    const { options, shift } = this.#edit<{ options: Pairs; shift: Cell }>(state, action, holes);
    return { state: { ...state, options: new Map(options) }, shift };
  }

  #edit<Outcome>(state: State, action: object | string, holes?: Cell[]): Outcome {
    // An editor needs to know only whether there are panels.
    const inputs = inputOf({
      ...state,
      options: new Map(),
      panels: state.panels.map(() => new Map()),
    });
    const editing = { options: [...state.options], holes, action };
    return this.#call<Outcome>("edit", { ...inputs, editing })[0];
  }

  draw(request: DrawRequest): Drawn {
    type Header = Omit<Drawn, "pictures"> & { pictures: (Picture & { length: number })[] };
    const [header, files] = this.#call<Header>("draw", request);
    let end = 0;
    const pictures = header.pictures.map((picture) => {
      end += picture.length;
      return { ...picture, bytes: files.subarray(end - picture.length, end) };
    });
    return { ...header, pictures };
  }

  #call<Header>(name: string, { printout, font, ...request }: Input): [Header, Bytes] {
    const json = new TextEncoder().encode(JSON.stringify({ ...request, lang: this.lang }));
    this.#arguments = [json, printout ?? EMPTY, font ?? EMPTY];
    (this.#exports[name] as CallableFunction)(...this.#arguments.map(({ length }) => length));
    const end = 4 + new DataView(this.#result.buffer).getUint32(0, true);
    const reply: { Ok: Header } | { Err: Problem } = JSON.parse(
      new TextDecoder().decode(this.#result.subarray(4, end)),
    );
    if ("Err" in reply) throw new Failure(reply.Err);
    return [reply.Ok, this.#result.subarray(end)];
  }
}
