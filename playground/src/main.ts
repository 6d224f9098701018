// Puts the page together, and listens for what can happen anywhere on it.

import { App } from "./app.ts";
import { catalog } from "./catalog.ts";
import { stored } from "./stored.ts";
import { choices } from "./views/choices.ts";
import { code } from "./views/code.ts";
import { group, h, toasts } from "./views/dom.ts";
import { downloads } from "./views/downloads.ts";
import { gallery } from "./views/gallery.ts";
import { playButton } from "./views/game.ts";
import { header } from "./views/header.ts";
import { more } from "./views/more.ts";
import { offerPrintout, openPrintout, printout } from "./views/printout.ts";
import { stage } from "./views/stage.ts";
import { steps } from "./views/steps.ts";
import { tilings } from "./views/tilings.ts";
import { toolbar } from "./views/toolbar.ts";
import { words } from "./words/index.ts";

const app = new App();

function build(): void {
  const say = words();
  const top = header(app, build);
  const [tools, figure, take] = [toolbar(app), stage(app), downloads(app)];
  const [count, slider, play] = [tilings(app), steps(app), playButton(app)];
  const side = [choices(app), more(app), printout(app), code(app)];
  const status = h("div", { class: "status" }, count.element, slider.element, play.element);
  const licences = h("a", { href: "licences.txt" }, say.licences);
  const manual = h("a", { href: "manual/" }, say.manual);
  const main = h(
    "main",
    {},
    h("div", { class: "desk" }, tools.element, figure.element, status, take.element),
    h(
      "div",
      { class: "side" },
      gallery(app),
      ...side.map(({ element }) => element),
      h(
        "footer",
        {},
        h("p", {}, say.footer),
        h("p", {}, `tromino ${catalog.version} · `, manual, " · ", licences),
      ),
    ),
  );
  document.title = say.title;
  document.documentElement.lang = say.tag;
  document.body.dataset.drop = say.dropHere;
  document.body.replaceChildren(top.element, main, toasts);
  app.screen = {
    update: group(main, [top, tools, count, slider, play, take, ...side, figure]).update,
    updateFigure: group(main, [figure, count]).update,
    painted: figure.painted,
  };
  app.changed();
}

/** Text boxes have their own undo and paste. */
function isInTextBox({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, input:not([type])");
}

addEventListener("popstate", () => app.open(false));
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isInTextBox(event)) return;
  event.preventDefault();
  app.travel(key === "y" || event.shiftKey ? "redo" : "undo");
});
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain");
  if (text?.trim() && !isInTextBox(event)) offerPrintout(app, text);
});
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", ({ relatedTarget }) => {
  if (!relatedTarget) document.body.classList.remove("dropping");
});
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  document.body.classList.remove("dropping");
  if (file) event.preventDefault();
  void openPrintout(app, file);
});

const scheme = stored("scheme");
if (scheme) document.documentElement.dataset.scheme = scheme;
build();
app.open(true);
