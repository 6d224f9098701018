// The six options that are in plain view.

import type { App } from "../app.ts";
import { wordsOf } from "../catalog.ts";
import { setting } from "../state/state.ts";
import { words } from "../words/index.ts";
import { button, group, h, named, radios, VERBATIM, type View } from "./dom.ts";
import { field, typedIn } from "./field.ts";
import { icon } from "./icons.ts";

const SIDES = ["4", "8", "16", "32", "5x9"];
const PIECES = ["L", "I", "domino", "monomino", "T4", "O4"] as const;

/** A text box after buttons for its commonest values. */
function withPresets(box: View, presets: Map<string, HTMLElement>, chosen: () => string[]): View {
  const update = (): void => {
    box.update();
    for (const [value, preset] of presets) {
      preset.ariaPressed = String(chosen().includes(value.toLowerCase()));
    }
  };
  const buttons = h("div", { class: "joined" }, ...presets.values());
  return { element: h("div", { class: "presets" }, buttons, box.element), update };
}

function size(app: App): View {
  const read = (): string => {
    const { state } = app;
    const orders = setting(state, "order");
    if (state.options.has("board")) return "";
    if (orders !== undefined) return /^\d\d?$/.test(orders) ? String(2 ** Number(orders)) : "";
    return setting(state, "size") ?? (state.printout ? "" : "8");
  };
  const write = (text: string, continues = true): void =>
    app.edit({ size: text.trim() }, "size", continues);
  const input = h("input", { ...VERBATIM, id: "key-size", placeholder: words().ownShape });
  const preset = (side: string): HTMLElement =>
    button({ onclick: () => write(side, false) }, side.replace("x", "×"));
  const presets = new Map(SIDES.map((side) => [side, preset(side)]));
  return withPresets(typedIn(app, "size", input, read, write), presets, () => [read()]);
}

function pieces(app: App): View {
  const read = (): string => app.state.options.get("pieces")?.join(",") ?? "L";
  const names = (): string[] =>
    read()
      .split(",")
      .map((name) => name.trim());
  const chosen = (): string[] => names().map((name) => name.toLowerCase());
  const write = (text: string, continues = true): void => {
    const isDefault = /^L?$/i.test(text.trim());
    app.edit({ pieces: isDefault ? undefined : text.trim() }, "pieces", continues);
  };
  const toggled = (piece: string): string => {
    const all = names();
    const others = all.filter((other) => other.toLowerCase() !== piece.toLowerCase());
    return (others.length < all.length ? others : [...all, piece]).join(",");
  };
  const preset = (piece: (typeof PIECES)[number]): HTMLElement => {
    const name = words().pieces[piece] ?? piece;
    const element = button({ ...named(name), title: words().addPiece(name) }, icon(piece));
    element.addEventListener("click", ({ shiftKey, ctrlKey, metaKey }) =>
      write(shiftKey || ctrlKey || metaKey ? toggled(piece) : piece, false),
    );
    return element;
  };
  const input = h("input", { ...VERBATIM, id: "key-pieces" });
  const presets = new Map(PIECES.map((piece) => [piece, preset(piece)]));
  return withPresets(typedIn(app, "pieces", input, read, write), presets, chosen);
}

function figure(app: App): View {
  const onchange = (): void => {
    const figure = element.value;
    // Only the tiling itself can show the faults of a program's output.
    const faults = { "show-faults": figure === "tiling" ? "true" : "" };
    const changes = { figure: figure === "tiling" ? "" : figure };
    app.edit({ ...changes, ...(app.state.printout && faults) }, "figure");
  };
  const options = wordsOf("figure").map((value) =>
    h("option", { value }, words().figures[value] ?? value),
  );
  const element = h("select", { id: "key-figure", onchange }, ...options);
  const update = (): void => {
    element.value = setting(app.state, "figure") ?? "tiling";
  };
  return { element, update };
}

/** One of the key's words, of which `usual` needs no mention in the options. */
function oneOf(
  app: App,
  key: string,
  usual: string,
  show: (word: string) => (Node | string)[],
): View {
  const { element, select } = radios(
    key,
    { class: key === "theme" ? "themes" : "joined", "aria-labelledby": `label-${key}` },
    wordsOf(key).map((word) => [word, show(word)]),
    (word) => app.edit({ [key]: word === usual ? undefined : word }, key),
  );
  return { element, update: () => select(setting(app.state, key) ?? usual) };
}

function theme(app: App): View {
  return oneOf(app, "theme", "textbook", (name) => [
    h("img", { src: `themes/${name}.svg`, alt: "" }),
    words().themes[name] ?? name,
  ]);
}

function labels(app: App): View {
  return oneOf(app, "labels", "auto", (name) => [words().labels[name] ?? name]);
}

function caption(app: App): View {
  const input = h("input", { id: "key-caption", placeholder: words().captionExample });
  const write = (text: string): void => app.edit({ caption: text }, "caption", true);
  return typedIn(app, "caption", input, () => setting(app.state, "caption") ?? "", write);
}

export const CHOICES = { size, pieces, figure, theme, labels, caption };

export function choices(app: App): View {
  const fields = Object.entries(CHOICES).map(([key, control]) =>
    field(app, key, words().names[key] ?? key, control(app)),
  );
  const heading = h("div", { class: "heading" }, h("h2", {}, words().choose));
  const elements = fields.map(({ element }) => element);
  return group(h("section", { class: "choices" }, heading, ...elements), fields);
}
