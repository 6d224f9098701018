// The slider, through the steps of a tiling or the pictures of a sweep.

import type { App } from "../app.ts";
import { setting, stepping, UNITS } from "../state/state.ts";
import { words } from "../words/index.ts";
import { h, setText, type View } from "./dom.ts";

export function steps(app: App): View {
  const say = words();
  // What the slider shows, which it must go by until the new board's steps are found.
  let lastSteps = app.steps.value;
  const lastOf = (unit: string): number | undefined =>
    UNITS.some((known) => known === unit) ? lastSteps?.[unit] : undefined;
  const chosenUnit = (): string =>
    setting((app.problem && app.shown?.state) || app.state, "each") ?? "";
  const unit = (): string =>
    chosenUnit() || (UNITS.find((name) => lastOf(name) !== undefined) ?? "");
  const showStep = (each: string, step: number | undefined, continues: boolean): void =>
    app.edit(stepping(each, step), "step", continues);
  const isSweep = (): boolean => lastOf(unit()) === undefined && (app.shown?.count ?? 0) > 1;

  const options = ["", ...UNITS].map((value) => h("option", { value }, say.units[value]));
  const units: HTMLSelectElement = h(
    "select",
    {
      id: "units",
      "aria-label": say.steps,
      onchange: () => {
        const first = Math.min(1, lastOf(units.value) ?? 0);
        showStep(units.value, units.value ? first : undefined, false);
      },
    },
    ...options,
  );
  const slider: HTMLInputElement = h("input", {
    type: "range",
    id: "slider",
    min: 0,
    "aria-label": say.steps,
    oninput: () => {
      if (isSweep()) app.set({ ...app.state, picture: slider.valueAsNumber }, "picture", true);
      else showStep(unit(), slider.valueAsNumber, true);
    },
    onchange: () => app.history.endGesture(),
  });
  const [label, place] = [h("span", {}, say.pictures), h("span", { class: "place" })];
  const element = h("div", { class: "steps" }, label, units, slider, place);

  const update = (): void => {
    // While the new board's steps are found, the old ones stay, so that nothing flickers.
    if (!app.steps.pending) lastSteps = app.steps.value;
    // The slider leads the picture while it is dragged, and otherwise tells of the one on show.
    const { shown } = app;
    const state = app.problem && shown ? shown.state : app.state;
    const sweeps = isSweep();
    const last = sweeps ? (shown?.count ?? 1) - 1 : lastOf(unit());
    element.hidden = !last;
    if (!last) return;
    const resting = sweeps && !chosenUnit() ? 0 : last;
    const step = sweeps ? undefined : (setting(state, "step") ?? setting(state, "level"));
    slider.max = String(last);
    // Of several steps, such as `0-2,last`, the picture on show tells which it is.
    const [isOne, own] = [/^\d+$/.test(step ?? ""), shown?.alone && setting(shown.alone, "step")];
    const number = isOne ? step : sweeps || !own ? state.picture : own;
    slider.value = String(/^\d+$/.test(`${number}`) ? number : resting);
    [label.hidden, units.hidden] = [!sweeps, sweeps];
    for (const option of options) option.disabled = option.value !== "" && !lastOf(option.value);
    units.value = chosenUnit();
    setText(place, `${slider.valueAsNumber + Number(sweeps)} / ${last + Number(sweeps)}`);
  };
  element.hidden = true;
  return { element, update };
}
