// The module against the command, and the size of what is downloaded.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  SIMPLIFIED_FONT,
  simplifiedCharacters,
  TRADITIONAL_FONT,
  traditionalCharacters,
} from "../src/engine/fonts.ts";
import { Failure, type Format, inputOf } from "../src/engine/module.ts";
import { fromLink, toLink } from "../src/state/link.ts";
import { en } from "../src/words/en.ts";
import { zh } from "../src/words/zh.ts";
import { titles } from "../src/words/zh-gallery.ts";
import { help } from "../src/words/zh-options.ts";
import { galleryFigures } from "../tools/gallery.ts";
import { GALLERY, loadModule, MANUAL, MODULE, ROOT, SITE } from "../tools/paths.ts";
import { drawnFrom, run, scratch, scratchFile } from "./command.ts";

const tromino = loadModule();

function draw(toml: string, format: Format = "svg", printout = ""): Buffer {
  const { pictures } = tromino.draw({
    toml,
    format,
    part: "whole",
    printout: Buffer.from(printout),
  });
  return Buffer.concat(pictures.map(({ bytes }) => bytes));
}

function assertSame(toml: string, format: Format = "svg"): void {
  assert.ok(
    draw(toml, format).equals(drawnFrom(toml, format)),
    `${format} of ${toml.slice(0, 200)}`,
  );
}

test("every figure of the gallery is the command's, after a trip through a link", () => {
  cpSync(GALLERY, join(scratch, "gallery"), { recursive: true });
  run("build", "-q", "gallery/tromino.toml");
  const figures = galleryFigures(tromino.keys());
  assert.ok(figures.length >= 26);
  for (const { name, state } of figures) {
    const linked = fromLink(toLink(state));
    const { pictures } = tromino.draw({ ...inputOf(linked), format: "svg", part: "whole" });
    const svg = Buffer.concat(pictures.map(({ bytes }) => bytes));
    assert.equal(String(svg), String(scratchFile(`gallery/${name}.svg`)), name);
  }
});

test("large boards have the command's ids", () => {
  assertSame('order = 10\nhole = "300,701"');
  assertSame('order = 8\ncolor-by = "level"\ntheme = "hatch"');
  assertSame('size = "150x200"');
});

test("every format is the command's", () => {
  for (const format of ["png", "pdf", "tikz", "gif", "html"] as const) {
    const series = format === "gif" || format === "html" ? 'each = "level"' : "";
    assertSame(`hole = "0,1"\ntheme = "slides"\ncaption = 'Side $2^k$'\n${series}`, format);
  }
});

test("random choices and searches are the command's", () => {
  assertSame('size = 6\ntilings = "random"\nseed = 5');
  assertSame('board = "aztec:6"\npieces = "domino"');
  assertSame('size = "6x10"\npieces = "pentominoes:1"');
  assertSame('order = 5\nhole = "random"\nseed = 18446744073709551');
  assert.deepEqual(tromino.count({ toml: "size = 12" }), [
    String(run("count", "--size", "12")).trim(),
  ]);
});

test("the cut fonts set text as the whole ones do", () => {
  const span = (first: number, last: number): string[] =>
    Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at));
  const letters = [...span(0x41, 0x5a), ...span(0x61, 0x7a), ...span(0x3b1, 0x3c9), "ϵϕ"];
  const accents = [...span(0xc0, 0x17f), ...span(0x410, 0x44f), ...span(0x1ea0, 0x1ef9)];
  const prose = "Quite difficult: AVATAR, Th, fjord, 1⁄2, 0123456789, q̣̂ į́, Ελλάς, שָׁלוֹם, → ≤ ∑";
  for (const caption of [`$${letters.join(" ")}$`, accents.join(" "), prose]) {
    assertSame(`order = 1\ncaption = '${caption}'`);
  }
});

test("an error has its key, its hint and its details", () => {
  const problemOf = (toml: string, printout = "") => {
    try {
      draw(toml, "svg", printout);
    } catch (error) {
      if (error instanceof Failure) return error.problem;
    }
    assert.fail("no error");
  };
  assert.equal(problemOf('hole = "9,9"').key, "hole");
  assert.match(problemOf('hole = "9,9"').hint ?? "", /index-from = 1/);
  assert.equal(problemOf('theme = "mine.toml"').kind, "Io");
  assert.ok(problemOf("", "0 1 2 2\n1 1 3 2\n4 3 3 5\n4 5 4 5\n").details?.length);
});

