// The figure, and what there is to say about it.

import type { App } from "../app.ts";
import type { Preview } from "../engine/tasks.ts";
import { words } from "../words/index.ts";
import { button, h, problemBox, setText, type View } from "./dom.ts";
import { Pointing } from "./pointing.ts";

/** The error that a control shows, if any does. */
function errorBesideControl(): HTMLElement | null {
  return document.querySelector(".side .problem:not([hidden])");
}

function goToError(): void {
  const control = errorBesideControl()?.parentElement;
  control?.scrollIntoView({ block: "center" });
  control?.querySelector<HTMLElement>("input, select, textarea")?.focus();
}

/** Must be updated after the controls, since it shows the errors that they do not. */
export function stage(app: App): View {
  const say = words();
  // As an image, a figure can run no script and restyle nothing.
  const image = h("img", { id: "figure", alt: "", draggable: "false" });
  const paper = h("div", { class: "paper" }, image);
  const surface = h(
    "div",
    {
      class: "surface",
      tabindex: 0,
      role: "application",
      "aria-label": say.boardName,
      "aria-describedby": "board-keys",
    },
    paper,
  );
  const pointing = new Pointing(app, surface);
  paper.append(pointing.overlay);

  const cancel = button({ onclick: () => app.cancel() }, say.cancel);
  const working = h("div", { class: "working", role: "status" }, say.working, cancel);
  const problem = problemBox();
  const lastGood = h("span", {}, say.lastGood);
  const showError = button({ onclick: goToError }, say.showError);
  const tryAgain = button({ onclick: () => app.draw() }, say.tryAgain);
  const startOver = button({ onclick: () => app.start() }, say.startOver);
  const actions = h("p", { class: "actions" }, lastGood, showError, tryAgain, startOver);
  const trouble = h("div", { class: "trouble" }, problem.element, actions);
  const notes = h("p", { class: "notes", role: "status" });

  let shown: Preview | undefined;
  const show = (preview: Preview): void => {
    URL.revokeObjectURL(image.src);
    image.src = URL.createObjectURL(preview.image);
    image.alt = preview.alt;
    paper.classList.toggle("chequered", preview.shown.options.has("background"));
    // A reason that the picture gives is not said twice.
    const isExplained = preview.shown.options.get("figure")?.[0] === "why";
    const reason = preview.noTiling && !isExplained ? [preview.noTiling.message] : [];
    setText(notes, [...reason, ...(preview.verdict ? [] : preview.notes)].join("\n"));
  };
  const update = (): void => {
    const { preview } = app;
    if (preview && preview !== shown) show(preview);
    shown = preview;
    paper.hidden = !preview;
    // They are about the last good figure, and may be in the language that the page had then.
    notes.hidden = Boolean(app.problem);
    if (preview) {
      const room = 2 * pointing.reach * (app.areas[0]?.cell ?? 0);
      const sizes = { width: preview.width, height: preview.height, room };
      for (const [name, size] of Object.entries(sizes)) {
        surface.style.setProperty(`--figure-${name}`, String(size));
      }
    }
    surface.dataset.tool = app.canUse(app.tool) ? app.tool : "";
    surface.ariaBusy = String(app.busy);
    working.hidden = !app.busy;
    trouble.hidden = !app.problem || app.busy;
    const isPlaced = errorBesideControl() !== null;
    problem.show(isPlaced ? undefined : app.problem);
    lastGood.hidden = !preview;
    showError.hidden = !isPlaced;
    tryAgain.hidden = !["Cancelled", "Offline"].includes(app.problem?.kind ?? "");
    startOver.hidden = Boolean(preview) && isPlaced;
    pointing.paint();
  };
  const frame = h("div", { class: "frame" }, surface, working, trouble, pointing.voice);
  return { element: h("div", { class: "stage" }, frame, notes), update };
}
