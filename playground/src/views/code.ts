// The picture on show as code to copy. The TOML holds all that was asked for, and can be edited.

import type { App } from "../app.ts";
import { catalog } from "../catalog.ts";
import { type Problem, problemOf } from "../engine/module.ts";
import { LANGUAGES, type Language, LISTING_FILE, PRINTOUT_FILE, toCode } from "../state/code.ts";
import { change, type State } from "../state/state.ts";
import { fromTable, parseToml } from "../state/toml.ts";
import { words } from "../words/index.ts";
import { button, copy, h, problemBox, radios, setText, VERBATIM, type View } from "./dom.ts";
import { problemAt, typedIn } from "./field.ts";

let language: Language = "command";
/** The TOML as it was typed, and what is wrong with it. It lasts as long as `state` does. */
let draft: { text: string; state: State; problem?: Problem } | undefined;

/** The state that `text` describes. The files that the page holds stand for those that it names. */
function stateOfToml(app: App, text: string): State {
  const state = fromTable(parseToml(text), catalog.keys);
  const printout = state.options.has("from") ? app.state.printout : "";
  const listing = state.options.has("code") ? app.state.listing : undefined;
  const files = Object.entries({ from: printout, code: listing, font: app.font });
  const held = files.filter(([, file]) => file).map(([key]) => key);
  return change({ ...state, printout, listing }, {}, ["output", "format", ...held]);
}

export function code(app: App): View {
  const say = words();
  const area = h("textarea", {
    ...VERBATIM,
    id: "code",
    "aria-label": say.code,
    "aria-describedby": "problem-toml code-help",
  });
  const read = (): string => {
    const { shown } = app;
    const context = { version: catalog.version, keys: catalog.keys, several: false };
    if (language === "toml" && draft) return draft.text;
    if (language === "toml" || !shown) {
      return toCode(language, app.state, { ...context, font: app.font?.name });
    }
    const font = shown.font?.name ?? shown.siteFont;
    return toCode(language, shown.alone ?? shown.drawn, {
      ...context,
      several: !shown.alone,
      output: shown.game && "puzzle.html",
      font,
    });
  };
  const write = (text: string): void =>
    app.consult((library) => {
      try {
        library.validate(text);
        app.set(stateOfToml(app, text), "toml", true);
        draft = { text, state: app.state };
      } catch (error) {
        draft = { text, state: app.state, problem: problemOf(error) };
      }
      update();
    });
  const typed = typedIn(app, "toml", area, read, write);
  const tabs = radios(
    "language",
    { class: "joined", "aria-label": say.code },
    LANGUAGES.map((name) => [name, [say.languages[name]]]),
    (name) => {
      app.finishTyping();
      language = name as Language;
      area.value = read();
      update();
    },
  );
  const problem = problemBox("problem-toml");
  const onclick = async (): Promise<void> => {
    await app.settled();
    if (await copy(area.value, say.copiedCode)) return;
    area.select();
    problem.show({ kind: "Clipboard", message: "" });
  };
  const [advice, fontLink] = [h("span"), h("a", { download: "" })];
  const help = h("p", { class: "help", id: "code-help" }, advice, " ", fontLink);
  const update = (): void => {
    if (draft?.state !== app.state) draft = undefined;
    tabs.select(language);
    area.readOnly = language !== "toml";
    if (area.readOnly && area.value !== read()) area.value = read();
    typed.update();
    area.rows = Math.max(4, Math.min(area.value.split("\n").length + 1, 16));
    problem.show((area.readOnly ? undefined : draft?.problem) ?? problemAt(app, "toml"));
    const shown = area.readOnly ? app.shown : undefined;
    const { printout, listing } = shown?.state ?? app.state;
    const sentences = [
      !area.readOnly && say.editable,
      shown?.game && language === "typst" && say.onPaper,
      shown && !shown.alone && say.allPictures,
      printout && say.savePrintout(PRINTOUT_FILE),
      listing && say.saveListing(LISTING_FILE),
    ];
    setText(advice, sentences.filter(Boolean).join(" "));
    fontLink.hidden = !shown?.siteFont;
    if (!shown?.siteFont) return;
    fontLink.href = `fonts/${shown.siteFont}`;
    setText(fontLink, say.saveFont(shown.siteFont));
  };
  const copyButton = button({ class: "link", id: "copy-code", onclick }, say.copy);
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
