// How many tilings there are, and the way from one to the next.

import type { App } from "../app.ts";
import { type State, setting } from "../state/state.ts";
import { words } from "../words/index.ts";
import { button, h, named, setText, type View } from "./dom.ts";
import { icon } from "./icons.ts";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const MOST_DIGITS = 15;
/** The library numbers tilings with 64 bits. */
const LAST_PLACE = 2n ** 64n - 1n;

function readable(count: bigint): string {
  const digits = String(count);
  if (digits.length <= MOST_DIGITS) return count.toLocaleString("en");
  const exponent = String(digits.length - 1).replace(/\d/g, (digit) => SUPERSCRIPTS[+digit] ?? "");
  return `${digits[0]}.${digits.slice(1, 3)}… × 10${exponent}`;
}

/** The place of the state's tiling among all, or 0 if it is not known. */
function placeIn(state: State | undefined): bigint {
  return BigInt(/^\d+$/.exec((state && setting(state, "tilings")) ?? "")?.[0] ?? 0);
}

export function tilings(app: App): View {
  const say = words();
  const total = (): bigint | undefined => app.count.value?.map(BigInt)[0];
  /** Clicks that come faster than the pictures count on from one another. */
  const target = (by: bigint): bigint | undefined => {
    const [count, next] = [total(), placeIn(app.problem ? app.shown?.state : app.state) + by];
    const wrapped = count && (next < 1n ? count : next > count ? 1n : next);
    return wrapped && wrapped <= LAST_PLACE ? wrapped : undefined;
  };
  const go = (by: bigint): void => {
    const place = target(by);
    if (place) app.edit({ tilings: String(place) }, "tilings");
  };
  const previous = button(
    { ...named(say.previousTiling), onclick: () => go(-1n) },
    icon("previous"),
  );
  const next = button({ ...named(say.nextTiling), onclick: () => go(1n) }, icon("next"));
  const stop = button({ class: "quiet", onclick: () => app.count.cancel() }, say.cancel);
  const text = h("output", { id: "tilings" });

  const sentence = (): string => {
    const [count, { shown, verdict }] = [total(), app];
    const place = placeIn(shown?.state);
    if (verdict) return verdict.valid ? say.valid : say.wrong(verdict.faults);
    if (app.count.pending && !shown?.noTiling) return say.counting;
    const ofBoard = (text: string): string => (shown?.board?.laid ? say.withLaid(text) : text);
    if (shown?.noTiling || count === 0n) return ofBoard(say.noTiling);
    if (count === undefined) return app.count.problem ? say.uncounted : "";
    const all = readable(count);
    return ofBoard(place ? say.tilingOf(readable(place), all) : say.tilings(all));
  };
  const update = (): void => {
    const { shown, count, verdict } = app;
    setText(text, sentence());
    text.title = count.value?.[0] ?? count.problem?.message ?? "";
    const isWrong = shown?.noTiling || verdict?.valid === false || total() === 0n;
    text.className = isWrong ? "wrong" : verdict ? "right" : "";
    const figure = (shown && setting(shown.drawn, "figure")) ?? "tiling";
    previous.hidden = next.hidden =
      !["tiling", "worksheet"].includes(figure) || (total() ?? 0n) < 2n;
    // A disabled button would lose the keyboard's focus.
    previous.ariaDisabled = String(!target(-1n));
    stop.hidden = !count.pending || Boolean(shown?.noTiling);
  };
  // The buttons come first, so that they stay under the pointer as the text grows.
  return { element: h("div", { class: "tilings" }, previous, next, text, stop), update };
}
