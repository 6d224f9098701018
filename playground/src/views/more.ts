// Every other option, from the module's own table.

import type { App } from "../app.ts";
import { catalog } from "../catalog.ts";
import type { Key } from "../engine/module.ts";
import { change, SIZE_KEYS, setting } from "../state/state.ts";
import { words } from "../words/index.ts";
import { CHOICES } from "./choices.ts";
import { button, h, setText, VERBATIM, type View } from "./dom.ts";
import { field, problemAt, typedIn } from "./field.ts";

/** The downloads and the box for a program's output stand for these. */
const FILE_KEYS = ["output", "format", "from"];
/** Keys that say the same thing in different ways, so that one replaces the others. */
const RIVALS = [SIZE_KEYS, ["cell", "width"]];

function put(app: App, { name }: Key, value: string | string[], continues = false): void {
  const rivals = value.length > 0 ? (RIVALS.find((keys) => keys.includes(name)) ?? []) : [];
  const outdated = name === "board" && !app.state.options.has(name) ? ["hole"] : [];
  app.set(change(app.state, { [name]: value }, [...rivals, ...outdated]), name, continues);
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
  const element: HTMLSelectElement = h(
    "select",
    { id: `key-${key.name}`, onchange: () => put(app, key, element.value) },
    h("option", { value: "" }, words().byDefault),
    ...key.words.map((value) => h("option", { value }, value)),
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
    placeholder: key.value,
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
  const placeholder = isBoard ? key.value : `${key.value} (${words().onePerLine})`;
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
    [app.font, app.source, picker.value] = [font, "font", ""];
    void app.draw();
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

function control(app: App, key: Key): View {
  if (key.name === "font") return fontPicker(app);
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
    const view = field(app, key.name, key.name, control(app, key), say.help[key.name] ?? key.help);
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
