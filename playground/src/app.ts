// The page's model: the state, and what the workers have made of it.

import { type Board, boardOf, nameOf } from "./board/board.ts";
import { applyTool, type Tool } from "./board/edits.ts";
import { Engine, OUTDATED } from "./engine/engine.ts";
import { type BoardArea, type Cell, type Problem, problemOf } from "./engine/module.ts";
import type { Job, LastSteps, Preview } from "./engine/tasks.ts";
import { History, stateOfAddress } from "./state/history.ts";
import { LinkError, toLink } from "./state/link.ts";
import {
  change,
  EMPTY_STATE,
  NAMING_KEYS,
  only,
  SERIES_KEYS,
  SIZE_KEYS,
  type State,
  setting,
} from "./state/state.ts";
import { language, switchLanguage } from "./words/index.ts";

/** The figures whose boards are not the one that the options describe. */
const NO_POINTING = ["pieces", "tree"];
const COUNTED_KEYS = [...SIZE_KEYS, ...NAMING_KEYS, "pieces", "turns", "distinct", "effort"];

/** The milliseconds that a new picture has to be painted, before other work competes with it. */
const HEAD_START = 150;

/** The latest answer to a question that is asked again only when it changes. */
class Background<Value> {
  value?: Value;
  problem?: Problem;
  #question?: string;
  #timer?: number;
  readonly engine = new Engine();

  constructor(readonly answered: () => void) {}

  get pending(): boolean {
    return this.#question !== undefined && this.value === undefined && !this.problem;
  }

  ask(question: string | undefined, run: (engine: Engine) => Promise<Value>): void {
    if (question === this.#question) return;
    [this.#question, this.value, this.problem] = [question, undefined, undefined];
    this.#stop();
    if (question === undefined) return;
    this.#timer = window.setTimeout(() => this.#await(run(this.engine)), HEAD_START);
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.engine.cancel();
  }

  cancel(): void {
    this.#stop();
    this.problem = { kind: "Cancelled", message: "" };
    this.answered();
  }

  async #await(answer: Promise<Value>): Promise<void> {
    try {
      this.value = await answer;
    } catch (error) {
      if (problemOf(error).kind === OUTDATED) return;
      this.problem = problemOf(error);
    }
    this.answered();
  }
}

export class App {
  readonly history = new History(firstState());
  /** The last figure that could be drawn. */
  preview?: Preview;
  /** The board that the tools act on, and its places in the picture. */
  board?: Board;
  areas: BoardArea[] = [];
  problem?: Problem;
  /** The control that made the last change: a key, "printout" or "toml". */
  source?: string;
  /** The control whose change brought the problem, which later changes elsewhere leave in place. */
  culprit?: string;
  busy = false;
  font?: File;
  tool: Tool = "move";
  readonly inks: Partial<Record<Tool, string>> = { mark: "dot" };
  readonly count = new Background<string[]>(() => this.changed());
  readonly steps = new Background<LastSteps>(() => this.changed());
  /** Called whenever anything here has changed. */
  changed = (): void => {};
  readonly #engine = new Engine();

  get state(): State {
    return this.history.state;
  }

  /** The figure on show, for downloads and code. */
  get job(): Job {
    return { state: this.preview?.shown ?? this.state, font: this.font };
  }

  /** Shows what the address holds. */
  open(isFirst: boolean): void {
    try {
      const state = stateOfAddress() ?? firstState();
      if (isFirst) this.history.state = state;
      else this.history.follow(state);
      this.source = undefined;
      void this.draw();
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.#stop({ kind: error.reason === "newer" ? "NewerLink" : "DamagedLink", message: "" });
    }
  }

  /** Edits that `continue` one another from the same `source` are undone together. */
  set(state: State, source?: string, continues = false): void {
    if (toLink(state) === toLink(this.state) && !this.problem) return;
    this.history.push(state, continues ? source : undefined);
    this.source = source;
    void this.draw();
  }

  /** Replaces the whole figure, in the page's language. */
  start(state: State = firstState()): void {
    this.set(localised(state));
  }