test("every option has a Chinese name and help", () => {
  const elsewhere = [
    "size",
    "pieces",
    "figure",
    "theme",
    "labels",
    "caption",
    "from",
    "output",
    "format",
  ];
  const missing = tromino
    .keys()
    .filter(({ name }) => !(help[name] && zh.names[name]) && !elsewhere.includes(name));
  assert.deepEqual(
    missing.map(({ name }) => name),
    [],
    "add them to src/words/zh-options.ts",
  );
});

test("every figure has a title in both languages", () => {
  const figures = tromino.keys().find(({ name }) => name === "figure")?.words;
  for (const words of [en, zh])
    assert.deepEqual(new Set(Object.keys(words.figures)), new Set(figures));
  const untitled = galleryFigures(tromino.keys()).filter(({ name }) => !titles[name]);
  assert.deepEqual(untitled, [], "add them to src/words/zh-gallery.ts");
});

test("the page's lists of keys name only options of the table", () => {
  const folder = join(ROOT, "playground/src");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const source = files
    .filter((it) => it.endsWith(".ts"))
    .map((it) => readFileSync(join(folder, it)));
  const lists = source.join("").match(/const \w+_KEYS = [^;]*/g) ?? [];
  const listed = [...lists.join("").matchAll(/"(.*?)"/g)].map(([, name]) => name);
  const names = tromino.keys().map(({ name }) => name);
  assert.ok(listed.includes("index-from") && listed.includes("pieces"));
  assert.deepEqual(
    listed.filter((name) => !names.includes(name ?? "")),
    [],
  );
});

test("a warning has a kind, whatever its language", () => {
  const chinese = loadModule();
  chinese.lang = "zh";
  const printout = Buffer.from("甲 0\n甲 甲\n");
  const { notes } = chinese.draw({ printout, format: "svg", part: "whole" });
  assert.match(notes.find(({ kind }) => kind === "MissingGlyphs")?.text ?? "", /字体/);
});

test("the downloads keep to their limits", (context) => {
  const zipped = (path: string): number => gzipSync(readFileSync(path), { level: 9 }).length;
  const files = readdirSync(SITE, { recursive: true, withFileTypes: true })
    .filter((it) => it.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => !path.startsWith(join(SITE, MANUAL)) && !path.endsWith(".ttf"));
  const [module, site] = [zipped(MODULE), files.reduce((sum, path) => sum + zipped(path), 0)];
  const fonts = [SIMPLIFIED_FONT, TRADITIONAL_FONT].map((it) => zipped(join(SITE, "fonts", it)));
  context.diagnostic(`gzipped: module ${module}, site ${site}, Chinese fonts ${fonts.join(", ")}`);
  assert.ok(module <= 2_500_000, `the module has ${module} bytes`);
  // A figure needs one of the fonts at most.
  assert.ok(site < 2_900_000 && site + Math.max(...fonts) < 5_500_000);
});

test("the Chinese fonts have every character that they promise", () => {
  const letters = (text: string): string[] => text.match(/[\u4e00-\u9fff]/g) ?? [];
  const [simplified, traditional] = [simplifiedCharacters(), traditionalCharacters()].map(letters);
  assert.ok(simplified?.length === 6763 && traditional && traditional.length >= 5401);
  for (const [name, all = []] of [
    [SIMPLIFIED_FONT, simplified],
    [TRADITIONAL_FONT, [...(simplified ?? []), ...(traditional ?? [])]],
  ] as const) {
    const font = readFileSync(join(SITE, "fonts", name));
    for (let at = 0; at < all.length; at += 500) {
      const options = { order: 0, caption: all.slice(at, at + 500).join("") };
      const { notes } = tromino.draw({ options, font, format: "svg", part: "whole", most: 0 });
      assert.deepEqual(notes, [], name);
    }
  }
});

test("the module holds no path of the machine that built it", () => {
  const module = readFileSync(MODULE);
  assert.ok(!module.includes(ROOT) && !module.includes(".cargo/registry"));
});
