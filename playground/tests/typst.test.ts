// The Typst package, in the real Typst.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, SITE } from "../tools/paths.ts";
import { drawn, drawnFrom, run, scratch } from "./command.ts";
import { compile, typst, VERSION } from "./typst.ts";

const IMPORT = `#import "@local/tromino:${VERSION}": blocks, count, steps, trace, tromino\n`;
const FENCE = "```";

writeFileSync(join(scratch, "out.txt"), "Result:\n0 7\n7 7\n");
writeFileSync(join(scratch, "mine.toml"), run("themes", "slides"));
copyFileSync(join(SITE, "fonts/chinese.ttf"), join(scratch, "chinese.ttf"));

function assertDraws(source: string, ...flags: string[][]): void {
  assert.deepEqual(
    typst(IMPORT + source).images,
    flags.map((words) => String(drawn(...words))),
  );
}

function failure(source: string): string {
  const { ok, messages } = compile(IMPORT + source, "main.pdf");
  assert.ok(!ok);
  return messages;
}

test("lengths, colours, arrays and dictionaries are Typst's own", () => {
  assertDraws(
    `#tromino(order: 2, hole: (0, 1), cell: 18pt, palette: (rgb("#ff8800"), luma(200), blue), axes: true)
     #tromino(size: "2x3", hole: none, background: none, caption: none, theme: auto, alt: [Two tiles])
     #tromino(size: "7x8", hole: ((1, 1), (5, 6)), shade: ("row:2": rgb("#ff0000")))
     #tromino(board: ("##", "#*"))`,
    [
      "-k",
      "2",
      "--hole",
      "0,1",
      "--cell",
      "18pt",
      "--palette",
      "#ff8800,#c8c8c8,#0074d9",
      "--axes",
    ],
    ["--size", "2x3", "--background", "none", "--alt", "Two tiles"],
    ["--size", "7x8", "--hole", "1,1", "--hole", "5,6", "--shade", "row:2=#ff0000"],
    ["--board", "##/#*"],
  );
});

test("fractions, panels and symbols keep their meaning", () => {
  const source = `#tromino(cell: 12.5, order: 1, panel: ((:), (hole: (1, 1), before: sym.arrow)))`;
  const toml = 'cell = 12.5\norder = 1\n[[panel]]\n[[panel]]\nhole = [1, 1]\nbefore = "→"';
  assert.deepEqual(typst(IMPORT + source).images, [String(drawnFrom(toml))]);
});

test("a percentage can be measured, and exported to HTML", () => {
  const figure = "tromino(order: 1, width: 50%)";
  const width = (room: string) => `calc.round(measure(${figure}${room}).width.mm(), digits: 1)`;
  typst(`${IMPORT}#context assert.eq((${width("")}, ${width(", width: 60mm")}), (80, 30))`);
  const { ok, messages } = compile(`${IMPORT}#${figure}`, "main.html", "--features", "html");
  assert.ok(ok, messages);
  assert.match(readFileSync(join(scratch, "main.html"), "utf8"), /<img [^>]*width: 50%/);
});

test("a font's name is refused for what it is", () => {
  assert.match(failure(`#tromino(font: "Noto Serif")`), /cannot see the fonts that Typst knows/);
  const messages = failure(`#show: blocks\n${FENCE}tromino\nfrom = "a.txt"\n${FENCE}`);
  assert.match(messages, /cannot read a.txt/);
  assert.doesNotMatch(messages, /not supported/);
});

test("the package has the licence and the links that Typst's registry asks for", () => {
  const read = (name: string) => readFileSync(join(ROOT, "dist/typst", name), "utf8");
  assert.match(read("LICENSE"), /Permission is hereby granted.*Apache License/s);
  assert.doesNotMatch(read("README.md"), /\]\((?!https:)/);
});

test("percentages and ems are those of the place where the figure stands", () => {
  assertDraws(
    "#set text(12pt)\n#block(width: 200pt, tromino(order: 1, width: 50%, margin: 0.5em))",
    ["-k", "1", "--width", "100pt", "--margin", "6pt"],
  );
});

