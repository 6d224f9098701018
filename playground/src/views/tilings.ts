// How many tilings there are, and the way from one to the next.

import type { App } from "../app.ts";
import { withoutRecursion } from "../board/edits.ts";
import { change, setting } from "../state/state.ts";
import { words } from "../words/index.ts";
import { button, h, named, setText, type View } from "./dom.ts";
import { icon } from "./icons.ts";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const MOST_DIGITS = 15;

function readable(count: bigint): string {
  const digits = String(count);
  if (digits.length <= MOST_DIGITS) return count.toLocaleString("en");
  const exponent = String(digits.length - 1).replace(/\d/g, (digit) => SUPERSCRIPTS[+digit] ?? "");
  return `${digits[0]}.${digits.slice(1, 3)}… × 10${exponent}`;
}

export function tilings(app: App): View {
  const say = words();
  const total = (): bigint | undefined => app.count.value?.map(BigInt)[0];
  /** The place of the tiling on show, or 0 if it is not known. */
  const place = (): bigint => BigInt(/^\d+$/.exec(setting(app.state, "tilings") ?? "")?.[0] ?? 0);
  const go = (by: bigint): void => {
    const [count, next] = [total(), place() + by];
    if (!count) return;
    const wrapped = next < 1n ? count : next > count ? 1n : next;
    const state = withoutRecursion({ ...app.state, picture: undefined });
    app.set(change(state, { tilings: String(wrapped) }), "tilings");
  };
  const previous = button(
    { ...named(say.previousTiling), onclick: () => go(-1n) },
    icon("previous"),
  );
  const next = button({ ...named(say.nextTiling), onclick: () => go(1n) }, icon("next"));
  const stop = button({ class: "quiet", onclick: () => app.count.cancel() }, say.cancel);
  const text = h("output", { id: "tilings" });

  const sentence = (): string => {
    const [count, verdict] = [total(), app.preview?.verdict];
    if (verdict) return verdict.valid ? say.valid : say.wrong(verdict.faults);
    if (app.preview?.noTiling || count === 0n) return say.noTiling;
    if (app.count.pending) return say.counting;
    if (count === undefined) return app.count.problem ? say.uncounted : "";
    return place()
      ? say.tilingOf(readable(place()), readable(count))
      : say.tilings(readable(count));
  };
  const update = (): void => {
    const { preview, count } = app;
    setText(text, sentence());
    text.title = count.value?.[0] ?? count.problem?.message ?? "";
    const isWrong = preview?.noTiling || preview?.verdict?.valid === false || total() === 0n;
    text.className = isWrong ? "wrong" : preview?.verdict ? "right" : "";
    const showsTiling = ["tiling", "worksheet"].includes(
      setting(app.job.state, "figure") ?? "tiling",
    );
    previous.hidden = next.hidden = !showsTiling || (total() ?? 0n) < 2n;
    stop.hidden = !count.pending || Boolean(preview?.noTiling);
  };
  return { element: h("div", { class: "tilings" }, text, previous, next, stop), update };
}
