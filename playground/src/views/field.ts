// The parts of which the controls for options are made.

import type { App } from "../app.ts";
import { catalog } from "../catalog.ts";
import type { Problem } from "../engine/module.ts";
import { h, problemBox, type View } from "./dom.ts";

/** A pause in typing of this many milliseconds is taken as the end of a value. */
const TYPING_PAUSE = 250;

/** The kinds of problem that are no fault of any control. */
const GENERAL = ["Cancelled", "Offline", "FromFile", "NewerLink", "DamagedLink"];

/** The app's problem, if the control `name` should show it. */
export function problemAt(app: App, name: string): Problem | undefined {
  const { problem, culprit, state } = app;
  if (!problem || GENERAL.includes(problem.kind)) return undefined;
  const isAboutPrintout =
    state.printout && (problem.key === "from" || problem.kind === "Unreadable");
  const isKnown = catalog.keys.some((key) => key.name === problem.key);
  // The control that was just used is the one that the user is looking at.
  const place = culprit ?? (isAboutPrintout ? "printout" : isKnown ? problem.key : undefined);
  return place === name ? problem : undefined;
}

/** A labelled control with room for its error. */
export function field(
  app: App,
  name: string,
  label: string | Node,
  control: View,
  help?: string,
): View {
  const problem = problemBox(`problem-${name}`);
  const element = h(
    "div",
    { class: "field", "data-key": name },
    h("label", { for: `key-${name}`, id: `label-${name}` }, label),
    control.element,
    help && h("p", { class: "help", id: `help-${name}` }, help),
    problem.element,
  );
  const input = element.querySelector(`#key-${name}`);
  input?.setAttribute("aria-describedby", `problem-${name} help-${name}`);
  const update = (): void => {
    const found = problemAt(app, name);
    control.update();
    problem.show(found);
    input?.setAttribute("aria-invalid", String(Boolean(found)));
  };
  return { element, update };
}

/** Ties a text box to the state. What is being typed is never overwritten by its own echo. */
export function typedIn(
  app: App,
  name: string,
  element: HTMLInputElement | HTMLTextAreaElement,
  read: () => string,
  write: (text: string) => void,
): View {
  let timer: number | undefined;
  const commit = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    write(element.value);
  };
  const wait = (event: Event): void => {
    clearTimeout(timer);
    app.finishTyping = commit;
    // An input method's unfinished letters are not yet text.
    const isComposing = event instanceof InputEvent && event.isComposing;
    timer = window.setTimeout(isComposing ? () => {} : commit, TYPING_PAUSE);
  };
  element.addEventListener("input", wait);
  element.addEventListener("compositionend", wait);
  for (const end of ["change", "blur"]) {
    element.addEventListener(end, () => {
      commit();
      app.history.endGesture();
    });
  }
  let seen = app.state;
  const update = (): void => {
    const isEcho = app.state === seen || app.source === name;
    seen = app.state;
    if (timer !== undefined || (isEcho && document.activeElement === element)) return;
    const text = read();
    if (element.value !== text) element.value = text;
  };
  return { element, update };
}
