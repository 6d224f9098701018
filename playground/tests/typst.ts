// Compiles a document with the real Typst, with the built package installed as the manual says.

import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseToml } from "../src/state/toml.ts";
import { ROOT } from "../tools/paths.ts";
import { scratch, scratchFile } from "./command.ts";

export const { version: VERSION } = parseToml(readFileSync(join(ROOT, "Cargo.toml"), "utf8"))
  .package as {
  version: string;
};

const packages = join(scratch, "packages");
cpSync(join(ROOT, "dist/typst"), join(packages, "local/tromino", VERSION), { recursive: true });

export function compile(
  source: string,
  output: string,
  ...flags: string[]
): { ok: boolean; messages: string } {
  writeFileSync(join(scratch, "main.typ"), source);
  const words = ["compile", "--ignore-system-fonts", "--package-path", packages, ...flags];
  const result = spawnSync("typst", [...words, "main.typ", output], {
    cwd: scratch,
    encoding: "utf8",
  });
  if (result.error) throw result.error;
  return { ok: result.status === 0, messages: result.stderr };
}

/** The SVG of each image in the document, its page as SVG, and Typst's warnings. */
export function typst(source: string): { images: string[]; page: string; messages: string } {
  const { ok, messages } = compile(`#set page(height: auto)\n${source}`, "page.svg");
  if (!ok) throw new Error(messages);
  const page = String(scratchFile("page.svg"));
  const found = [...page.matchAll(/data:image\/svg\+xml;base64,([^"]*)/g)];
  return {
    images: found.map(([, data = ""]) => String(Buffer.from(data, "base64"))),
    page,
    messages,
  };
}
