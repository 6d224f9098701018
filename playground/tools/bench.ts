// Times a click on a 16 × 16 board, from the release of the button to the frame with the new picture.

import { centreOf, KEEP_BLOBS, settled, shownSvg, startChromium } from "./browser.ts";
import { serve } from "./server.ts";

const CLICKS = 40;
const TIMER = `
  window.times = [];
  addEventListener("pointerup", ({ timeStamp }) => {
    const record = () => setTimeout(() => times.push(performance.now() - timeStamp));
    document.querySelector("#figure").addEventListener("load", () => requestAnimationFrame(record), { once: true });
  }, true);`;

const [{ server, address }, browser] = await Promise.all([serve(), startChromium()]);
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
await page.addInitScript(KEEP_BLOBS + TIMER);
await page.goto(`${address}#v=1&size=16&hole=0,0`);
await settled(page);
const svg = await shownSvg(page);
for (let click = 1; click <= CLICKS; click++) {
  await page.mouse.click(
    ...(await centreOf(page, (click * 7) % 16, (click * 5 + (click >> 4)) % 16, svg)),
  );
  await page.waitForFunction((count) => Reflect.get(window, "times").length === count, click);
  await page.waitForTimeout(300);
}
const times = (await page.evaluate<number[]>("times")).map(Math.round);
const sorted = times.toSorted((a, b) => a - b);
console.log(`first ${times[0]} ms, median ${sorted[CLICKS / 2]} ms, slowest ${sorted.at(-1)} ms`);
await browser.close();
server.close();
