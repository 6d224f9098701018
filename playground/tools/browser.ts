// Starting Chromium, and pointing at the page's board as a user does.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";

/** The first of these programs that is on the PATH. */
export function findProgram(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error(`install ${names[0]}`);
  return found;
}

export function startChromium(): Promise<Browser> {
  const executablePath = findProgram("chromium", "chromium-browser", "google-chrome");
  // A user's browser limits how often the address may change, so this one must too.
  const ignoreDefaultArgs = ["--disable-ipc-flooding-protection"];
  return chromium.launch({ executablePath, args: ["--disable-gpu"], ignoreDefaultArgs });
}

/** Waits until the page has drawn the figure, or failed to. */
export async function settled(page: Page): Promise<void> {
  await page.waitForSelector('.surface[aria-busy="false"]', { state: "attached" });
}

/** The middle of a cell on the screen, from where the picture's own SVG puts its board. */
export async function centreOf(
  page: Page,
  row: number,
  col: number,
  svg: string,
): Promise<[number, number]> {
  const [x, y] = await page.evaluate(
    ([text, down, across]) => {
      const picture = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
      document.body.append(picture);
      const whole = picture.getBoundingClientRect();
      const hole = picture.querySelector<SVGGElement>('[data-name="hole"]');
      const board = picture.querySelector<SVGGElement>('[data-name="board"]')?.getScreenCTM();
      // On a shaded board the hole is drawn in from the edges of its cell.
      const mark = hole?.getBBox();
      const side = mark ? mark.width + 2 * Math.floor(Math.max(mark.x, 0)) : 40;
      picture.remove();
      const shown = document.querySelector("#figure")?.getBoundingClientRect();
      if (!board || !shown) throw new Error("there is no board");
      const scale = shown.width / whole.width;
      return [
        shown.left + (board.e - whole.left + (across + 0.5) * side) * scale,
        shown.top + (board.f - whole.top + (down + 0.5) * side) * scale,
      ];
    },
    [svg, row, col] as const,
  );
  return [x ?? 0, y ?? 0];
}

/** Keeps each blob that the page shows, since its own policy forbids it to fetch them back. */
export const KEEP_BLOBS = `{
  const create = URL.createObjectURL;
  window.blobs = {};
  URL.createObjectURL = (blob) => { const url = create(blob); blobs[url] = blob; return url; };
}`;

export function shownSvg(page: Page): Promise<string> {
  return page.evaluate<string>('blobs[document.querySelector("#figure").src].text()');
}
