// Playing the puzzle and sharing it, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { settled } from "../tools/browser.ts";
import { drawn } from "./command.ts";
import { until, type Visit, visit } from "./page.ts";

function frameOf({ page }: Visit) {
  return page.frameLocator(".game iframe");
}

test("a board is played as a puzzle, whose link opens the same game", async (t) => {
  const teacher = await visit(t, "v=1&size=2&hole=0,1&each=level&step=1");
  await teacher.page.getByRole("button", { name: "Play it" }).click();
  await teacher.hasLink("v=1&size=2&hole=0,1&figure=puzzle");
  const flags = "--size 2 --hole 0,1 --figure puzzle -o - --format";
  for (const format of ["html", "pdf"]) {
    assert.ok((await teacher.download(format)).equals(drawn(...flags.split(" "), format)), format);
  }
  assert.match(await teacher.code("Command"), /-o puzzle.html/);

  const student = await visit(t, teacher.link);
  const game = frameOf(student);
  for (let press = 0; press < 2; press++) await game.locator("#hint").click();
  await game.locator(".won").waitFor();
  assert.equal(await game.locator("body").evaluate(() => self.origin), "null");
  await student.page.click("#play");
  await student.shows("--size 2 --hole 0,1");
});

test("the game takes the keyboard, and neither Enter nor a double click shows the answer", async (t) => {
  const user = await visit(t, "v=1&size=2&hole=0,1&shade=1,1&numbering=postorder");
  const { page } = user;
  await settled(page);
  await page.press("#play", "Enter");
  await user.hasLink("v=1&size=2&hole=0,1&figure=puzzle");
  await frameOf(user).locator("#hint").waitFor();
  for (const key of ["h", "h"]) await page.keyboard.press(key);
  await frameOf(user).locator(".won").waitFor();
  await page.dispatchEvent("#play", "click", { detail: 2 });
  await settled(page);
  assert.ok(await frameOf(user).locator(".won").isVisible());
});

test("the page does not give away that a puzzle has no tiling", async (t) => {
  const user = await visit(t, "v=1&size=8&hole=0,0&hole=7,7&pieces=domino&figure=puzzle");
  await frameOf(user).locator("#hint").click();
  await frameOf(user).locator("#why").click();
  await frameOf(user).locator("#argument").waitFor();
  assert.doesNotMatch(await user.page.innerText(".desk"), /no tiling|Counting/i);
  await user.page.click('[data-format="pdf"]');
  await user.says(".downloads .problem", /no tiling/);
});

test("a puzzle's caption stays text, and its frame takes no page outside a sandbox", async (t) => {
  const markup = "</h1><b id=injected>";
  const user = await visit(t, `v=1&size=4&figure=puzzle&caption=${encodeURIComponent(markup)}`);
  await until(async () => assert.equal(await frameOf(user).locator("h1").innerText(), markup));
  await user.page.goto(new URL("game.html", user.page.url()).href);
  const body = await user.page.evaluate<string>(`new Promise((resolve) => {
    addEventListener("message", () => resolve(document.body.innerHTML));
    postMessage("<b id=injected>", "*");
  })`);
  assert.doesNotMatch(body, /injected/);
});
