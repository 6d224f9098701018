// Undo and redo.

import type { State } from "./state.ts";

const MOST_UNDOS = 500;

export class History {
  #past: State[] = [];
  #future: State[] = [];
  #gesture?: string;

  constructor(public state: State) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** The state from which `gesture` set out, if it is still going on. */
  startOf(gesture: string | undefined): State | undefined {
    return gesture !== undefined && gesture === this.#gesture ? this.#past.at(-1) : undefined;
  }

  /** Changes in a row with the same `gesture`, such as the letters of a caption, are one step. */
  push(state: State, gesture?: string): void {
    if (!this.startOf(gesture)) this.#past = [...this.#past.slice(-MOST_UNDOS), this.state];
    [this.state, this.#future, this.#gesture] = [state, [], gesture];
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  /** Goes back to `state`; if that was the last step, Redo leads here again. */
  returnTo(state: State): void {
    if (this.#past.at(-1) === state) this.undo();
    else if (this.state !== state) this.push(state);
  }

  #move(from: State[], to: State[]): void {
    const state = from.pop();
    if (!state) return;
    to.push(this.state);
    this.state = state;
    this.endGesture();
  }
}
