// The gallery's figures, as places to start from.

import type { App } from "../app.ts";
import { catalog } from "../catalog.ts";
import { fromLink } from "../state/link.ts";
import { language, words } from "../words/index.ts";
import { button, h } from "./dom.ts";

/** On a phone the figure may be off the screen. */
export function revealFigure(): void {
  document.querySelector(".frame")?.scrollIntoView({ block: "nearest" });
}

export function gallery(app: App): HTMLElement {
  const say = words();
  const thumbnails = catalog.gallery.map(({ name, title, link }, index) => {
    const onclick = (): void => {
      app.start(fromLink(link));
      revealFigure();
    };
    const alt = title[language()];
    const image = h("img", { src: `gallery/${name}.svg`, alt, loading: "lazy" });
    return button(
      { title: alt, tabindex: index === 0 ? 0 : -1, "data-name": name, onclick },
      image,
    );
  });
  const list = h(
    "div",
    { class: "thumbnails", role: "toolbar", "aria-label": say.gallery },
    ...thumbnails,
  );
  // The whole gallery is one stop of the Tab key, and arrow keys move within it.
  list.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    const next = by && thumbnails[thumbnails.indexOf(event.target as HTMLButtonElement) + by];
    if (!next) return;
    event.preventDefault();
    for (const thumbnail of thumbnails) thumbnail.tabIndex = thumbnail === next ? 0 : -1;
    next.focus();
  });
  const onclick = (): void => {
    const showsAll = list.classList.toggle("all");
    toggle.ariaExpanded = String(showsAll);
    toggle.textContent = showsAll ? say.showFewer : say.showAll;
  };
  const toggle = button({ class: "link", "aria-expanded": "false", onclick }, say.showAll);
  return h("section", {}, h("div", { class: "heading" }, h("h2", {}, say.gallery), toggle), list);
}
