// Taking the figure away as a file, or through the clipboard.

import type { App, Shown } from "../app.ts";
import { Engine, OUTDATED } from "../engine/engine.ts";
import { Failure, type Format, problemOf } from "../engine/module.ts";
import { setting } from "../state/state.ts";
import { words } from "../words/index.ts";
import { button, h, named, problemBox, setText, toast, type View } from "./dom.ts";
import { icon } from "./icons.ts";

const STILLS = ["svg", "png", "pdf", "tikz"] as const;
const SERIES = ["gif", "html", "zip"] as const;

type Kind = Format | "zip";

const engine = new Engine();
/** Files are made one after another, since an engine drops a task when it is given the next. */
let queue: Promise<unknown> = Promise.resolve();
let cancellations = 0;

/** The file of the figure that will be on show once all that was typed has been drawn. */
function make(app: App, kind: Kind): Promise<[file: Blob, shown: Shown]> {
  const [settled, turn] = [app.settled(), cancellations];
  const made = queue.then(async (): Promise<[Blob, Shown]> => {
    const shown = await settled;
    if (!shown || turn !== cancellations) throw new Failure({ kind: OUTDATED, message: "" });
    const job = { state: shown.drawn, font: shown.font };
    return [await (kind === "zip" ? engine.run("zip", job) : engine.run("file", job, kind)), shown];
  });
  queue = made.catch(() => {});
  return made;
}

function cancelAll(): void {
  cancellations++;
  engine.cancel();
}

/** Such as `tiling-level-2.png`, so that the pictures of one figure do not share a name. */
function fileName({ drawn, alone = drawn, count, game }: Shown, kind: Kind): string {
  const [each, step, level, tiling] = ["each", "step", "level", "tilings"].map((key) =>
    setting(alone, key),
  );
  const isStill = Boolean(game) || STILLS.some((still) => still === kind);
  const parts = [
    setting(drawn, "figure") ?? "tiling",
    /^\d+$/.test(tiling ?? "") && tiling,
    isStill && step && `${each ?? "step"}-${step}`,
    isStill && !step && level && `level-${level}`,
    isStill && count > 1 && !step && !tiling && `picture-${(drawn.picture ?? 0) + 1}`,
  ];
  return `${parts.filter(Boolean).join("-")}.${kind}`;
}

function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Whether the figure can be taken apart into several pictures. */
function hasSeries({ shown, steps }: App): boolean {
  if (!shown || shown.game || shown.drawn.panels.length > 0) return false;
  const isSeries = shown.count > 1 || ["each", "sheet"].some((key) => shown.drawn.options.has(key));
  return isSeries || Object.values(steps.value ?? {}).some(Boolean);
}

export function downloads(app: App): View {
  const say = words();
  const problem = problemBox();
  const cancel = button({ onclick: cancelAll }, say.cancel);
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
  const download = (kind: Kind): HTMLButtonElement => {
    const [label, title] = say.files[kind];
    const onclick = (): Promise<void> =>
      attempt(async () => {
        const [file, shown] = await make(app, kind);
        save(file, fileName(shown, kind));
      });
    return button({ title, onclick, "data-format": kind }, label);
  };
  const copy = (): Promise<void> =>
    attempt(async () => {
      // Safari allows copying only during the click, so the clipboard is given a promise.
      const png = make(app, "png").then(([file]) => file);
      try {
        await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
        toast(say.copiedPicture);
      } catch {
        await png;
        problem.show({ kind: "Clipboard", message: "" });
      }
    });
  const [stills, moving] = [STILLS.map(download), SERIES.map(download)];
  const copyButton = button(
    { class: "copy", ...named(say.copyPicture), onclick: copy },
    icon("copy"),
    h("span", {}, say.copyPicture),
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
  let shown = app.shown;
  const update = (): void => {
    if (app.shown !== shown) problem.show();
    shown = app.shown;
    for (const control of [...stills, copyButton]) control.disabled = !shown;
    if (app.steps.pending) return;
    for (const control of moving) {
      const isPage = control.dataset.format === "html";
      control.disabled = !hasSeries(app) && !(isPage && shown?.game);
      if (!isPage) continue;
      const [label, title] = shown?.game ? say.gameFile : say.files.html;
      setText(control, label);
      control.title = title;
    }
  };
  return { element, update };
}
