// The built site in Chromium. Every test also holds it to asking for nothing from elsewhere.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, type TestContext } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import { centreOf, KEEP_BLOBS, settled, shownSvg, startChromium } from "../tools/browser.ts";
import { serve } from "../tools/server.ts";
import { drawn } from "./command.ts";

const [{ server, address }, browser] = await Promise.all([serve(), startChromium()]);
after(async () => {
  await browser.close();
  server.close();
});

const PATIENCE = Number(process.env.PATIENCE ?? 60_000);

export async function until(check: () => Promise<void>): Promise<void> {
  for (const end = Date.now() + PATIENCE; Date.now() < end; ) {
    if (
      await check().then(
        () => true,
        () => false,
      )
    )
      return;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  await check();
}

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

export class Visit {
  readonly requests: string[] = [];

  constructor(readonly page: Page) {}

  get link(): string {
    return new URL(this.page.url()).hash.slice(1);
  }

  hasLink(link: string): Promise<void> {
    return until(async () => assert.equal(this.link, link));
  }

  /** Waits until the page shows what the command draws with these flags. */
  async shows(flags: string, ...more: string[]): Promise<void> {
    const expected = String(drawn(...flags.split(" "), ...more));
    await until(async () =>
      assert.ok((await shownSvg(this.page)) === expected, `${flags} at ${this.link}`),
    );
  }

  says(selector: string, pattern: RegExp): Promise<void> {
    return until(async () => assert.match(await this.page.locator(selector).innerText(), pattern));
  }

  async centre(row: number, col: number): Promise<[number, number]> {
    await settled(this.page);
    return centreOf(this.page, row, col, await shownSvg(this.page));
  }

  /** Picks a tool, and drags through cells. */
  async use(tool: string, ...cells: [number, number][]): Promise<void> {
    const { page } = this;
    await page.locator(".tools").getByText(tool, { exact: true }).click();
    for (const [index, cell] of cells.entries()) {
      await page.mouse.move(...(await this.centre(...cell)));
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
    await settled(page);
  }

  async box(selector: string): Promise<{ x: number; y: number; width: number; height: number }> {
    const box = await this.page.locator(selector).boundingBox();
    assert.ok(box, selector);
    return box;
  }

  /**
   * Keeps figures with this option from the worker, also after a reload, so that their work never
   * ends. Real work may end before a test can cancel it, on a fast machine.
   */
  async stall(key: string, value: string): Promise<void> {
    const script = `{
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (question) {
        const given = question.inputs[0].state?.options.get(${JSON.stringify(key)})?.[0];
        if (given !== ${JSON.stringify(value)}) post.call(this, question);
      };
    }`;
    await this.page.addInitScript(script);
    await this.page.evaluate(script);
  }

  /** Pastes with no box in focus. */
  paste(text: string): Promise<void> {
    return this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  async code(tab: string): Promise<string> {
    await settled(this.page);
    await this.page.locator(".code").getByText(tab, { exact: true }).click();
    return this.page.inputValue("#code");
  }

  async download(format: string): Promise<Buffer> {
    const download = this.page.waitForEvent("download");
    await this.page.click(`[data-format="${format}"]`);
    return readFileSync(await (await download).path());
  }
}

export async function visit(
  test: TestContext,
  link = "",
  options: BrowserContextOptions = {},
): Promise<Visit> {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ locale: "en-GB", permissions, ...options });
  context.setDefaultTimeout(PATIENCE);
  await context.addInitScript(KEEP_BLOBS);
  const visit = new Visit(await context.newPage());
  const complaints: string[] = [];
  context.on("request", (request) => {
    const url = request.url().replace(/^blob:/, "");
    if (!url.startsWith(address) || request.method() !== "GET") complaints.push(url);
    visit.requests.push(url.slice(address.length));
  });
  visit.page.on("pageerror", (error) => complaints.push(String(error)));
  visit.page.on("console", (message) => {
    if (/Content Security/.test(message.text())) complaints.push(message.text());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(complaints, []);
  });
  await visit.page.goto(link ? `${address}#${link}` : address);
  return visit;
}
