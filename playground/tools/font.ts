// The site's fonts.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { PLAYGROUND, ROOT } from "./paths.ts";

const PACKAGE = join(PLAYGROUND, "node_modules/@fontsource/noto-serif-sc");

function commonCharacters(): string {
  const bytes: number[] = [];
  for (let row = 0xa1; row <= 0xf7; row++) {
    for (let cell = 0xa1; cell <= 0xfe; cell++) bytes.push(row, cell);
  }
  // A user's font comes first, so Latin, Greek and mathematics are left to the built-in one.
  return new TextDecoder("gbk")
    .decode(new Uint8Array(bytes))
    .replace(/[^\u3000-\u9fff\uff00-\uffef]/g, "");
}

/** Noto Serif SC, cut to the characters of GB 2312. */
export function chineseFont(): Promise<Buffer> {
  const whole = readFileSync(
    join(PACKAGE, "files/noto-serif-sc-chinese-simplified-400-normal.woff2"),
  );
  return subsetFont(whole, commonCharacters(), { targetFormat: "sfnt" });
}

export function chineseFontLicence(): string {
  return `Noto Serif SC, cut to the common characters.\n\n${readFileSync(join(PACKAGE, "LICENSE"), "utf8")}`;
}

/** The figures' own type, for the page's headings. */
export function headingFont(): Promise<Buffer> {
  const whole = readFileSync(join(ROOT, "target/wasm-fonts/LibertinusSerif-Regular.otf"));
  const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at));
  return subsetFont(whole, `${ascii}’`, { targetFormat: "woff2" });
}
