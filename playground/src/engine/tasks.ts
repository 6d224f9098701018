// What the page asks of a worker.

import { zipSync } from "fflate";
import { change, RECURSION_KEYS, SERIES_KEYS, type State, UNITS } from "../state/state.ts";
import {
  type BoardArea,
  type Bytes,
  type Drawn,
  type DrawRequest,
  Failure,
  type Format,
  type Input,
  inputOf,
  type Picture,
  type Problem,
  problemOf,
  type Tromino,
  type Verdict,
} from "./module.ts";

/** A state, with the user's own font. */
export interface Job {
  state: State;
  font?: Blob;
}

export interface Preview {
  image: Blob;
  alt: string;
  width: number;
  height: number;
  boards: BoardArea[];
  /** How many pictures the figure has. */
  count: number;
  notes: string[];
  /** What was drawn. For a board with no tiling, it differs from what was asked for. */
  shown: State;
  noTiling?: Problem;
  verdict?: Verdict;
}

/** The last step of each unit by which the figure can be stepped through. */
export type LastSteps = Partial<Record<string, number>>;

// A browser paints SVG on the page's own thread, so heavier pictures are shown as PNG.
const MOST_SVG_BYTES = 1_500_000;
const MOST_SVG_CELLS = 128 * 128;
const MOST_DASHES = 5000;
const RASTER_SIDE = 1800;
const MOST_FILE_BYTES = 256 << 20;
/** The default of 96 looks blurred on paper and on most screens. */
const PRINT_DPI = "300";

const MEDIA_TYPES: Record<Format, string> = {
  svg: "image/svg+xml",
  png: "image/png",
  pdf: "application/pdf",
  tikz: "application/x-tex",
  gif: "image/gif",
  html: "text/html",
};

type Settings = Omit<DrawRequest, keyof Input>;

export class Tasks {
  #chineseFont?: Bytes;

  constructor(readonly tromino: Tromino) {}

  async preview(job: Job): Promise<Preview> {
    const { state } = job;
    try {
      const preview = await this.#show(job);
      if (!state.printout) return preview;
      return { ...preview, verdict: this.tromino.check(inputOf(state)) };
    } catch (error) {
      const noTiling = problemOf(error);
      if (noTiling.kind !== "NoTiling" || state.panels.length > 0) throw error;
      // The argument brings its own caption and marks.
      const unused = [
        ...SERIES_KEYS,
        ...RECURSION_KEYS,
        "tilings",
        "distinct",
        "window",
        "caption",
      ];
      const as = (figure: string): Job => ({ ...job, state: change(state, { figure }, unused) });
      const preview = await this.#show(as("why")).catch(() => this.#show(as("board")));
      return { ...preview, notes: [], noTiling };
    }
  }

  async count(state: State): Promise<string[]> {
    return this.tromino.count(inputOf(state));
  }

  async decode(file: Blob): Promise<string> {
    return this.tromino.decode(new Uint8Array(await file.arrayBuffer()));
  }

  async validate(toml: string): Promise<void> {
    this.tromino.validate(toml);
  }

  async lastSteps(state: State): Promise<LastSteps> {
    const steps: LastSteps = {};
    for (const each of UNITS) {
      const input = inputOf(change(state, { each }));
      try {
        steps[each] = this.tromino.draw({ ...input, format: "svg", part: "none" }).count - 1;
      } catch (error) {
        // A refusal means that the board has no such steps, or too many.
        if (!(error instanceof Failure)) throw error;
      }
    }
    return steps;
  }

  /** The picture on show; for GIF and HTML, all the pictures. */
  async file(job: Job, format: Format): Promise<Blob> {
    const part = format === "gif" || format === "html" ? "whole" : shownPart(job.state);
    const [file] = await this.#files(job, format, part);
    return new Blob(file ? [file] : [], { type: MEDIA_TYPES[format] });
  }

