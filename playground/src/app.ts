// The page's model. `state` is what was asked for, and only the controls show it. All that the page
// says or hands out (the picture, the verdict, the count, the link, the code) comes from `shown`.

import { Background } from "./engine/background.ts";
import { compile, Engine, OUTDATED } from "./engine/engine.ts";
import {
  type BoardArea,
  type Cell,
  Failure,
  type Problem,
  problemOf,
  type Tool,
  Tromino,
  type Verdict,
} from "./engine/module.ts";
import type { Job, LastSteps, Preview } from "./engine/tasks.ts";
import { Address } from "./state/address.ts";
import { History } from "./state/history.ts";
import { LinkError, toLink } from "./state/link.ts";
import { type Changes, change, EMPTY_STATE, SERIES_KEYS, type State } from "./state/state.ts";
import { language, switchLanguage } from "./words/index.ts";

/** A request together with all that came of it. */
export interface Shown extends Job, Preview {
  /** If strokes led here from the figure before: how far they have moved its cells. */
  shift?: Cell;
}

/** The parts of the page, which the app tells when to follow it. */
export interface Screen {
  update(): void;
  /** Updates only the picture and what is said of it. */
  updateFigure(): void;
  /** Waits until the picture is on the screen. */
  painted(): Promise<void>;
}

/** After a change of these, the place of a picture among the figure's means another picture. */
const LIST_KEYS = ["order", "size", "board", "hole", "tilings", "figure", "each"];

/** After a stroke the controls wait for its picture, but for no more milliseconds than this. */
const PICTURE_FIRST = 250;

export class App {
  readonly history = new History(firstState());
  /** The last figure that could be drawn. */
  shown?: Shown;
  /** Why `state` is not on show. */
  problem?: Problem;
  /** Why the last stroke changed nothing. */
  remark?: Problem;
  /** What made the last change: a key, "stroke", "printout" or "toml". */
  source?: string;
  /** The control whose change brought the problem, which later changes elsewhere leave in place. */
  culprit?: string;
  busy = false;
  font?: File;
  tool: Tool = "move";
  readonly inks: Partial<Record<Tool, string>> = { mark: "dot" };
  readonly count = new Background<string[]>(() => this.changed());
  readonly steps = new Background<LastSteps>(() => this.changed());
  screen?: Screen;
  /** Applies the text that is being typed, without waiting for a pause. */
  finishTyping = (): void => {};
  readonly #engine = new Engine();
  readonly #address = new Address();
  /** A module in the page's own thread, for quick questions, so that edits happen in order. */
  #library?: Tromino;
  #loading?: Promise<void>;
  #drawing?: Promise<void>;
  /** How far strokes have moved the cells since `shown`. */
  #shift?: Cell;
  /** The state that the address gave, which need not be written back. */
  #opened?: State;
  /** What was on show before the last step, for Cancel to return to. */
  #before?: Shown;

  get state(): State {
    return this.history.state;
  }

  /** The module, once it has loaded. */
  get library(): Tromino | undefined {
    return this.#library;
  }

  /** The verdict on the program's output, unless that has since become one that cannot be shown. */
  get verdict(): Verdict | undefined {
    return this.problem ? undefined : this.shown?.verdict;
  }

  changed(): void {
    this.screen?.update();
  }