test("a figure has its true size, and alt text that a PDF reader finds", () => {
  const source = `${IMPORT}#set document(title: "Sizes")
    #context assert(calc.abs(measure(tromino(width: 60mm)).width.mm() - 60) < 0.001)
    #context assert.eq(measure(tromino(order: 1, cell: 40, margin: 0)), (width: 60pt, height: 60pt))
    #figure(tromino(hole: (0, 1)), caption: [A tiling.])`;
  assert.deepEqual(compile(source, "main.pdf", "--pdf-standard", "ua-1"), {
    ok: true,
    messages: "",
  });
  const structure = execFileSync("qpdf", ["--json", "main.pdf"], {
    cwd: scratch,
    encoding: "utf8",
  });
  assert.match(structure, /"\/Alt": "u:The 8 × 8 board with the special cell at \(0, 1\)/);
});

test("printouts, themes and fonts come as values or paths", () => {
  assertDraws(
    `#tromino(((0, 7), (7, 7)), theme: toml("mine.toml"))
     #tromino(from: path("out.txt"), theme: path("mine.toml"), axes: true)
     #tromino(read("out.txt"), caption: "棋盘覆盖", font: path("chinese.ttf"))`,
    ["--from", "out.txt", "--theme", "mine.toml"],
    ["--from", "out.txt", "--theme", "mine.toml", "--axes"],
    ["--from", "out.txt", "--caption", "棋盘覆盖", "--font", "chinese.ttf"],
  );
});

test("count gives strings", () => {
  typst(`${IMPORT}#assert.eq(count(size: 6), "162")
    #assert.eq(count(size: 8, pieces: "domino"), "12988816")
    #assert.eq(count(size: "2x1-4", pieces: "domino"), ("1", "2", "3", "5"))`);
});

test("trace gives records, and a listing may be a raw block", () => {
  typst(`${IMPORT}#let events = trace(order: 2, hole: (0, 1), base: 1)
    #assert.eq(events.len(), 47)
    #assert.eq(events.at(2), (step: 3, event: "enter", depth: 1, tr: 0, tc: 0, dr: 0, dc: 1,
      size: 2, tile: 2, call: "tile(0, 0, 0, 1, 2)"))
    #assert.eq(events.at(4).tile, none)`);
  writeFileSync(join(scratch, "f.py"), "def f(a_b):  # @enter\n    return  # @return");
  const flags = ["--each", "call", "--step", "1", "--beside", "code,stack"];
  const caption = "$\\mathbf{v} + \\mathtt{w}$";
  assertDraws(
    `#let step = tromino.with(each: "call", step: 1, beside: ("code", "stack"))
     #step(code: path("f.py"))
     #step(code: raw(read("f.py")))
     #step(caption: ${JSON.stringify(caption)})`,
    [...flags, "--code", "f.py"],
    [...flags, "--code", "f.py"],
    [...flags, "--caption", caption],
  );
});

test("steps are an array, by level where the board has levels", () => {
  const step = (size: string, each: string) => (at: number) => [
    "--size",
    size,
    "--each",
    each,
    "--step",
    `${at}`,
  ];
  assertDraws(
    '#steps(order: 2).join()\n#steps(size: "2x3").join()\n#steps(order: 1, figure: "tree").join()',
    ...[0, 1, 2].map(step("4", "level")),
    ...[0, 1, 2].map(step("2x3", "tile")),
    ...[0, 1, 2, 3].map((at) => [...step("2", "call")(at), "--figure", "tree"]),
  );
});

test("blocks are drawn, with defaults and with the document's files", () => {
  const blocks = ["order = 2", 'theme = "dark"\nfrom = "out.txt" # a file'];
  const source = `${IMPORT}#show: blocks.with(theme: "print", read: name => read(name, encoding: none))
${blocks.map((toml) => `${FENCE}tromino\n${toml}\n${FENCE}`).join("\n")}
${FENCE}toml\norder = 1\n${FENCE}`;
  const expected = [`${blocks[0]}\ntheme = "print"`, blocks[1] ?? ""];
  assert.deepEqual(
    typst(source).images,
    expected.map((toml) => String(drawnFrom(toml))),
  );
});

test("errors give the message and a hint in Typst's words", () => {
  assert.match(
    failure("#tromino(hole: (9, 9))"),
    /the hole 9,9 is off the 8 × 8 board\s+hint: .*`index-from: 1`/,
  );
  assert.match(failure("#tromino(ordr: 2)"), /unknown key `ordr`\s+hint: did you mean `order`/);
  assert.match(failure('#tromino(each: "level")'), /4 pictures\s+hint: .*`steps`/);
  assert.match(failure('#tromino(from: "out.txt")'), /hint: .*path\("..."\)/);
  assert.match(failure("#tromino(caption: [$x$])"), /`caption` takes a string/);
  assert.match(failure("#tromino(cell: float.inf)"), /cannot read the cell/);
  assert.match(failure('#tromino(hole: (9, 9), lang: "zh")'), /the hole 9,9 is off/);
  const block = `#show: blocks\n${FENCE}tromino\norder = 2\ncell = "wide"\n${FENCE}`;
  assert.match(failure(block), /line 2 of the block: cannot read the cell/);
});

test("warnings reach the author", () => {
  assert.match(
    typst(`${IMPORT}#tromino(braces: true)`).messages,
    /warning.*tromino: .*braces.* no effect/,
  );
});

test("the manual's examples compile", () => {
  const manual = readFileSync(join(ROOT, "docs/typst.md"), "utf8");
  const examples = [...manual.matchAll(/^(`{3,})typst\n(.*?)^\1$/gms)].map(([, , code]) => code);
  assert.ok(examples.length >= 3);
  assert.deepEqual(compile(examples.join("\n"), "main.pdf"), { ok: true, messages: "" });
});
