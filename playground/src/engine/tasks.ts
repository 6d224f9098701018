// What the page asks of a worker.

import { zipSync } from "fflate";
import { change, type State, setting, stepping, UNITS } from "../state/state.ts";
import { fontFor } from "./fonts.ts";
import {
  type Board,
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
  font?: File;
}

export interface Preview {
  image?: Blob;
  /** For a puzzle, the page that plays it, in place of an image. */
  game?: string;
  alt: string;
  width: number;
  height: number;
  /** The figure's board, if it has just one, and the places where the picture shows it. */
  board?: Board;
  areas: BoardArea[];
  /** How many pictures the figure has. */
  count: number;
  notes: string[];
  /** What was drawn. For a board with no tiling, it differs from what was asked for. */
  drawn: State;
  /** What draws this picture and none of the figure's others, if any options do. */
  alone?: State;
  /** The site's font that the picture needed. */
  siteFont?: string;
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
  readonly #fonts = new Map<string, Bytes>();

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
      const as = (figure: string): Job => ({
        ...job,
        state: this.tromino.set(state, { figure, tilings: "", distinct: "", window: "" }),
      });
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

  async lastSteps(state: State): Promise<LastSteps> {
    const steps: LastSteps = {};
    for (const each of UNITS) {
      const input = inputOf(this.tromino.set(state, stepping(each)));
      try {
        steps[each] = this.tromino.draw({ ...input, format: "svg", part: "none" }).count - 1;
      } catch (error) {
        // A refusal means that the board has no such steps, or too many.
        if (!(error instanceof Failure)) throw error;
      }
    }
    return steps;
  }

  /** The picture on show; for GIF and the player, all the steps. */
  async file(job: Job, format: Format): Promise<Blob> {
    const [file] =
      format === "gif" || (format === "html" && !isPuzzle(job.state))
        ? await this.#files(await this.#series(job), format, "whole")
        : await this.#files(job, format, shownPart(job.state));
    return new Blob(file ? [file] : [], { type: MEDIA_TYPES[format] });
  }

  async zip(shown: Job): Promise<Blob> {
    const job = await this.#series(shown);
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

  /** The figure as separate pictures: its own series or sweep, or else its coarsest steps. */
  async #series(job: Job): Promise<Job> {
    const state = change(job.state, {}, ["step", "sheet", "columns", "animate"]);
    const isOneBoard = this.tromino.board(state)?.swept === false;
    const steps = isOneBoard && !state.options.has("each") ? await this.lastSteps(state) : {};
    const each = UNITS.find((unit) => steps[unit]);
    return { ...job, state: each ? change(state, { each }) : state };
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
    const format = isPuzzle(job.state) ? "html" : "svg";
    const settings = { format, part: shownPart(job.state), boards: true } as const;
    const drawn = await this.#draw(job, { ...settings, most: MOST_SVG_BYTES }).catch((error) => {
      if (problemOf(error).kind !== "TooLarge" || format === "html") throw error;
      return this.#draw(job, { ...settings, most: 0 });
    });
    const [picture] = drawn.pictures;
    if (!picture) throw new Error("the figure has no picture");
    const { alt, width, height, boards } = picture;
    const game = format === "html" ? new TextDecoder().decode(picture.bytes) : undefined;
    const image = game ? undefined : await this.#image(job, picture);
    const { state } = job;
    const board = this.tromino.board(state, boards[0]?.holes);
    // A proof may show a sketch of the board, or its parts, whose cells are not the board's.
    const areas = boards.filter(({ rows, cols }) => rows === board?.rows && cols === board.cols);
    const { count, siteFont } = drawn;
    const changes = count > 1 ? picture.alone : [];
    const alone = changes ? change(state, Object.fromEntries(changes)) : undefined;
    const notes = drawn.notes.map(({ text }) => text);
    return {
      image,
      game,
      alt,
      width,
      height,
      board,
      areas,
      count,
      notes,
      drawn: state,
      alone,
      siteFont,
    };
  }

  async #image(job: Job, picture: Picture): Promise<Blob> {
    if (isLight(picture)) return new Blob([picture.bytes], { type: MEDIA_TYPES.svg });
    const side = Math.max(picture.width, picture.height);
    const dpi = String(Math.min((96 * RASTER_SIDE) / side, 192));
    if (Number(dpi) < 1) throw new Failure({ kind: "TooLarge", message: "" });
    return this.file({ ...job, state: change(job.state, { dpi }, ["animate"]) }, "png");
  }

  /** A Chinese font is fetched only once the built-in one has proved to lack a character. */
  async #draw(job: Job, settings: Settings): Promise<Drawn & { siteFont?: string }> {
    const font = job.font && new Uint8Array(await job.font.arrayBuffer());
    const request = { ...inputOf(job.state), font, ...settings };
    const texts = JSON.stringify(request.options) + job.state.printout + (request.code ?? "");
    const mayHelp = !font && /[\u2e80-\uffef]|"zh"/i.test(texts);
    try {
      const drawn = this.tromino.draw(request);
      if (!mayHelp || !drawn.notes.some(({ kind }) => kind === "MissingGlyphs")) return drawn;
    } catch (error) {
      if (!mayHelp || problemOf(error).kind !== "Font") throw error;
    }
    const siteFont = fontFor(texts);
    return { ...this.tromino.draw({ ...request, font: await this.#siteFont(siteFont) }), siteFont };
  }

  async #siteFont(name: string): Promise<Bytes> {
    const fetched = async (): Promise<Bytes> => {
      const response = await fetch(`fonts/${name}`);
      if (!response.ok) throw new Error(response.statusText);
      return new Uint8Array(await response.arrayBuffer());
    };
    const font = this.#fonts.get(name) ?? (await fetched().catch(() => undefined));
    if (!font) throw new Failure({ kind: "NoFont", message: name });
    this.#fonts.set(name, font);
    return font;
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

/** On a sheet, a puzzle is only a picture. */
function isPuzzle(state: State): boolean {
  const isSheet = state.panels.length > 0 || setting(state, "sheet") === "true";
  return setting(state, "figure")?.toLowerCase() === "puzzle" && !isSheet;
}

function shownPart({ picture, options }: State): Settings["part"] {
  // A series opens on its finished board, and a sweep on its first.
  return { nth: picture ?? (options.has("each") ? 2 ** 31 : 0) };
}
