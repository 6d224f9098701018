// The figure, and what there is to say about it.

import type { App, Shown } from "../app.ts";
import { setting } from "../state/state.ts";
import { explained, words } from "../words/index.ts";
import { Anchor } from "./anchor.ts";
import { button, h, problemBox, setText, type View } from "./dom.ts";
import { game } from "./game.ts";
import { Pointing } from "./pointing.ts";

/** A tab that is out of sight paints nothing, so no more milliseconds than these are waited. */
const LONGEST_PAINT = 250;

/** The error that a control shows, if any does. */
function errorBesideControl(): HTMLElement | null {
  return document.querySelector(".side .problem:not([hidden])");
}

function goToError(): void {
  const control = errorBesideControl()?.parentElement;
  control?.scrollIntoView({ block: "center" });
  control?.querySelector<HTMLElement>("input, select, textarea")?.focus();
}

/** What there is to say about the picture. A reason that it shows is not said twice. */
function notesOn({ drawn, noTiling, verdict, notes }: Shown, isWhole: boolean): string {
  const isExplained = setting(drawn, "figure") === "why" && !drawn.options.has("caption");
  const reason = noTiling && !(isExplained && isWhole) ? [explained(noTiling)[0]] : [];
  return [...reason, ...(verdict ? [] : notes)].join("\n");
}

/** Must be updated after the controls, since it shows the errors that they do not. */
export function stage(app: App): View & { painted(): Promise<void> } {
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
  const puzzle = game(app);
  const anchor = new Anchor(surface, paper);
  const release = (): void => {
    if (!anchor.isHolding) return;
    anchor.release();
    update();
  };
  const notes = h("p", { role: "status" });
  const showWhole = button({ class: "link", onclick: release }, say.showWhole);

  let shown: Shown | undefined;
  let loaded: Promise<unknown> | undefined;
  const show = (next: Shown): void => {
    URL.revokeObjectURL(image.src);
    if (next.image) image.src = URL.createObjectURL(next.image);
    loaded = next.image
      ? new Promise((resolve) => image.addEventListener("load", resolve, { once: true }))
      : Promise.resolve();
    image.alt = next.alt;
    anchor.follow(shown, next);
    paper.classList.toggle("chequered", next.drawn.options.has("background"));
    paper.classList.toggle("dark", setting(next.drawn, "theme")?.toLowerCase() === "dark");
    shown = next;
  };
  const painted = (): Promise<void> =>
    new Promise((resolve) => {
      setTimeout(resolve, LONGEST_PAINT);
      void loaded?.then(() => requestAnimationFrame(() => setTimeout(resolve)));
    });
  const update = (): void => {
    if (app.shown && app.shown !== shown) show(app.shown);
    [paper.hidden, surface.hidden] = [!shown, Boolean(shown?.game)];
    puzzle.update();
    // Notes on the last good figure may be in the language that the page had then.
    const remarks = shown && !app.problem ? notesOn(shown, !anchor.isHolding) : "";
    setText(notes, app.remark ? explained(app.remark).join("\n") : remarks);
    notes.className = app.remark ? "refused" : "";
    showWhole.hidden = !anchor.isHolding;
    if (shown) {
      const room = 2 * pointing.reach * (shown.areas[0]?.cell ?? 0);
      const sizes = { width: shown.width, height: shown.height, room };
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
    lastGood.hidden = !shown;
    showError.hidden = !isPlaced;
    tryAgain.hidden = !["Cancelled", "Offline", "NoFont"].includes(app.problem?.kind ?? "");
    startOver.hidden = (Boolean(shown) && isPlaced) || app.problem?.kind === "FromFile";
    pointing.paint();
  };
  const frame = h(
    "div",
    { class: "frame" },
    surface,
    puzzle.element,
    working,
    trouble,
    pointing.voice,
  );
  // A finger leaves the screen after every tap, so only a mouse lets the board go by leaving it.
  frame.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && release());
  new ResizeObserver(release).observe(frame);
  const below = h("div", { class: "notes" }, notes, showWhole);
  return { element: h("div", { class: "stage" }, frame, below), update, painted };
}
