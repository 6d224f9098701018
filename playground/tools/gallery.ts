// The gallery's figures, as states of the page.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Key } from "../src/engine/module.ts";
import { change, type State, setting } from "../src/state/state.ts";
import { fromTable, parseToml } from "../src/state/toml.ts";
import { GALLERY } from "./paths.ts";

export interface GalleryFigure {
  name: string;
  /** The gallery page's text for the picture, if it shows it. */
  title?: string;
  state: State;
}

export function galleryFigures(keys: Key[]): GalleryFigure[] {
  const read = (name: string): string => readFileSync(join(GALLERY, name), "utf8");
  const images = [...read("README.md").matchAll(/!\[(.*)\]\((.*)\.svg\)/g)];
  const titles = new Map(images.map(([, title, name]) => [name, title]));
  const { figure, defaults } = parseToml(read("tromino.toml"));
  return (figure as object[]).map((table) => {
    const state = fromTable({ ...(defaults as object), ...table }, keys);
    const name = (state.options.get("output")?.[0] ?? "").replace(/\.\w+$/, "");
    const [from, code] = [setting(state, "from"), setting(state, "code")];
    const files = { printout: from ? read(from) : "", listing: code && read(code) };
    return {
      name,
      title: titles.get(name),
      state: change({ ...state, ...files }, {}, ["output", "from", "code"]),
    };
  });
}
