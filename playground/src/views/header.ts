// The name, and what concerns the whole page.

import type { App } from "../app.ts";
import { MOST_LINK_LENGTH, toLink } from "../state/link.ts";
import { stored } from "../stored.ts";
import { words } from "../words/index.ts";
import { button, copy, h, named, problemBox, type View } from "./dom.ts";
import { icon } from "./icons.ts";

function switchScheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.scheme
    ? dataset.scheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.scheme = stored("scheme", isDark ? "light" : "dark");
}

export function header(app: App, rebuild: () => void): View {
  const say = words();
  const [undo, redo] = (["undo", "redo"] as const).map((direction) =>
    button(
      { class: "quiet", ...named(say[direction]), onclick: () => app.travel(direction) },
      icon(direction),
    ),
  ) as [HTMLButtonElement, HTMLButtonElement];
  const problem = problemBox();
  const share = async (): Promise<void> => {
    const link = toLink((await app.settled())?.state ?? app.state);
    if (link.length > MOST_LINK_LENGTH) return problem.show({ kind: "LongLink", message: "" });
    const isCopied = await copy(new URL(`#${link}`, location.href).href, say.copiedLink);
    if (!isCopied) problem.show({ kind: "Clipboard", message: "" });
  };
  const translate = (): void => {
    app.translate();
    rebuild();
    document.getElementById("language")?.focus();
  };
  const element = h(
    "header",
    {},
    h("h1", {}, h("img", { src: "icon.svg", alt: "", width: 26, height: 26 }), "tromino"),
    h("p", { class: "tagline" }, say.tagline),
    h("a", { class: "manual", href: "manual/" }, say.manual),
    undo,
    redo,
    button(
      { class: "quiet share", ...named(say.share), onclick: share },
      icon("link"),
      h("span", {}, say.share),
    ),
    button({ class: "quiet", id: "language", onclick: translate }, say.otherLanguage),
    button({ class: "quiet", ...named(say.scheme), onclick: switchScheme }, icon("scheme")),
    problem.element,
  );
  let shown = app.shown;
  const update = (): void => {
    // A disabled button would lose the keyboard's focus.
    undo.ariaDisabled = String(!app.history.canUndo);
    redo.ariaDisabled = String(!app.history.canRedo);
    if (app.shown !== shown) problem.show();
    shown = app.shown;
  };
  return { element, update };
}
