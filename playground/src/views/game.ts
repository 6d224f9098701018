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
    frame.addEventListener("load", () => frame.contentWindow?.postMessage(page, "*"), {
      once: true,
    });
    element.append(frame);
  };
  return { element, update };
}

/** Leads from a board to its puzzle, and back to the tools. */
export function playButton(app: App): View {
  const onclick = (): void => app.edit({ figure: app.shown?.game ? "" : "puzzle" }, "figure");
  const element = button({ id: "play", onclick });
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