  async zip(job: Job): Promise<Blob> {
    const entries: Record<string, [Bytes, { level: 0 | 6 }]> = {};
    for (const format of ["svg", "png"] as const) {
      const files = await this.#files(job, format, "each");
      const digits = String(files.length - 1).length;
      files.forEach((file, index) => {
        const name = `step-${String(index).padStart(digits, "0")}.${format}`;
        entries[name] = [file, { level: format === "png" ? 0 : 6 }];
      });
    }
    return new Blob([zipSync(entries) as Bytes], { type: "application/zip" });
  }

  async #files(job: Job, format: Format, part: Settings["part"]): Promise<Bytes[]> {
    const sharpen = format === "png" && !job.state.options.has("dpi");
    const state = sharpen ? change(job.state, { dpi: PRINT_DPI }) : job.state;
    const still = format === "pdf" || format === "tikz";
    const settings = { format, part, still, most: MOST_FILE_BYTES };
    const drawn = await this.#draw({ ...job, state }, settings);
    return drawn.pictures.map(({ bytes }) => bytes);
  }

  async #show(job: Job): Promise<Preview> {
    const settings = { format: "svg", part: shownPart(job.state), boards: true } as const;
    const drawn = await this.#draw(job, { ...settings, most: MOST_SVG_BYTES }).catch((error) => {
      if (problemOf(error).kind !== "TooLarge") throw error;
      return this.#draw(job, { ...settings, most: 0 });
    });
    const [picture] = drawn.pictures;
    if (!picture) throw new Error("the figure has no picture");
    const { bytes, ...facts } = picture;
    const image = isLight(picture)
      ? new Blob([bytes], { type: MEDIA_TYPES.svg })
      : await this.#raster(job, Math.max(facts.width, facts.height));
    const notes = drawn.notes.map(({ text }) => text);
    return { ...facts, image, count: drawn.count, notes, shown: job.state };
  }

  async #raster(job: Job, side: number): Promise<Blob> {
    const dpi = String(Math.min((96 * RASTER_SIDE) / side, 192));
    if (Number(dpi) < 1) throw new Failure({ kind: "TooLarge", message: "" });
    return this.file({ ...job, state: change(job.state, { dpi }, ["animate"]) }, "png");
  }

  /** The Chinese font is fetched only once the built-in one has proved to lack a character. */
  async #draw(job: Job, settings: Settings): Promise<Drawn> {
    const font = job.font && new Uint8Array(await job.font.arrayBuffer());
    const request = { ...inputOf(job.state), font, ...settings };
    const texts = JSON.stringify(request.options) + job.state.printout;
    const mayHelp = !font && /[\u2e80-\uffef]|"zh"/i.test(texts);
    try {
      const drawn = this.tromino.draw(request);
      if (!mayHelp || !drawn.notes.some(({ kind }) => kind === "MissingGlyphs")) return drawn;
    } catch (error) {
      if (!mayHelp || problemOf(error).kind !== "Font") throw error;
    }
    if (!this.#chineseFont) {
      const response = await fetch("fonts/chinese.ttf").catch(() => undefined);
      if (!response?.ok) throw new Failure({ kind: "Offline", message: "fonts/chinese.ttf" });
      this.#chineseFont = new Uint8Array(await response.arrayBuffer());
    }
    return this.tromino.draw({ ...request, font: this.#chineseFont });
  }
}

/** Whether a browser can paint this SVG at once. Bytes alone miss shared symbols and fine dashes. */
function isLight({ bytes, boards, width, height }: Picture): boolean {
  const cells = boards.reduce((sum, { shown }) => sum + shown[0] * shown[1], 0);
  const dashes = [...new TextDecoder().decode(bytes).matchAll(/dasharray="([\d.]+)[ ,]([\d.]+)/g)];
  const areCoarse = dashes.every(
    ([, on, off]) => (Number(on) + Number(off)) * MOST_DASHES > width + height,
  );
  return bytes.length > 0 && cells <= MOST_SVG_CELLS && areCoarse;
}

function shownPart({ picture, options }: State): Settings["part"] {
  // A series opens on its finished board, and a sweep on its first.
  return { nth: picture ?? (options.has("each") ? 2 ** 31 : 0) };
}
