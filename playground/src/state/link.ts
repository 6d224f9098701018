// A state as the part of an address after `#`. Links are stored, so version 1 must open for ever.

import type { State } from "./state.ts";

const VERSION = 1;
/** Browsers cut or refuse addresses that are much longer. */
export const MOST_LINK_LENGTH = 500_000;
const MOST_FIELDS = 5000;
const PANEL_KEY = /^panel\.(\d{1,4})\.(.*)$/s;

export class LinkError extends Error {
  constructor(readonly reason: "newer" | "damaged") {
    super(`the link is ${reason}`);
  }
}

export function toLink({ options, panels, printout, listing, picture }: State): string {
  const fields = new URLSearchParams({ v: String(VERSION) });
  for (const [key, items] of options) for (const item of items) fields.append(key, item);
  panels.forEach((panel, index) => {
    // A panel with no keys of its own still has a place on the sheet.
    if (panel.size === 0) fields.append(`panel.${index}.`, "");
    for (const [key, items] of panel) {
      for (const item of items) fields.append(`panel.${index}.${key}`, item);
    }
  });
  if (picture !== undefined) fields.append("picture", String(picture));
  if (printout) fields.append("printout", printout);
  if (listing) fields.append("listing", listing);
  // These signs are safe in an address, and make it readable. Mail and chat programs take a last
  // `*` or `.` for punctuation.
  return String(fields)
    .replace(/%2C|%3A|%2F/g, decodeURIComponent)
    .replace(/\*/g, "%2A")
    .replace(/\.$/, "%2E");
}

export function fromLink(link: string): State {
  const fields = [...new URLSearchParams(link)];
  const [name, version] = fields.shift() ?? [];
  if (name === "v" && Number(version) > VERSION) throw new LinkError("newer");
  if (name !== "v" || Number(version) !== VERSION || fields.length > MOST_FIELDS) {
    throw new LinkError("damaged");
  }
  const options = new Map<string, string[]>();
  const panels = new Map<string, Map<string, string[]>>();
  const state: State = { options, panels: [], printout: "" };
  for (const [field, value] of fields) {
    const [, index, key = field] = PANEL_KEY.exec(field) ?? [];
    if (field === "printout") state.printout = value;
    else if (field === "listing") state.listing = value;
    else if (field === "picture") {
      if (!/^\d{1,9}$/.test(value)) throw new LinkError("damaged");
      state.picture = Number(value);
    } else {
      const table = index === undefined ? options : (panels.get(index) ?? new Map());
      if (index !== undefined) panels.set(index, table);
      if (key) table.set(key, [...(table.get(key) ?? []), value]);
    }
  }
  return { ...state, panels: [...panels.values()] };
}
