// Taking the figure away as a file, or through the clipboard.

import type { App } from "../app.ts";
import { Engine, OUTDATED } from "../engine/engine.ts";
import { type Format, problemOf } from "../engine/module.ts";
import type { Job } from "../engine/tasks.ts";
import { change, setting, UNITS } from "../state/state.ts";
import { words } from "../words/index.ts";
import { button, flash, h, named, problemBox, type View } from "./dom.ts";
import { icon } from "./icons.ts";

const STILLS = ["svg", "png", "pdf", "tikz"] as const;
const SERIES = ["gif", "html", "zip"] as const;

const engine = new Engine();

/** The figure as separate pictures, one for each step; none if it has no steps. */
function series(app: App): Job | undefined {
  const { state, font } = app.job;
  const apart = change({ ...state, picture: undefined }, {}, [
    "step",
    "sheet",
    "columns",
    "animate",
  ]);
  const isSweep = (app.preview?.count ?? 0) > 1 || state.options.has("sheet");
  if (state.panels.length > 0) return undefined;
  if (state.options.has("each") || isSweep) return { state: apart, font };
  const each = UNITS.find((unit) => app.steps.value?.[unit]);
  return each && { state: change(apart, { each }), font };
}

function make(app: App, format: Format | "zip"): Promise<Blob> {
  const isSeries = SERIES.some((name) => name === format);
  const job = (isSeries && series(app)) || app.job;
  return format === "zip" ? engine.run("zip", job) : engine.run("file", job, format);
}

function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloads(app: App): View {
  const say = words();
  const problem = problemBox();
  const cancel = button({ onclick: () => engine.cancel() }, say.cancel);
  const working = h("div", { class: "working", role: "status", hidden: true }, say.working, cancel);
  let running = 0;
  const attempt = async (task: () => Promise<void>): Promise<void> => {
    problem.show();
    working.hidden = ++running === 0;
    try {
      await task();
    } catch (error) {
      if (problemOf(error).kind !== OUTDATED) problem.show(problemOf(error));
    }
    working.hidden = --running === 0;
  };
  const download = (format: Format | "zip"): HTMLButtonElement => {
    const [label, title] = say.files[format];
    const onclick = (): Promise<void> =>
      attempt(async () => {
        const name = setting(app.job.state, "figure") ?? "tiling";
        save(await make(app, format), `${name}.${format}`);
      });
    return button({ title, onclick, "data-format": format }, label);
  };
  const copyLabel = h("span", {}, say.copyPicture);
  const copy = (): Promise<void> =>
    attempt(async () => {
      // Safari allows copying only during the click, so the clipboard is given a promise.
      const png = make(app, "png");
      try {
        await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
        flash(copyLabel, say.copied);
      } catch {
        await png;
        problem.show({ kind: "Clipboard", message: "" });
      }
    });
  const [stills, moving] = [STILLS.map(download), SERIES.map(download)];
  const copyButton = button(
    { class: "copy", ...named(say.copyPicture), onclick: copy },
    icon("copy"),
    copyLabel,
  );
  const element = h(
    "div",
    { class: "downloads", role: "group", "aria-label": say.download },
    h("span", { class: "lead" }, icon("download"), say.download),
    h("div", { class: "joined primary" }, ...stills),
    h("div", { class: "joined" }, ...moving),
    copyButton,
    working,
    problem.element,
  );
  let shown = app.preview;
  const update = (): void => {
    if (app.preview !== shown) problem.show();
    shown = app.preview;
    for (const control of [...stills, copyButton]) control.disabled = !shown;
    if (app.steps.pending) return;
    for (const control of moving) control.disabled = !shown || !series(app);
  };
  return { element, update };
}
