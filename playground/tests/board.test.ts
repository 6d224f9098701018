// Pointing at the board, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { run } from "./command.ts";
import { PHONE, until, visit } from "./page.ts";

test("a click moves the hole; undo, redo, Back and reload keep the way", async (t) => {
  const user = await visit(t);
  const { page } = user;
  await user.shows("--hole 0,1");
  assert.match((await page.getAttribute("#figure", "alt")) ?? "", /8 × 8 board/);
  await user.use("Move hole", [5, 2]);
  await user.shows("--hole 5,2");
  await user.use("Move hole", [7, 7]);
  await user.hasLink("v=1&size=8&hole=7,7");
  await page.goBack();
  await user.shows("--hole 5,2");
  await page.goForward();
  await user.shows("--hole 7,7");
  await page.keyboard.press("Control+z");
  await user.shows("--hole 5,2");
  await page.getByRole("button", { name: "Redo" }).click();
  await user.shows("--hole 7,7");
  await page.reload();
  await user.shows("--hole 7,7");
  assert.ok(!user.requests.includes("fonts/chinese.ttf"));
});

test("cells are found beside axes, in a window, and under another naming", async (t) => {
  const user = await visit(
    t,
    "v=1&order=4&axes=true&origin=bottom-left&index-from=1&window=1,1,6x9&hole=2,2",
  );
  await user.use("Move hole", [0, 7]);
  await user.shows("-k 4 --axes --origin bottom-left --index-from 1 --window 1,1,6x9 --hole 8,6");
});

test("more holes show why there is no tiling, until there is one", async (t) => {
  const user = await visit(t);
  await user.use("Add holes", [4, 4]);
  await user.shows("--hole 0,1 --hole 4,4 --figure why");
  await user.says("#tilings", /No tiling/);
  await user.use("Add holes", [4, 5], [5, 5]);
  await user.shows("--hole 0,1 --hole 4,4 --hole 4,5 --hole 5,5");
});

test("the region is carved and extended, and marks stay on their cells", async (t) => {
  const user = await visit(t, "v=1&size=4&hole=0,0&mark=3,3%3Ddot");
  await user.use("Reshape", [0, 2], [0, 3], [1, 3]);
  await user.shows("--board *#../###./####/#### --mark 3,3=dot");
  await user.use("Reshape", [1, -1], [3, -1]);
  await user.shows("--board .*#../####./#####/##### --mark 3,4=dot");
});

test("tiles laid by hand stay, and are counted in", async (t) => {
  const user = await visit(t, "v=1&size=6");
  await user.says("#tilings", /^162 tilings$/);
  await user.use("Lay tiles", [0, 0], [0, 1], [1, 1]);
  await user.use("Lay tiles", [5, 4], [5, 5], [4, 5]);
  const board = "AA####/#A####/######/######/#####B/####BB";
  await user.shows(`--board ${board}`);
  await user.says(
    "#tilings",
    new RegExp(`^${String(run("count", "--board", board)).trim()} tilings with the laid tiles$`),
  );
  await user.use("Lay tiles", [1, 1]);
  await user.shows("--board ######/######/######/######/#####B/####BB");
});

test("shades and marks are put on and taken off", async (t) => {
  const user = await visit(t);
  await user.use("Shade", [2, 0], [2, 2]);
  await user.use("Shade", [2, 1]);
  await user.use("Mark", [6, 6]);
  await user.page.fill("#mark-text", "$x$");
  await user.use("Mark", [7, 0]);
  await user.shows("--hole 0,1 --mark 6,6=dot --mark 7,0=$x$ --shade", "2,0 2,2");
});

test("the arrows step through the tilings, and wrap round", async (t) => {
  const user = await visit(t, "v=1&size=2x6");
  await user.says("#tilings", /^4 tilings$/);
  for (const place of [1, 2, 3, 4, 1]) {
    await user.page.getByRole("button", { name: "Next tiling" }).click();
    await user.shows(`--size 2x6 --tilings ${place}`);
  }
  await user.says("#tilings", /Tiling 1 of 4/);
});

test("the keyboard alone moves the hole, lays a tile and downloads", async (t) => {
  const user = await visit(t, "v=1&size=4&hole=0,0");
  const { page } = user;
  const press = async (keys: string): Promise<void> => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  const tabTo = async (selector: string): Promise<void> => {
    for (let tab = 0; (await page.locator(`${selector}:focus`).count()) === 0; tab++) {
      assert.ok(tab < 20, `Tab does not reach ${selector}`);
      await press("Tab");
    }
  };
  await user.shows("-k 2");
  await tabTo(".surface");
  await press("ArrowRight Space");
  await user.shows("-k 2 --hole 0,1");
  await press("4 ArrowDown ArrowDown ArrowDown");
  await page.keyboard.down("Shift");
  await press("ArrowLeft ArrowUp");
  await page.keyboard.up("Shift");
  await user.shows("--board #*##/####/A###/AA##");
  await tabTo('[data-format="svg"]');
  await Promise.all([page.waitForEvent("download"), press("Enter")]);
});

test("on a phone a tap moves the hole, and nothing is wider than the screen", async (t) => {
  const user = await visit(t, "", PHONE);
  await user.page.touchscreen.tap(...(await user.centre(6, 3)));
  await user.shows("--hole 6,3");
  await user.page.click("summary");
  assert.equal(await user.page.evaluate("document.documentElement.scrollWidth"), 320);
});

test("the keyboard's cursor stays on its cell when the board grows upwards", async (t) => {
  const user = await visit(t, "v=1&size=2x3&figure=board");
  const { page } = user;
  await user.shows("--size 2x3 --figure board");
  await page.focus(".surface");
  for (const key of ["3", "ArrowLeft", "ArrowLeft", "ArrowRight", "ArrowUp", "Space"]) {
    await page.keyboard.press(key);
  }
  await user.shows("--figure board --board #../###/###");
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  await user.shows("--figure board --board ##./###/###");
});

test("marks with a style follow their cells too", async (t) => {
  const user = await visit(
    t,
    "v=1&size=3&figure=board&box=[blue,+dashed]+0,0,2x2&cut=[red]+0,1+3,1",
  );
  await user.use("Reshape", [0, -1]);
  const marks = ["--box", "[blue, dashed] 0,1,2x2", "--cut", "[red] 0,2 3,2"];
  await user.shows("--figure board --board ####/.###/.###", ...marks);
});

test("on a phone the board stays still under taps, until the figure is fitted", async (t) => {
  const user = await visit(t, "", PHONE);
  const { page } = user;
  await page.locator(".tools").getByText("Add holes").tap();
  const [first, second] = [await user.centre(7, 7), await user.centre(7, 0)];
  await page.touchscreen.tap(...first);
  await user.says(".notes", /no tiling/);
  await page.touchscreen.tap(...second);
  await user.shows("--hole 0,1 --hole 7,0 --hole 7,7 --figure why");
  await page.getByText("Fit the figure").tap();
  await until(async () => {
    const [figure, frame] = [await user.box("#figure"), await user.box(".frame")];
    assert.ok(figure.y + figure.height <= frame.y + frame.height);
  });
});
