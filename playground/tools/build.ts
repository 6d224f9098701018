// Writes the static site to dist/playground. `scripts/dist playground` builds the module first.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import type { Catalog, Example } from "../src/catalog.ts";
import { SIMPLIFIED_FONT } from "../src/engine/fonts.ts";
import { inputOf } from "../src/engine/module.ts";
import { toLink } from "../src/state/link.ts";
import { change, EMPTY_STATE, type State } from "../src/state/state.ts";
import { parseToml } from "../src/state/toml.ts";
import { titles } from "../src/words/zh-gallery.ts";
import { chineseFontLicence, chineseFonts, headingFont } from "./font.ts";
import { galleryFigures } from "./gallery.ts";
import { loadModule, MANUAL, MODULE, PLAYGROUND, ROOT, SITE } from "./paths.ts";

const tromino = loadModule();

function read(path: string): string {
  return readFileSync(join(ROOT, path), "utf8");
}

function write(name: string, content: string | Uint8Array): void {
  mkdirSync(dirname(join(SITE, name)), { recursive: true });
  writeFileSync(join(SITE, name), content);
}

/** Gives the picture's alt text. */
function writePicture(name: string, state: State, font?: Uint8Array): string {
  const input = { ...inputOf(state), font };
  const { pictures } = tromino.draw({ ...input, format: "svg", part: { nth: 2 ** 31 } });
  for (const { bytes } of pictures) write(name, bytes);
  return pictures[0]?.alt ?? "";
}

function writeGallery(font?: Uint8Array): Example[] {
  return galleryFigures(tromino.keys()).map(({ name, title, state }) => {
    // A thumbnail that moved would draw the eye from the figure.
    const step = state.options.has("animate") && state.options.has("each") ? "9" : undefined;
    const alt = writePicture(
      `gallery/${name}.svg`,
      step ? change(state, { step }, ["animate"]) : state,
      font,
    );
    const en = title ?? alt;
    return { name, title: { en, zh: titles[name] ?? en }, link: toLink(state) };
  });
}

function licences(): string {
  const bundled = ["fflate", "smol-toml"].map(
    (name) => `${name}\n\n${read(`playground/node_modules/${name}/LICENSE`)}`,
  );
  const texts = [read("NOTICE"), read("LICENSE-MIT"), read("LICENSE-APACHE"), ...bundled];
  return `\ufeff${[...texts, chineseFontLicence()].join(`\n${"=".repeat(79)}\n\n`)}`;
}

// The manual is built into the same folder, by a step of its own.
mkdirSync(SITE, { recursive: true });
for (const name of readdirSync(SITE)) {
  if (name !== MANUAL) rmSync(join(SITE, name), { recursive: true });
}
const fonts = await chineseFonts();
const keys = tromino.keys();
const { version } = parseToml(read("Cargo.toml")).package as { version: string };
const catalog: Catalog = { version, keys, gallery: writeGallery(fonts.get(SIMPLIFIED_FONT)) };

const sample = change(EMPTY_STATE, {
  order: "2",
  hole: "0,1",
  labels: "none",
  cell: "12",
  margin: "4",
});
for (const theme of keys.find(({ name }) => name === "theme")?.words ?? []) {
  writePicture(`themes/${theme}.svg`, change(sample, { theme }));
}
writePicture("icon.svg", change(sample, { cell: "16", margin: "0", "line-width": "2" }));
for (const page of ["index.html", "game.html"]) write(page, read(`playground/src/${page}`));
write("tromino.wasm", readFileSync(MODULE));
write("licences.txt", licences());
for (const [name, font] of fonts) write(`fonts/${name}`, font);
write("fonts/heading.woff2", await headingFont());
write("fonts/OFL.txt", chineseFontLicence());
await build({
  absWorkingDir: PLAYGROUND,
  entryPoints: {
    main: "src/main.ts",
    worker: "src/engine/worker.ts",
    style: "src/styles/style.css",
  },
  define: { CATALOG: JSON.stringify(catalog) },
  outdir: SITE,
  bundle: true,
  external: ["fonts/*"],
  minify: true,
  target: "es2023",
  logLevel: "warning",
});
