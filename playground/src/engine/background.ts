// Slow questions about the figure on show, such as the number of its tilings.

import { Engine, OUTDATED } from "./engine.ts";
import { type Problem, problemOf } from "./module.ts";

/** The milliseconds that a new picture has to be painted, before other work competes with it. */
const HEAD_START = 150;

/** The latest answer to a question that is asked again only when it changes. */
export class Background<Value> {
  value?: Value;
  problem?: Problem;
  #question?: string;
  #isPaused = false;
  #timer?: number;
  readonly #engine = new Engine();

  constructor(readonly answered: () => void) {}

  get pending(): boolean {
    return this.#question !== undefined && this.value === undefined && !this.problem;
  }

  ask(question: string | undefined, run: (engine: Engine) => Promise<Value>): void {
    if (question === this.#question && !this.#isPaused) return;
    this.#isPaused = false;
    [this.#question, this.value, this.problem] = [question, undefined, undefined];
    this.#stop();
    if (question === undefined) return;
    this.#timer = window.setTimeout(() => this.#await(run(this.#engine)), HEAD_START);
  }

  /** Leaves the processor to a new picture, until the next `ask`. */
  pause(): void {
    if (!this.pending) return;
    this.#isPaused = true;
    this.#stop();
  }

  cancel(): void {
    this.#stop();
    this.#isPaused = false;
    this.problem = { kind: "Cancelled", message: "" };
    this.answered();
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#engine.cancel();
  }

  async #await(answer: Promise<Value>): Promise<void> {
    try {
      this.value = await answer;
    } catch (error) {
      if (problemOf(error).kind === OUTDATED) return;
      this.problem = problemOf(error);
    }
    this.answered();
  }
}
