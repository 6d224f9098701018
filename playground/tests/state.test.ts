// Links, TOML, code and the module's edits, without a browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { type Cell, Failure, inputOf, TOOLS } from "../src/engine/module.ts";
import { toCode } from "../src/state/code.ts";
import { fromLink, LinkError, toLink } from "../src/state/link.ts";
import type { State } from "../src/state/state.ts";
import { fromTable, parseToml, toToml } from "../src/state/toml.ts";
import { loadModule, ROOT } from "../tools/paths.ts";
import { COMMAND, drawnFrom, scratch, scratchFile } from "./command.ts";
import { typst, VERSION } from "./typst.ts";

const tromino = loadModule();
const keys = tromino.keys();

/** Links of version 1, and what each means. They must open in every release. */
const STORED_LINKS = {
  "v=1&size=8&hole=0,1": 'size = 8\nhole = "0,1"',
  "v=1&board=AA%23%23/A%2A%23%2A&theme=print&axes=true":
    'board = "AA##/A*#*"\ntheme = "print"\naxes = true',
  "v=1&size=7x8&hole=1,1&hole=5,6&shade=0,0+0,1%3D%23f4a3a0&shade=row:3&caption=It%27s+%22%242%5Ctimes+3%24%22+%26+%3Cb%3E":
    'size = "7x8"\nhole = ["1,1", "5,6"]\nshade = ["0,0 0,1=#f4a3a0", "row:3"]\ncaption = \'\'\'It\'s "$2\\times 3$" & <b>\'\'\'',
  "v=1&figure=board&panel.0.board=%23%23/%23%23&panel.1.before=%3D&panel.1.board=AA/A%23":
    'figure = "board"\n[[panel]]\nboard = "##/##"\n[[panel]]\nbefore = "="\nboard = "AA/A#"',
  "v=1&axes=true&printout=0+1%0A1+1%0A": 'axes = true\nfrom = "output.txt"',
  "v=1&order=1&caption=true&panel.0.=&panel.1.hole=1,1":
    'order = 1\ncaption = "true"\n[[panel]]\n[[panel]]\nhole = [1, 1]',
  "v=1&order=1&each=call&step=2&beside=code&listing=lay%28%29+%23+%40lay":
    'order = 1\neach = "call"\nstep = 2\nbeside = "code"\ncode = "listing.txt"',
  "v=1&size=6&pieces=L,I&tilings=7&cell=12.5&lang=en":
    'size = 6\npieces = ["L", "I"]\ntilings = 7\ncell = 12.5',
};
writeFileSync(join(scratch, "output.txt"), "0 1\n1 1\n");
writeFileSync(join(scratch, "listing.txt"), "lay() # @lay");

function picture(state: State, boards = false) {
  const input = inputOf(state);
  const [first] = tromino.draw({ ...input, format: "svg", part: "whole", boards }).pictures;
  assert.ok(first);
  return first;
}

function randomNumbers(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

test("stored links draw what they always did", () => {
  for (const [link, toml] of Object.entries(STORED_LINKS)) {
    assert.equal(String(Buffer.from(picture(fromLink(link)).bytes)), String(drawnFrom(toml)), link);
    assert.equal(toLink(fromLink(link)), link);
  }
});

test("a stored link says which picture is on show", () => {
  const link = "v=1&order=2&each=level&picture=1";
  assert.equal(fromLink(link).picture, 1);
  assert.equal(toLink(fromLink(link)), link);
});

test("a link of another version, or of none, is refused", () => {
  assert.throws(() => fromLink("v=2&size=8"), new LinkError("newer"));
  for (const link of ["size=8", "v=", "v=1&picture=x", `v=1${"&a".repeat(9999)}`]) {
    assert.throws(() => fromLink(link), new LinkError("damaged"));
  }
});

test("any text survives a link and TOML", () => {
  const next = randomNumbers(7);
  const signs = [..."\"'\\#&=%+ \n\t\0\x7f[]{}<>$,/*.棋😀", "true", "007", "12"];
  for (let round = 0; round < 500; round++) {
    const text = (): string =>
      Array.from({ length: 1 + next(5) }, () => signs[next(signs.length)]).join("");
    const options = new Map([
      ["caption", [text()]],
      ["note", [text(), text()]],
      [text(), [text()]],
    ]);
    const state: State = { options, panels: [new Map(), options], printout: "" };
    assert.deepEqual(fromLink(new URL(`http://a/#${toLink(state)}`).hash.slice(1)), state);
    assert.deepEqual(fromTable(parseToml(toToml(state, keys)), keys), state);
  }
});

test("the copied command, Python and Typst draw the same figure", () => {
  const python = process.env.TROMINO_PYTHON ?? join(ROOT, "target/python/bin/python");
  const env = { ...process.env, PATH: `${dirname(COMMAND)}:${process.env.PATH}` };
  for (const link of Object.keys(STORED_LINKS)) {
    const state = fromLink(link);
    const expected = String(Buffer.from(picture(state).bytes));
    const context = { version: VERSION, keys, several: false };
    for (const [language, program] of [
      ["command", "sh"],
      ["python", python],
    ] as const) {
      writeFileSync(join(scratch, "figure.svg"), "");
      execFileSync(program, ["-c", toCode(language, state, context)], { cwd: scratch, env });
      assert.equal(String(scratchFile("figure.svg")), expected, `${language} of ${link}`);
    }
    const source = toCode("typst", state, context);
    // The package's own tests compile a listing that is given as a path.
    if (state.listing) assert.match(source, /code: path\("listing.txt"\)/);
    else assert.deepEqual(typst(source).images, [expected], link);
  }
});

test("after any strokes, the board that the library hands out is the one that it draws", () => {
  const next = randomNumbers(11);
  const marks = "pieces=L,domino&figure=board&box=[red]+0,1,2x2&mark=[blue]+1,1%3Ddot";
  const starts = ["size=4", "board=L:2&index-from=1", "size=3x5&origin=bottom-left"];
  const used = new Set<string>();
  for (let round = 0; round < 30; round++) {
    let state = fromLink(`v=1&${starts[round % starts.length]}&${marks}`);
    for (let turn = 0; turn < 10; turn++) {
      const [board, [area]] = [tromino.board(state), picture(state, true).boards];
      assert.ok(board && area, toLink(state));
      assert.deepEqual([board.rows, board.cols, board.holes], [area.rows, area.cols, area.holes]);
      const start: Cell = [next(board.rows + 2) - 1, next(board.cols + 2) - 1];
      const stroke: Cell[] = [start, [start[0] + 1, start[1]]];
      const tool = TOOLS[next(TOOLS.length)] ?? "move";
      const ink = tool === "mark" ? "dot" : "";
      try {
        const edited = tromino.stroke(state, tool, stroke.slice(0, 1 + next(2)), ink).state;
        if (toLink(edited) !== toLink(state)) used.add(tool);
        state = edited;
      } catch (error) {
        assert.ok(error instanceof Failure && tool === "lay", String(error));
      }
    }
  }
  assert.deepEqual(used, new Set(TOOLS));
});
