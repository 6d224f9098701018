// Cuts the built-in fonts down for the module, keeping every outline that tromino can reach.
// Usage: tsx tools/cut-fonts.ts FOLDER

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import subsetFont from "subset-font";
import { ROOT } from "./paths.ts";

function characters(first: number, last: number): string {
  return Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at)).join(
    "",
  );
}

/** The features that the shaper applies by itself, and the lining digits that tromino asks for. */
const FEATURES = [
  ...["rvrn", "ccmp", "locl", "liga", "clig", "calt", "rlig", "rclt", "frac", "numr", "dnom"],
  ...["kern", "mark", "mkmk", "curs", "dist", "abvm", "blwm", "ltra", "ltrm", "rtla", "rtlm"],
  "lnum",
];

const EVERYTHING = {
  text: characters(0, 0xd7ff) + characters(0xe000, 0x1ffff),
  keepFeatures: FEATURES,
};

const CUTS = {
  "LibertinusSerif-Regular.otf": EVERYTHING,
  // The italic sets only the variables of formulas, one by one (`is_variable` in src/text).
  "LibertinusSerif-Italic.otf": {
    text: `${characters(0x41, 0x7a)}${characters(0x3b1, 0x3c9)}ϵϕ`,
    keepFeatures: [],
  },
  // The bold sets only the letters and digits of `\mathbf`.
  "LibertinusSerif-Bold.otf": { text: characters(0x20, 0x7e), keepFeatures: FEATURES },
  "DejaVuSansMono.ttf": EVERYTHING,
};

function originals(): string {
  const query = ["metadata", "--locked", "--format-version=1", "--no-default-features"];
  const platform = "--filter-platform=wasm32-unknown-unknown";
  const json = execFileSync("cargo", [...query, platform], {
    cwd: ROOT,
    maxBuffer: 64 << 20,
    encoding: "utf8",
  });
  const packages: { name: string; manifest_path: string }[] = JSON.parse(json).packages;
  const assets = packages.find(({ name }) => name === "typst-assets");
  if (!assets) throw new Error("the fonts no longer come from the crate typst-assets");
  return join(dirname(assets.manifest_path), "files/fonts");
}

const [from, to] = [originals(), process.argv[2] ?? "."];
mkdirSync(to, { recursive: true });
for (const [name, { text, keepFeatures }] of Object.entries(CUTS)) {
  const options = { targetFormat: "sfnt", noHinting: true, keepFeatures } as const;
  const cut = await subsetFont(readFileSync(join(from, name)), text, options);
  // Cargo would compile again for a file that is only newer.
  const path = join(to, name);
  if (!existsSync(path) || !cut.equals(readFileSync(path))) writeFileSync(path, cut);
}
