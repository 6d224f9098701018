// Undo and redo, and the browser's address, which follows them.

import { fromLink, LinkError, MOST_LINK_LENGTH, toLink } from "./link.ts";
import type { State } from "./state.ts";

const MOST_UNDOS = 500;
/** Safari refuses over 100 changes of the address in 30 seconds; a refused one is tried again. */
const RETRY_DELAY = 1000;

export class History {
  #past: State[] = [];
  #future: State[] = [];
  #gesture?: string;
  #retry?: number;

  constructor(public state: State) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row with the same `gesture`, such as the letters of a caption, are one step. */
  push(state: State, gesture?: string): void {
    const continues = gesture !== undefined && gesture === this.#gesture;
    this.#advance(state, continues);
    this.#gesture = gesture;
    this.#writeAddress(continues);
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  /** Takes a state that the address holds already, as after Back. */
  follow(state: State): void {
    clearTimeout(this.#retry);
    this.#advance(state, false);
    this.endGesture();
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #advance(state: State, replace: boolean): void {
    if (!replace) this.#past = [...this.#past.slice(-MOST_UNDOS), this.state];
    this.#future = [];
    this.state = state;
  }

  #move(from: State[], to: State[]): void {
    const state = from.pop();
    if (!state) return;
    to.push(this.state);
    this.state = state;
    this.endGesture();
    this.#writeAddress(false);
  }

  #writeAddress(replace: boolean): void {
    clearTimeout(this.#retry);
    const link = toLink(this.state);
    // What no address can hold stays in the tab's own history, for reload and Back.
    const [kept, address] = link.length > MOST_LINK_LENGTH ? [link, "#"] : [null, `#${link}`];
    try {
      history[replace ? "replaceState" : "pushState"](kept, "", address);
    } catch {
      this.#retry = window.setTimeout(() => this.#writeAddress(replace), RETRY_DELAY);
    }
  }
}

/** The state that the address holds, if any. Throws a `LinkError`. */
export function stateOfAddress(): State | undefined {
  if (location.hash.length > MOST_LINK_LENGTH + 1) throw new LinkError("damaged");
  const link = typeof history.state === "string" ? history.state : location.hash.slice(1);
  return link ? fromLink(link) : undefined;
}
