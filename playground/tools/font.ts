// The site's fonts.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import {
  SIMPLIFIED_FONT,
  simplifiedCharacters,
  TRADITIONAL_FONT,
  traditionalCharacters,
} from "../src/engine/fonts.ts";
import { PLAYGROUND, ROOT } from "./paths.ts";

const PACKAGE = join(PLAYGROUND, "node_modules/@expo-google-fonts/noto-serif-sc");

/** The cuts of Noto Serif SC, by the names of their files. */
export async function chineseFonts(): Promise<Map<string, Buffer>> {
  const whole = readFileSync(join(PACKAGE, "400Regular/NotoSerifSC_400Regular.ttf"));
  const cut = (text: string): Promise<Buffer> =>
    subsetFont(whole, text, { targetFormat: "sfnt", noHinting: true, keepFeatures: [] });
  return new Map([
    [SIMPLIFIED_FONT, await cut(simplifiedCharacters())],
    [TRADITIONAL_FONT, await cut(simplifiedCharacters() + traditionalCharacters())],
  ]);
}

export function chineseFontLicence(): string {
  return `Noto Serif SC, cut to the common characters.\n\n${readFileSync(join(PACKAGE, "LICENSE_FONT"), "utf8")}`;
}

/** The figures' own type, for the page's headings. */
export function headingFont(): Promise<Buffer> {
  const whole = readFileSync(join(ROOT, "target/wasm-fonts/LibertinusSerif-Regular.otf"));
  const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at));
  return subsetFont(whole, `${ascii}’`, { targetFormat: "woff2" });
}
