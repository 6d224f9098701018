// The figure as code to copy. The TOML can be edited too.

import type { App } from "../app.ts";
import { catalog } from "../catalog.ts";
import { Engine, OUTDATED } from "../engine/engine.ts";
import { type Problem, problemOf } from "../engine/module.ts";
import { LANGUAGES, type Language, PRINTOUT_FILE, toCode } from "../state/code.ts";
import { change, type State } from "../state/state.ts";
import { fromTable, parseToml } from "../state/toml.ts";
import { words } from "../words/index.ts";
import { button, flash, h, problemBox, radios, setText, VERBATIM, type View } from "./dom.ts";
import { problemAt, typedIn } from "./field.ts";

const engine = new Engine();
let language: Language = "command";

/** The state that `text` describes. The files that the page holds stand for those that it names. */
async function stateOfToml(app: App, text: string): Promise<State> {
  await engine.run("validate", text);
  const state = fromTable(parseToml(text), catalog.keys);
  const printout = state.options.has("from") ? app.state.printout : "";
  const held = [...(printout ? ["from"] : []), ...(app.font ? ["font"] : [])];
  return change({ ...state, printout }, {}, ["output", "format", ...held]);
}

export function code(app: App): View {
  const say = words();
  /** What is wrong with text that has not become the state, and the state at that time. */
  let refusal: { problem: Problem; state: State } | undefined;
  const area = h("textarea", {
    ...VERBATIM,
    id: "code",
    "aria-label": say.code,
    "aria-describedby": "problem-toml code-help",
  });
  const read = (): string => {
    if (refusal) return area.value;
    // Code gives the picture on show, but an editor must hold what was asked for.
    const state = language === "toml" || app.problem ? app.state : app.job.state;
    const several = (app.preview?.count ?? 0) > 1;
    return toCode(language, state, {
      version: catalog.version,
      keys: catalog.keys,
      several,
      font: app.font?.name,
    });
  };
  const write = async (text: string): Promise<void> => {
    try {
      const state = await stateOfToml(app, text);
      refusal = undefined;
      app.set(state, "toml", true);
    } catch (error) {
      if (problemOf(error).kind === OUTDATED) return;
      refusal = { problem: problemOf(error), state: app.state };
    }
    update();
  };
  const typed = typedIn(app, "toml", area, read, write);
  const tabs = radios(
    "language",
    { class: "joined", "aria-label": say.code },
    LANGUAGES.map((name) => [name, [say.languages[name]]]),
    (name) => {
      [language, refusal] = [name as Language, undefined];
      area.value = read();
      update();
    },
  );
  const [copyLabel, problem] = [h("span", {}, say.copy), problemBox("problem-toml")];
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(area.value);
      flash(copyLabel, say.copied);
    } catch {
      area.select();
      problem.show({ kind: "Clipboard", message: "" });
    }
  };
  const help = h("p", { class: "help", id: "code-help" });
  const update = (): void => {
    if (refusal?.state !== app.state) refusal = undefined;
    tabs.select(language);
    area.readOnly = language !== "toml";
    if (area.readOnly && area.value !== read()) area.value = read();
    typed.update();
    area.rows = Math.max(4, Math.min(area.value.split("\n").length + 1, 16));
    problem.show(refusal?.problem ?? problemAt(app, "toml"));
    const advice = [
      !area.readOnly && say.editable,
      app.state.printout && say.savePrintout(PRINTOUT_FILE),
    ];
    setText(help, advice.filter(Boolean).join(" "));
  };
  const copyButton = button({ class: "link", id: "copy-code", onclick: copy }, copyLabel);
  const element = h(
    "section",
    { class: "code" },
    h("div", { class: "heading" }, h("h2", {}, say.code), copyButton),
    tabs.element,
    area,
    help,
    problem.element,
  );
  return { element, update };
}
