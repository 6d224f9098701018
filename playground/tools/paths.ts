import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Tromino } from "../src/engine/module.ts";

export const PLAYGROUND = resolve(import.meta.dirname, "..");
export const ROOT = resolve(PLAYGROUND, "..");
export const GALLERY = resolve(ROOT, "examples/gallery");
export const SITE = resolve(ROOT, "dist/playground");
/** The folder of the site that holds the manual. */
export const MANUAL = "manual";
/** Where `scripts/build-wasm` leaves the module. */
export const MODULE = resolve(ROOT, "target/tromino.wasm");

export function loadModule(path = MODULE): Tromino {
  return Tromino.of(new WebAssembly.Module(readFileSync(path)));
}