  /** Draws again even if the figure stays the same, since the messages about it do not. */
  translate(): void {
    switchLanguage();
    const state = localised(this.state);
    if (toLink(state) !== toLink(this.state)) this.history.push(state);
    this.source = this.problem && this.culprit;
    void this.draw();
  }

  travel(direction: "undo" | "redo"): void {
    this.history[direction]();
    this.source = undefined;
    void this.draw();
  }

  canUse(tool: Tool): boolean {
    if (this.areas.length === 0) return false;
    if (tool === "shade" || tool === "mark") return true;
    if (this.state.printout || setting(this.state, "figure") === "holes") return false;
    return tool === "move" || tool === "holes" || Boolean(this.areas[0]?.picture);
  }

  stroke(cells: Cell[]): void {
    const { tool, board, state } = this;
    if (!board || !this.canUse(tool)) return;
    const edit = applyTool(tool, cells, this.inks[tool] ?? "", { state, board });
    if (!edit) return;
    // Until the new picture comes, further strokes build on this one, unless the cells have moved.
    const stays = edit.board.rows === board.rows && edit.board.cols === board.cols;
    this.board = stays ? edit.board : undefined;
    this.set(edit.state);
  }

  cancel(): void {
    this.#stop({ kind: "Cancelled", message: "" });
  }

  async draw(): Promise<void> {
    const { state, font } = this;
    this.busy = true;
    const drawing = this.#engine.run("preview", { state, font });
    this.changed();
    try {
      this.#show(await drawing);
    } catch (error) {
      const problem = problemOf(error);
      if (problem.kind === OUTDATED) return;
      if (problem.message !== this.problem?.message) this.culprit = this.source;
      this.problem = problem;
    }
    this.busy = false;
    this.changed();
  }

  #stop(problem: Problem): void {
    this.#engine.cancel();
    this.problem = problem;
    this.busy = false;
    this.changed();
  }

  #show(preview: Preview): void {
    const { state } = this;
    this.preview = preview;
    this.problem = undefined;
    this.areas = pointable(preview);
    this.board = this.areas[0] && boardOf(this.areas[0], state);
    const counted = this.#counted();
    this.count.ask(counted && language() + toLink(counted), (engine) =>
      engine.run("count", counted ?? state),
    );
    const series = change({ ...state, picture: undefined }, {}, [...SERIES_KEYS, "level"]);
    const hasSteps =
      (setting(preview.shown, "figure") ?? "tiling") === "tiling" &&
      (counted !== undefined || state.printout !== "");
    this.steps.ask(hasSteps ? toLink(series) : undefined, (engine) =>
      engine.run("lastSteps", series),
    );
  }

  /** The one board on show, as `count` takes it. */
  #counted(): State | undefined {
    const { state, board } = this;
    const isSweep = /all/i.test(setting(state, "hole") ?? "") || state.options.has("count");
    if (!board || state.printout || isSweep || setting(state, "figure") === "holes") return;
    // A picture's own holes are not named again.
    const hole = setting(state, "board")?.includes("*")
      ? state.options.get("hole")
      : board.holes.map((cell) => nameOf(cell, board.rows, state));
    const size = SIZE_KEYS.some((key) => state.options.has(key)) ? {} : { size: `${board.rows}` };
    return change(only(state, COUNTED_KEYS), { ...size, hole });
  }
}

/** The places of the figure's own board; none if it has several different boards. */
function pointable({ shown, boards }: Preview): BoardArea[] {
  const sizes = SIZE_KEYS.map((key) => setting(shown, key) ?? "").join("");
  const isSweep = /\d\s*[-–,，]/.test(sizes);
  if (isSweep || shown.panels.length > 0 || NO_POINTING.includes(setting(shown, "figure") ?? "")) {
    return [];
  }
  const largest = boards.reduce((most, { rows, cols }) => Math.max(most, rows * cols), 0);
  return boards.filter(({ rows, cols }) => rows * cols === largest);
}

function localised(state: State): State {
  return change(state, { lang: language() === "zh" ? "zh" : undefined });
}

function firstState(): State {
  return localised(change(EMPTY_STATE, { size: "8", hole: "0,1" }));
}
