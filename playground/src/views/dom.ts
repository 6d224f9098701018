// Building elements. Text goes in only as text nodes and attributes, so it can never be markup.

import type { Problem } from "../engine/module.ts";
import { explained, words } from "../words/index.ts";

/** A part of the page, which `update` brings into line with the app. */
export interface View {
  element: HTMLElement;
  update(): void;
}

type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined | (() => unknown)>;

function fill<Made extends Element>(made: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name.replace(/^on/, ""), value);
    else if (value !== undefined && value !== false) {
      made.setAttribute(name, value === true ? "" : String(value));
    }
  }
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(attributes: Attributes, ...children: Child[]): HTMLButtonElement {
  return h("button", { type: "button", ...attributes }, ...children);
}

/** The attributes that name a control which shows only a picture. */
export function named(name: string): Attributes {
  return { title: name, "aria-label": name };
}

export function group(element: HTMLElement, views: View[]): View {
  const update = (): void => {
    for (const view of views) view.update();
  };
  return { element, update };
}

/** Leaves unchanged text alone, since a screen reader would announce it again. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export const VERBATIM = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

/** Radio buttons, which arrow keys move through. */
export function radios(
  name: string,
  attributes: Attributes,
  choices: [value: string, content: Child[], title?: string][],
  choose: (value: string) => void,
): { element: HTMLElement; inputs: HTMLInputElement[]; select(value: string | undefined): void } {
  const inputs = choices.map(([value, , title]) =>
    h("input", { type: "radio", name, value, "aria-label": title, onchange: () => choose(value) }),
  );
  const labels = choices.map(([, content, title], index) =>
    h("label", { title }, inputs[index], ...content),
  );
  const select = (value: string | undefined): void => {
    for (const input of inputs) input.checked = input.value === value;
  };
  return { element: h("div", { role: "radiogroup", ...attributes }, ...labels), inputs, select };
}

/** A place for an error and its hint. */
export function problemBox(id?: string): { element: HTMLElement; show(problem?: Problem): void } {
  const [message, hint] = [h("span", { class: "message" }), h("span", { class: "hint" })];
  const element = h("p", { class: "problem", role: "alert", id, hidden: true }, message, hint);
  const show = (problem?: Problem): void => {
    const texts = problem ? explained(problem) : (["", ""] as const);
    element.hidden = !problem;
    // A message about a program's output names its line itself.
    const line = problem?.kind === "Unreadable" ? undefined : problem?.line;
    setText(message, (line ? words().atLine(line) : "") + texts[0]);
    setText(hint, texts[1]);
  };
  return { element, show };
}

/** Where the page says for a moment that something was done, in view at any size of screen. */
export const toasts = h("div", { class: "toasts", role: "status" });

export function toast(text: string): void {
  const note = h("p", {}, text);
  toasts.replaceChildren(note);
  setTimeout(() => note.remove(), 2500);
}

/** Copies `text`, and tells whether the browser allowed it. */
export async function copy(text: string, done: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
    return true;
  } catch {
    return false;
  }
}
