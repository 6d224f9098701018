// The puzzle, played in a frame that can reach neither this page nor the network.

import type { App } from "../app.ts";
import { setting } from "../state/state.ts";
import { words } from "../words/index.ts";
import { button, h, setText, type View } from "./dom.ts";

export function game(app: App): View {
  const element = h("div", { class: "game" });
  let playing: string | undefined;
  const update = (): void => {
    const page = app.shown?.game;
    element.hidden = !page;
    // The same game goes on, with the tiles that were laid in it.
    if (page === playing) return;
    playing = page;
    element.replaceChildren();
    if (!page) return;
    const title = words().figures.puzzle;
    const frame = h("iframe", { src: "game.html", sandbox: "allow-scripts", title });
    const start = (): void => {
      frame.contentWindow?.postMessage(page, "*");
      // The game's Enter would otherwise press the button that now shows the answer.
      if (document.activeElement?.id === "play") frame.contentWindow?.focus();
    };
    frame.addEventListener("load", start, { once: true });
    element.append(frame);
  };
  return { element, update };
}

/** Leads from a board to its puzzle, and back to the tools. */
export function playButton(app: App): View {
  const element = button({ id: "play" });
  element.addEventListener("click", ({ detail }) => {
    // The second click of a pair would show the answer.
    if (detail < 2) app.edit({ figure: app.shown?.game ? "" : "puzzle" }, "figure");
  });
  const update = (): void => {
    const { shown } = app;
    const isPlayable =
      shown?.board?.counted &&
      ["tiling", "board", "why"].includes(setting(shown.drawn, "figure") ?? "tiling");
    element.hidden = !shown?.game && !isPlayable;
    setText(element, shown?.game ? words().stopPlaying : words().play);
  };
  return { element, update };
}
