// The tools, and a line on how to use the chosen one.

import type { App } from "../app.ts";
import { TOOLS, type Tool } from "../engine/module.ts";
import { words } from "../words/index.ts";
import { h, radios, setText, VERBATIM, type View } from "./dom.ts";
import { icon } from "./icons.ts";

const SIGNS = ["dot", "cross", "circle"] as const;

export function toolbar(app: App): View {
  const say = words();
  const tools = radios(
    "tool",
    { class: "tools", "aria-label": say.toolsName },
    TOOLS.map((tool) => [tool, [icon(tool), h("span", {}, say.tools[tool][0])]]),
    (tool) => {
      app.tool = tool as Tool;
      app.changed();
    },
  );
  const chooseInk = (ink: string): void => {
    app.inks[app.tool] = ink;
    app.changed();
  };
  const swatch = (color: string): HTMLElement => {
    const element = h("span", { class: "swatch" });
    element.style.backgroundColor = color;
    return element;
  };
  const colors = Object.keys(say.inks).filter((ink) => /^(#|$)/.test(ink));
  const shades = radios(
    "shade-ink",
    { class: "inks", "aria-label": say.tools.shade[0] },
    colors.map((color) => [color, [swatch(color)], say.inks[color]]),
    chooseInk,
  );
  const signs = radios(
    "mark-ink",
    { class: "inks", "aria-label": say.tools.mark[0] },
    SIGNS.map((sign) => [sign, [icon(sign)], say.inks[sign]]),
    (sign) => {
      text.value = "";
      chooseInk(sign);
    },
  );
  const text: HTMLInputElement = h("input", {
    ...VERBATIM,
    id: "mark-text",
    placeholder: say.markText,
    "aria-label": say.markText,
    oninput: () => chooseInk(text.value.trim() || "dot"),
  });
  signs.element.append(text);
  const advice = h("span", { class: "for-pointer" });
  const keys = h("span", { class: "for-keys", id: "board-keys" }, say.boardKeys);
  const line = h("div", { class: "advice" }, advice, keys, shades.element, signs.element);
  const update = (): void => {
    const isReady = app.canUse(app.tool) || !app.shown;
    tools.select(app.tool);
    const isGame = Boolean(app.shown?.game);
    tools.element.hidden = isGame;
    setText(advice, isGame ? say.playing : isReady ? say.tools[app.tool][1] : say.noTool);
    shades.element.hidden = isGame || app.tool !== "shade";
    shades.select(app.inks.shade ?? "");
    signs.element.hidden = isGame || app.tool !== "mark";
    signs.select(app.inks.mark);
  };
  return { element: h("div", { class: "toolbar" }, tools.element, line), update };
}
