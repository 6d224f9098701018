// The site's Chinese fonts, and which of them a text needs.

export const SIMPLIFIED_FONT = "chinese.ttf";
/** It has the simplified characters too, since a figure takes one font. */
export const TRADITIONAL_FONT = "chinese-traditional.ttf";

// A given font comes first, so Latin, Greek and mathematics are left to the built-in one.
const CHINESE = /[\u3000-\u9fff\uff00-\uffef]/g;

function characters(encoding: string, rows: [number, number], ...cells: [number, number][]) {
  const bytes: number[] = [];
  for (let row = rows[0]; row <= rows[1]; row++) {
    for (const [first, last] of cells) {
      for (let cell = first; cell <= last; cell++) bytes.push(row, cell);
    }
  }
  return new TextDecoder(encoding).decode(new Uint8Array(bytes)).match(CHINESE)?.join("") ?? "";
}

/** The characters of GB 2312. */
export function simplifiedCharacters(): string {
  return characters("gbk", [0xa1, 0xf7], [0xa1, 0xfe]);
}

/** The signs and the 5,401 common characters of Big5. */
export function traditionalCharacters(): string {
  return characters("big5", [0xa1, 0xc6], [0x40, 0x7e], [0xa1, 0xfe]);
}

export function fontFor(text: string): string {
  const simplified = new Set(simplifiedCharacters());
  const isSimplified = (text.match(CHINESE) ?? []).every((sign) => simplified.has(sign));
  return isSimplified ? SIMPLIFIED_FONT : TRADITIONAL_FONT;
}
