// The native command, which is the oracle for everything that the module draws.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { ROOT } from "../tools/paths.ts";

export const COMMAND = process.env.TROMINO ?? join(ROOT, "target/debug/tromino");

/** A folder that lasts as long as the tests of one file. */
export const scratch = mkdtempSync(join(tmpdir(), "tromino-"));
after(() => rmSync(scratch, { recursive: true }));

export function run(...words: string[]): Buffer {
  return execFileSync(COMMAND, words, { cwd: scratch, maxBuffer: 1 << 28, stdio: "pipe" });
}

export function drawn(...flags: string[]): Buffer {
  return run("draw", "-q", ...flags);
}

export function drawnFrom(toml: string, format = "svg", cwd = scratch): Buffer {
  const words = ["draw", "-q", "--spec", "-", "--format", format, "-o", "-"];
  return execFileSync(COMMAND, words, { cwd, input: toml, maxBuffer: 1 << 28 });
}

export function scratchFile(name: string): Buffer {
  return readFileSync(join(scratch, name));
}
