// A program's output: pasted, dropped or opened, and the verdict on it.

import type { App } from "../app.ts";
import { Engine, OUTDATED } from "../engine/engine.ts";
import { type Problem, problemOf } from "../engine/module.ts";
import { change, NAMING_KEYS, only } from "../state/state.ts";
import { words } from "../words/index.ts";
import { button, h, problemBox, setText, VERBATIM, type View } from "./dom.ts";
import { problemAt, typedIn } from "./field.ts";
import { revealFigure } from "./gallery.ts";

const MOST_BYTES = 4_000_000;
/** What the last figure passes on. Its size or hole would be a demand on the output. */
const KEPT_KEYS = [...NAMING_KEYS, "pieces", "turns", "theme", "palette", "labels", "lang"];
const EXAMPLE = "2  0  3  3\n2  2  1  3\n4  1  1  5\n4  5  4  5\n";
const TOO_LONG: Problem = { kind: "LongPrintout", message: "" };
const decoder = new Engine();

function refuse(app: App, problem: Problem): void {
  [app.problem, app.culprit] = [problem, "printout"];
  app.changed();
}

export function usePrintout(app: App, text: string, continues = false): void {
  if (text.length > MOST_BYTES) {
    refuse(app, TOO_LONG);
    return;
  }
  const printout = text.trim() && text;
  const fresh = only(app.state, KEPT_KEYS);
  const shown = app.state.printout
    ? app.state
    : change(fresh, { "show-faults": "true", axes: "true" });
  app.set(printout ? { ...shown, printout } : fresh, "printout", continues);
}

export async function openPrintout(app: App, file: File | undefined): Promise<void> {
  if (!file) return;
  if (file.size > MOST_BYTES) return refuse(app, TOO_LONG);
  try {
    usePrintout(app, await decoder.run("decode", file));
    revealFigure();
  } catch (error) {
    const problem = problemOf(error);
    if (problem.kind !== OUTDATED) refuse(app, problem);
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
    const found = app.problem ? undefined : app.preview?.verdict;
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
