// Every other option, from the module's own table.

import type { App } from "../app.ts";
import { catalog } from "../catalog.ts";
import type { Key } from "../engine/module.ts";
import { setting, stepping } from "../state/state.ts";
import { lookUp, words } from "../words/index.ts";
import { CHOICES } from "./choices.ts";
import { button, h, setText, VERBATIM, type View } from "./dom.ts";
import { field, problemAt, typedIn } from "./field.ts";

/** The downloads and the box for a program's output stand for these. */
const FILE_KEYS = ["output", "format", "from"];

function put(app: App, { name }: Key, value: string | string[], continues = false): void {
  app.edit({ [name]: value }, name, continues);
}

/** The form of a value, such as `ROW,COL`, in the page's language. */
function pattern({ value }: Key): string {
  return value.replace(/[A-Z]{2,}/g, (word) => lookUp(words().patterns, word) ?? word);
}

function checkbox(app: App, key: Key): View {
  const onchange = (): void => put(app, key, element.checked ? "true" : "");
  const element = h("input", { type: "checkbox", id: `key-${key.name}`, onchange });
  const update = (): void => {
    element.checked = setting(app.state, key.name) === "true";
  };
  return { element, update };
}

function menu(app: App, key: Key): View {
  const option = (value: string): HTMLElement => {
    const meaning = lookUp(words().values, `${key.name}=${value}`) ?? lookUp(words().values, value);
    return h("option", { value }, meaning ? `${meaning} (${value})` : value);
  };
  const element: HTMLSelectElement = h(
    "select",
    { id: `key-${key.name}`, onchange: () => put(app, key, element.value) },
    h("option", { value: "" }, words().byDefault),
    ...key.words.map(option),
  );
  const update = (): void => {
    element.value = setting(app.state, key.name) ?? "";
  };
  return { element, update };
}

function line(app: App, key: Key): View {
  const { name } = key;
  const list = h(
    "datalist",
    { id: `words-${name}` },
    ...key.words.map((value) => h("option", { value })),
  );
  const attributes = {
    id: `key-${name}`,
    placeholder: pattern(key),
    list: key.words.length > 0 && list.id,
  };
  const input = h("input", { ...VERBATIM, ...attributes });
  const read = (): string => setting(app.state, name) ?? "";
  const { update } = typedIn(app, name, input, read, (text) => put(app, key, text.trim(), true));
  return { element: h("div", {}, input, list), update };
}

/** A line for each repetition of the flag, or for each row of a board. */
function lines(app: App, key: Key): View {
  const isBoard = key.name === "board";
  const placeholder = isBoard ? pattern(key) : `${pattern(key)} (${words().onePerLine})`;
  const area = h("textarea", { ...VERBATIM, id: `key-${key.name}`, rows: 1, placeholder });
  const read = (): string => {
    const items = app.state.options.get(key.name) ?? [];
    return (isBoard ? items.flatMap((item) => item.split("/")) : items).join("\n");
  };
  const write = (text: string): void => {
    const items = text.split("\n").filter((item) => item.trim());
    put(app, key, isBoard ? items.join("/") : items, true);
  };
  const typed = typedIn(app, key.name, area, read, write);
  const fit = (): void => {
    area.rows = Math.min(area.value.split("\n").length, 12);
  };
  area.addEventListener("input", fit);
  const update = (): void => {
    typed.update();
    fit();
  };
  return { element: area, update };
}

function fontPicker(app: App): View {
  const use = (font: File | undefined): void => {
    app.useFont(font);
    picker.value = "";
  };
  const picker: HTMLInputElement = h("input", {
    type: "file",
    accept: ".ttf,.otf,.ttc",
    hidden: true,
    onchange: () => use(picker.files?.[0]),
  });
  const choose = button({ id: "key-font", onclick: () => picker.click() });
  const remove = button({ class: "link", onclick: () => use(undefined) }, words().remove);
  const update = (): void => {
    setText(choose, app.font?.name ?? words().chooseFont);
    remove.hidden = !app.font;
  };
  return { element: h("div", { class: "actions" }, picker, choose, remove), update };
}

/** The text of the listing stands for the file that `code` names. It brings up the code pane. */
function listing(app: App): View {
  const placeholder = words().pasteListing;
  const area = h("textarea", { ...VERBATIM, id: "key-code", rows: 4, wrap: "off", placeholder });
  const write = (text: string): void =>
    app.consult((library) => {
      const state = { ...app.state, listing: text.trim() ? text : undefined };
      const hasPane = !state.listing || /code/i.test(setting(state, "beside") ?? "");
      const hasCalls = ["call", "tile"].includes(setting(state, "each") ?? "");
      const pane = { beside: "code,stack", ...(!hasCalls && stepping("call", 1)) };
      app.set(library.set(state, { code: "", ...(!hasPane && pane) }), "code", true);
    });
  return typedIn(app, "code", area, () => app.state.listing ?? "", write);
}

function control(app: App, key: Key): View {
  if (key.name === "font") return fontPicker(app);
  if (key.name === "code") return listing(app);
  if (key.arity === "Switch") return checkbox(app, key);
  if (key.arity === "Many" || key.name === "board") return lines(app, key);
  return key.kind === "Keyword" ? menu(app, key) : line(app, key);
}

export function more(app: App): View {
  const say = words();
  const keys = catalog.keys.filter(({ name }) => !(name in CHOICES) && !FILE_KEYS.includes(name));
  const element = h("details", { class: "more" }, h("summary", {}, h("h2", {}, say.more)));
  const sections = new Map<string, HTMLElement>();
  const fields = keys.map((key) => {
    const label = h("span", {}, say.names[key.name], h("code", {}, key.name));
    const view = field(app, key.name, label, control(app, key), say.help[key.name] ?? key.help);
    const title = say.sections[key.section] ?? key.section;
    const section = sections.get(title) ?? h("fieldset", {}, h("legend", {}, title));
    sections.set(title, section);
    section.append(view.element);
    return view;
  });
  element.append(...sections.values());
  const update = (): void => {
    for (const view of fields) view.update();
    if (keys.some(({ name }) => problemAt(app, name))) element.open = true;
  };
  return { element, update };
}