  /** Shows what the address holds. */
  open(isFirst: boolean): void {
    try {
      this.#opened = this.#address.read() ?? firstState();
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.#stop({ kind: error.reason === "newer" ? "NewerLink" : "DamagedLink", message: "" });
      return;
    }
    if (isFirst) this.history.state = this.#opened;
    else this.history.push(this.#opened);
    [this.source, this.#before] = [undefined, this.shown];
    this.draw();
    this.consult(() => {});
  }

  /** Changes that `continue` one another from the same `source` are undone together. */
  set(state: State, source?: string, continues = false): void {
    if (toLink(state) === toLink(this.state) && !this.problem) return;
    if (!continues || !this.history.startOf(source)) this.#startStep();
    this.history.push(state, continues ? source : undefined);
    this.source = source;
    this.draw();
  }

  /** Sets options, and lets the library bring the others into line. */
  edit(changes: Changes, source: string, continues = false): void {
    this.consult((library) => {
      // A value that is half typed, or was refused, must leave no trace on the next one.
      const isRefused = this.problem && this.culprit === source && this.source === source;
      const start =
        (continues ? this.history.startOf(source) : undefined) ??
        (isRefused ? this.shown?.state : undefined) ??
        this.state;
      const state = library.set(start, changes, this.shown?.areas[0]?.holes);
      const isSameList = !LIST_KEYS.some((key) => key in changes);
      this.set({ ...state, picture: isSameList ? state.picture : undefined }, source, continues);
    });
  }

  /** Runs `task` at once, or as soon as the module has loaded. */
  consult(task: (library: Tromino) => void): void {
    const library = this.#library;
    if (!library) {
      this.#loading ??= compile().then(async (module) => {
        this.#library = await Tromino.load(module);
      });
      const failed = (error: unknown): void => {
        this.#loading = undefined;
        this.#stop(problemOf(error));
      };
      this.#loading.then(() => this.consult(task), failed);
      return;
    }
    library.lang = language();
    try {
      task(library);
    } catch (error) {
      // After a trap, the module's state cannot be trusted.
      if (!(error instanceof Failure)) [this.#library, this.#loading] = [undefined, undefined];
      this.remark = problemOf(error);
      this.changed();
    }
  }

  /** Replaces the whole figure, in the page's language. */
  start(state: State = firstState()): void {
    this.set(localised(state));
  }

  /** Draws again even if the figure stays the same, since the messages about it do not. */
  translate(): void {
    switchLanguage();
    const state = localised(this.state);
    if (toLink(state) !== toLink(this.state)) {
      this.#startStep();
      this.history.push(state);
    }
    [this.source, this.#before] = [this.problem && this.culprit, this.shown];
    this.draw();
  }

  useFont(font: File | undefined): void {
    [this.font, this.source, this.#before] = [font, "font", this.shown];
    this.draw();
  }

  travel(direction: "undo" | "redo"): void {
    this.#startStep();
    this.history[direction]();
    this.source = undefined;
    this.draw();
  }

  canUse(tool: Tool): boolean {
    return Boolean(this.shown?.areas.length && this.shown.board?.tools.includes(tool));
  }

  /** Uses the tool on cells of `area`, in the picture on show. */
  stroke(cells: Cell[], area: BoardArea): void {
    this.finishTyping();
    this.consult((library) => {
      const { shown, tool } = this;
      if (!shown || !this.canUse(tool)) return;
      // A change that is still being drawn is kept, if the user's cells can be found on its board.
      const isPending = this.state !== shown.state && !this.problem;
      const board = isPending && !this.#shift ? library.board(this.state) : undefined;
      const isSameBox = board?.rows === area.rows && board.cols === area.cols;
      const keeps = isPending && (this.#shift !== undefined || isSameBox);
      const [down, across] = (keeps && this.#shift) || [0, 0];
      const moved = cells.map(([row, col]): Cell => [row + down, col + across]);
      const start = keeps ? this.state : shown.state;
      const edit = library.stroke(start, tool, moved, this.inks[tool] ?? "", area.holes);
      if (toLink(edit.state) === toLink(this.state) && !this.problem) return;
      this.#startStep();
      this.history.push(edit.state);
      this.source = "stroke";
      this.draw([down + edit.shift[0], across + edit.shift[1]]);
    });
  }

  /** Takes back the change that is being drawn. */
  cancel(): void {
    const before = this.#before ?? this.shown;
    this.#stop(before ? undefined : { kind: "Cancelled", message: "" });
    if (!before) return;
    this.history.returnTo(before.state);
    [this.font, this.source, this.#opened] = [before.font, undefined, undefined];
    this.#drawing = this.#show({ ...before, shift: undefined });
  }

  /** Reports bad input that never became a state. */
  refuse(problem: Problem, control: string): void {
    [this.problem, this.culprit] = [problem, control];
    this.changed();
  }

  /** The figure on show, once all that was typed or clicked has been drawn. */
  async settled(): Promise<Shown | undefined> {
    this.finishTyping();
    await this.#loading?.catch(() => {});
    for (let awaited: unknown; awaited !== this.#drawing; ) {
      awaited = this.#drawing;
      await awaited;
    }
    return this.shown;
  }

  draw(shift?: Cell): void {
    [this.busy, this.remark, this.#shift] = [true, undefined, shift];
    this.count.pause();
    this.#drawing = this.#draw({ state: this.state, font: this.font }, shift);
    if (!shift) this.changed();
    else {
      this.screen?.updateFigure();
      setTimeout(() => this.busy && this.changed(), PICTURE_FIRST);
    }
  }

  async #draw(job: Job, shift?: Cell): Promise<void> {
    let preview: Preview;
    try {
      preview = await this.#engine.run("preview", job);
    } catch (error) {
      const problem = problemOf(error);
      if (problem.kind === OUTDATED) return;
      if (problem.message !== this.problem?.message) this.culprit = this.source;
      this.#stop(problem);
      return;
    }
    await this.#show({ ...job, ...preview, shift });
  }

  async #show(shown: Shown): Promise<void> {
    [this.shown, this.problem, this.#shift] = [shown, undefined, undefined];
    this.#askAbout(shown);
    this.screen?.updateFigure();
    // The controls and the address take longer than the picture, and are less looked at.
    await this.screen?.painted();
    if (this.shown !== shown) return;
    if (shown.state !== this.#opened) this.#address.write(shown.state);
    this.#opened = undefined;
    if (this.state === shown.state && this.font === shown.font) this.busy = false;
    this.changed();
  }

  #askAbout({ state, board, noTiling }: Shown): void {
    const counted = board?.counted && { ...EMPTY_STATE, options: new Map(board.counted) };
    this.count.ask(counted ? language() + toLink(counted) : undefined, (engine) =>
      engine.run("count", counted || state),
    );
    const whole = change({ ...state, picture: undefined }, {}, [...SERIES_KEYS, "level"]);
    const mayHaveSteps = board && !board.swept && !noTiling;
    this.steps.ask(mayHaveSteps ? toLink(whole) : undefined, (engine) =>
      engine.run("lastSteps", whole),
    );
  }

  #startStep(): void {
    this.#address.startEntry();
    this.#before = this.shown;
  }

  #stop(problem: Problem | undefined): void {
    this.#engine.cancel();
    [this.problem, this.busy] = [problem, false];
    if (this.shown) this.#askAbout(this.shown);
    this.changed();
  }
}

function localised(state: State): State {
  return change(state, { lang: language() === "zh" ? "zh" : undefined });
}

function firstState(): State {
  return localised(change(EMPTY_STATE, { size: "8", hole: "0,1" }));
}
