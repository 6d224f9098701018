// A program's output: pasted, dropped or opened, and the verdict on it.

import type { App } from "../app.ts";
import { Engine, OUTDATED } from "../engine/engine.ts";
import { Failure, inputOf, type Problem, problemOf, type Tromino } from "../engine/module.ts";
import { change, NAMING_KEYS, only, type State, stepping } from "../state/state.ts";
import { words } from "../words/index.ts";
import { button, h, problemBox, setText, toast, VERBATIM, type View } from "./dom.ts";
import { problemAt, typedIn } from "./field.ts";
import { revealFigure } from "./gallery.ts";

const MOST_BYTES = 4_000_000;
/** What the last figure passes on. Its size or hole would be a demand on the output. */
const KEPT_KEYS = [...NAMING_KEYS, "theme", "palette", "labels", "lang"];
const PIECE_KEYS = ["pieces", "turns"];
const FOR_FAULTS = { "show-faults": "true", axes: "true" };
const EXAMPLE = "2  0  3  3\n2  2  1  3\n4  1  1  5\n4  5  4  5\n";
const TOO_LONG: Problem = { kind: "LongPrintout", message: "" };
const decoder = new Engine();

/** The figure from before the output came, to which clearing it returns. */
let earlier: State | undefined;

/** How many sound tiles the library finds in the state's printout. */
function soundTiles(library: Tromino, state: State): number {
  try {
    return library.check(inputOf(state)).tiles;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return 0;
  }
}

function withPrintout(library: Tromino, state: State, printout: string): State {
  const fresh = change({ ...only(state, KEPT_KEYS), printout }, FOR_FAULTS);
  // Another output may be wrong, and then it has no steps.
  const next = state.printout ? library.set({ ...state, printout }, stepping("")) : fresh;
  const withPiecesOf = (source: State): State =>
    change(next, Object.fromEntries(PIECE_KEYS.map((key) => [key, source.options.get(key)])));
  const sources = state.printout ? [state, fresh, earlier ?? state] : [fresh, state];
  if (!sources.some((source) => PIECE_KEYS.some((key) => source.options.has(key)))) return next;
  // Of Ls and the pieces that were last used, those are taken that the output has most of.
  const choices = sources.map(withPiecesOf);
  const counts = choices.map((choice) => soundTiles(library, choice));
  return choices[counts.indexOf(Math.max(...counts))] ?? next;
}

/** Whether three lines or more have only short labels, as even a very wrong board has. */
function hasRows(text: string): boolean {
  const isRow = (line: string): boolean => {
    const cells = line.split(/[\s,;|[\]]+/).filter(Boolean);
    return cells.length > 2 && cells.every((cell) => /^(-?\d+|[!-~])$/.test(cell));
  };
  return text.split("\n").filter(isRow).length > 2;
}

function usePrintout(app: App, text: string, continues = false): void {
  if (text.length > MOST_BYTES) {
    app.refuse(TOO_LONG, "printout");
    return;
  }
  app.consult((library) => {
    const start = (continues && app.history.startOf("printout")) || app.state;
    if (!start.printout) earlier = start;
    const cleared = earlier ?? only(start, KEPT_KEYS);
    app.set(text.trim() ? withPrintout(library, start, text) : cleared, "printout", continues);
  });
}

/** Takes text that was pasted outside any box, unless it has neither rows nor a single tile. */
export function offerPrintout(app: App, text: string): void {
  app.consult((library) => {
    const isOutput =
      text.length > MOST_BYTES ||
      hasRows(text) ||
      soundTiles(library, withPrintout(library, app.state, text)) > 0;
    if (isOutput) usePrintout(app, text);
    // The verdict on show must not be taken for that of the pasted text.
    else if (app.state.printout) toast(words().notAnOutput);
  });
}

export async function openPrintout(app: App, file: File | undefined): Promise<void> {
  if (!file) return;
  if (file.size > MOST_BYTES) return app.refuse(TOO_LONG, "printout");
  try {
    usePrintout(app, await decoder.run("decode", file));
    revealFigure();
  } catch (error) {
    const problem = problemOf(error);
    if (problem.kind !== OUTDATED) app.refuse(problem, "printout");
  }
}

export function printout(app: App): View {
  const say = words();
  const area = h("textarea", {
    ...VERBATIM,
    id: "printout",
    rows: 4,
    wrap: "off",
    placeholder: say.pasteHere,
    "aria-label": say.check,
    "aria-describedby": "problem-printout verdict",
  });
  const read = (): string => app.state.printout;
  const typed = typedIn(app, "printout", area, read, (text) => usePrintout(app, text, true));
  const onchange = async (): Promise<void> => {
    await openPrintout(app, picker.files?.[0]);
    picker.value = "";
  };
  const picker = h("input", { type: "file", id: "printout-file", hidden: true, onchange });
  const replace = (text: string) => (): void => {
    usePrintout(app, text);
    revealFigure();
  };
  const example = button({ class: "link", onclick: replace(EXAMPLE) }, say.tryExample);
  const clear = button({ class: "link", onclick: replace("") }, say.clear);
  const open = button({ class: "link", onclick: () => picker.click() }, say.openFile);
  const [title, details] = [h("strong"), h("span")];
  const verdict = h("p", { id: "verdict", role: "status" }, title, details);
  const problem = problemBox("problem-printout");
  const heading = h("div", { class: "heading" }, h("h2", {}, say.check));
  const actions = h("div", { class: "actions" }, open, example, clear, picker);
  const update = (): void => {
    const found = app.shown?.state.printout === read() ? app.verdict : undefined;
    typed.update();
    problem.show(problemAt(app, "printout"));
    [example.hidden, clear.hidden] = [read() !== "", read() === ""];
    verdict.hidden = !found;
    if (!found) return;
    verdict.className = found.valid ? "right" : "wrong";
    setText(title, found.valid ? say.valid : say.wrong(found.faults));
    setText(details, found.text);
  };
  return { element: h("section", {}, heading, area, verdict, problem.element, actions), update };
}
