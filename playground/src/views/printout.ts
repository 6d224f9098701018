// A program's output: pasted, dropped or opened, and the verdict on it.

import type { App } from "../app.ts";
import { Engine, OUTDATED } from "../engine/engine.ts";
import { Failure, inputOf, type Problem, problemOf, type Tromino } from "../engine/module.ts";
import { change, NAMING_KEYS, only, type State, stepping } from "../state/state.ts";
import { words } from "../words/index.ts";
import { button, h, problemBox, setText, VERBATIM, type View } from "./dom.ts";
import { problemAt, typedIn } from "./field.ts";
import { revealFigure } from "./gallery.ts";

const MOST_BYTES = 4_000_000;
/** What the last figure passes on. Its size or hole would be a demand on the output. */
const KEPT_KEYS = [...NAMING_KEYS, "theme", "palette", "labels", "lang"];
const PIECE_KEYS = ["pieces", "turns"];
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
  // Another output may be wrong, and then it has no steps.
  if (state.printout) return library.set({ ...state, printout }, stepping(""));
  const keeping = (keys: string[]): State =>
    change({ ...only(state, keys), printout }, { "show-faults": "true", axes: "true" });
  const [plain, withPieces] = [keeping(KEPT_KEYS), keeping([...KEPT_KEYS, ...PIECE_KEYS])];
  // The last figure's pieces are kept only if the output is more of them than of Ls.
  const hasPieces = PIECE_KEYS.some((key) => state.options.has(key));
  const isOfPieces = hasPieces && soundTiles(library, withPieces) > soundTiles(library, plain);
  return isOfPieces ? withPieces : plain;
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

/** Takes text that was pasted outside any box, unless it has not a single tile. */
export function offerPrintout(app: App, text: string): void {
  app.consult((library) => {
    const isOutput =
      text.length > MOST_BYTES || soundTiles(library, withPrintout(library, app.state, text)) > 0;
    if (isOutput) usePrintout(app, text);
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
