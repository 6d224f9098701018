// The browser's address, which holds the figure on show.

import { fromLink, LinkError, MOST_LINK_LENGTH, toLink } from "./link.ts";
import type { State } from "./state.ts";

// Chrome silently ignores changes of the address past 200 in 10 seconds, and Safari refuses those
// past 100 in 30. So changes are paid from a budget, which grows by one in each interval.
const BUDGET = 20;
const INTERVAL = 400;
/** A drag of the slider leaves this much, so that a click after it is written at once. */
const RESERVE = 10;

export class Address {
  #budget = BUDGET;
  #refilled = 0;
  #timer?: number;
  /** Whether a change that has not been written is one for Back to undo. */
  #isNewEntry = false;

  /** The state that the address holds, if any. Throws a `LinkError`. */
  read(): State | undefined {
    clearTimeout(this.#timer);
    this.#isNewEntry = false;
    if (location.hash.length > MOST_LINK_LENGTH + 1) throw new LinkError("damaged");
    const link = heldLink();
    return link ? fromLink(link) : undefined;
  }

  /** Makes the next figure an entry of its own in the browser's history. */
  startEntry(): void {
    this.#isNewEntry = true;
  }

  write(state: State, isUrgent = false): void {
    clearTimeout(this.#timer);
    const link = toLink(state);
    if (link === heldLink()) return;
    const now = performance.now();
    this.#budget = Math.min(BUDGET, this.#budget + (now - this.#refilled) / INTERVAL);
    this.#refilled = now;
    if (this.#budget < (isUrgent || this.#isNewEntry ? 1 : RESERVE)) {
      this.#timer = window.setTimeout(() => this.write(state, true), INTERVAL);
      return;
    }
    this.#budget--;
    // What no address can hold stays in the tab's own history, for reload and Back.
    const [kept, address] = link.length > MOST_LINK_LENGTH ? [link, "#"] : [null, `#${link}`];
    history[this.#isNewEntry ? "pushState" : "replaceState"](kept, "", address);
    this.#isNewEntry = false;
  }
}

function heldLink(): string {
  return typeof history.state === "string" ? history.state : location.hash.slice(1);
}
