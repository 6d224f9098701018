// The picture, the verdict, the link, the code and the files all tell of one figure, in Chromium.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { settled, shownSvg } from "../tools/browser.ts";
import { SITE } from "../tools/paths.ts";
import { drawn, scratch } from "./command.ts";
import { until, visit } from "./page.ts";
import { typst } from "./typst.ts";

const RIGHT = "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n";

test("a verdict never outlasts the output that it judged", async (t) => {
  const user = await visit(t);
  const { page } = user;
  await page.fill("#printout", RIGHT);
  await user.says("#tilings", /A valid tiling/);
  await user.says(".place", /2 \/ 2/);
  await page.press("#slider", "ArrowLeft");
  await user.says(".place", /1 \/ 2/);
  await page.fill("#printout", RIGHT.replace("4 4 5", "4 5 4"));
  await user.says("#tilings", /Not a tiling/);
  await user.says("#verdict", /tile 4/);
  await page.fill("#printout", RIGHT);
  await user.says("#tilings", /A valid tiling/);
  await page.fill("#printout", RIGHT.replace("2 2 1", "2 1"));
  await page.waitForSelector("#problem-printout:visible, #verdict.wrong:visible");
  assert.doesNotMatch(await page.innerText("main"), /A valid tiling/);
});

test("each pasted output replaces the last, or the page says that it did not", async (t) => {
  const user = await visit(t, "v=1&size=4&pieces=domino");
  await settled(user.page);
  await user.paste("1 1 2 2\n3 3 4 4\n5 5 6 6\n7 7 8 8\n");
  await user.says("#verdict", /A valid tiling.*8 tiles/s);
  await user.paste(RIGHT);
  await user.says("#verdict", /A valid tiling.*5 tiles/s);
  await user.paste("Segmentation fault");
  await user.says(".toasts", /last output is still shown/);
  await user.paste(RIGHT.replace(/[2-5]/g, "1"));
  await user.says("#verdict", /Not a tiling/);
  await user.paste(RIGHT.replace("5 5", "5"));
  await user.says("#problem-printout", /^Line 4 has 3 cells/);
});

test("a picture that names no pieces has no count", async (t) => {
  const user = await visit(t, "v=1&figure=board&size=6");
  await user.says("#tilings", /^162 tilings$/);
  for (const name of ["split", "closed-path"]) {
    await user.page.click(`[data-name="${name}"]`);
    await settled(user.page);
    assert.equal(await user.page.textContent("#tilings"), "", name);
  }
});

test("an output is judged by the last figure's pieces only if it is made of them", async (t) => {
  const user = await visit(t);
  await user.page.click('[data-name="pentominoes"]');
  await user.paste(RIGHT);
  await user.says("#verdict", /A valid tiling/);
  await user.page.getByRole("button", { name: "Clear" }).click();
  await user.shows("--size 6x10 --pieces pentominoes:1 --labels none");
  const dominoes = await visit(t, "v=1&size=4&pieces=domino");
  await settled(dominoes.page);
  await dominoes.paste("1 1 2\n3 3 2\n");
  await dominoes.says("#verdict", /A valid tiling/);
});

test("Cancel returns to the figure from before the change", async (t) => {
  const user = await visit(t, "v=1&size=4&hole=0,0");
  const { page } = user;
  await user.use("Reshape", [0, 2], [0, 3], [1, 3]);
  const [carved, link] = [
    "--board *#../###./####/####",
    "v=1&board=%2A%23../%23%23%23./%23%23%23%23/%23%23%23%23",
  ];
  await user.shows(carved);
  await user.stall("size", "2000");
  await page.fill("#key-size", "20");
  await user.shows("--size 20 --hole 0,0");
  await page.fill("#key-size", "2000");
  await page.locator(".frame").getByRole("button", { name: "Cancel" }).click();
  await user.shows(carved);
  await user.hasLink(link);
  assert.match(await user.code("Command"), /--board '\*#\.\.\//);
  assert.equal(await page.inputValue("#key-size"), "");
  await user.use("Move hole", [3, 0]);
  await user.shows("--board ##../###./####/*###");
});

test("beside a refused size, the link, the code and a click are the last good figure's", async (t) => {
  const user = await visit(t, "v=1&size=4&hole=0,0");
  await user.shows("-k 2");
  await user.page.fill("#key-size", "99999");
  await user.says("#problem-size", /too many/);
  assert.equal(await user.code("Command"), "tromino draw --size 4 --hole 0,0 -o figure.svg\n");
  await user.hasLink("v=1&size=4&hole=0,0");
  await user.use("Move hole", [0, 3]);
  await user.shows("-k 2 --hole 0,3");
});

test("a size that is typed slowly keeps the hole and the shade", async (t) => {
  const user = await visit(t, "v=1&size=8&hole=5,6&shade=7,7&each=level&step=2");
  await settled(user.page);
  await user.page.locator("#key-size").selectText();
  await user.page.keyboard.type("1");
  await until(async () => assert.match(user.link, /size=1&/));
  await user.page.keyboard.type("6");
  await user.shows("--size 16 --hole 5,6 --shade 7,7 --each level --step 4");
});

test("a download has what was just typed, and two downloads give two files", async (t) => {
  const user = await visit(t);
  const { page } = user;
  await user.shows("--hole 0,1");
  const files = new Map<string, Buffer>();
  page.on("download", async (it) =>
    files.set(it.suggestedFilename(), readFileSync(await it.path())),
  );
  await page.evaluate(`
    for (const [key, text] of [["size", "16"], ["caption", "New"]]) {
      const box = document.querySelector("#key-" + key);
      box.focus();
      box.value = text;
      box.dispatchEvent(new Event("input"));
    }
    for (const format of ["pdf", "svg"]) document.querySelector("[data-format=" + format + "]").click();`);
  await until(async () => assert.equal(files.size, 2));
  for (const format of ["pdf", "svg"]) {
    const flags = `--size 16 --hole 0,1 --caption New -o - --format ${format}`;
    assert.ok(files.get(`tiling.${format}`)?.equals(drawn(...flags.split(" "))), format);
  }
});

test("three cells in a row are no domino", async (t) => {
  const user = await visit(t, "v=1&size=8&hole=0,0&hole=7,7&pieces=domino");
  for (const row of [2, 4]) {
    await user.use("Lay tiles", [row, 0], [row, 2]);
    await user.says(".notes", /is no domino/);
  }
  await user.shows("--hole 0,0 --hole 7,7 --pieces domino --figure why");
  await user.says("#tilings", /^No tiling$/);
});

test("five clicks in one place show tilings 1 to 5", async (t) => {
  const user = await visit(t);
  await user.says("#tilings", /^[\d,]+ tilings$/);
  const { x, y } = await user.box('[aria-label="Next tiling"]');
  for (const place of [1, 2, 3, 4, 5]) {
    await user.page.mouse.click(x + 10, y + 10);
    await user.shows(`--hole 0,1 --tilings ${place}`);
    await user.says("#tilings", new RegExp(`^Tiling ${place} of`));
  }
});

test("Previous leads to the last tiling, or is off where that has no number", async (t) => {
  const small = await visit(t, "v=1&size=6");
  await small.page.getByRole("button", { name: "Previous tiling" }).click();
  await small.shows("--size 6 --tilings 162");
  const large = await visit(t, "v=1&size=16");
  await large.says("#tilings", /× 10.* tilings$/);
  assert.ok(await large.page.getByRole("button", { name: "Previous tiling" }).isDisabled());
});

test("the board stays still while holes are added in a row", async (t) => {
  const user = await visit(t);
  const { page } = user;
  await page.locator(".tools").getByText("Add holes").click();
  const places = [];
  for (const col of [7, 6, 5, 0]) places.push([col, await user.centre(7, col)] as const);
  const holes = ["0,1"];
  for (const [col, place] of places) {
    await page.mouse.click(...place);
    holes.push(`7,${col}`);
    await user.shows(
      `--hole ${holes.join(" --hole ")}${holes.length % 3 === 1 ? "" : " --figure why"}`,
    );
  }
  await page.mouse.move(0, 0);
  await page.waitForSelector(".surface:not(.held)");
});

test("after a long drag of the slider, a click still reaches the address", async (t) => {
  const user = await visit(t, "v=1&order=2&hole=0,1&each=tile&step=0");
  const { page } = user;
  await user.says(".place", /0 \/ 5/);
  // Chrome ignores changes of the address past 200 in 10 seconds.
  const changes = await page.evaluate<number[]>(`(async () => {
    const [times, slider] = [[], document.querySelector("#slider")];
    const replace = history.replaceState;
    history.replaceState = (...given) => { times.push(performance.now()); replace.apply(history, given); };
    for (let move = 1; move <= 250; move++) {
      slider.value = move % 6;
      slider.dispatchEvent(new Event("input"));
      while (document.querySelector(".surface").ariaBusy === "true") await new Promise((go) => setTimeout(go));
    }
    return times;
  })()`);
  assert.ok(
    changes.length > 0 && changes.every((time, at) => time - (changes[at - 100] ?? -1e9) > 30_000),
  );
  await user.use("Move hole", [3, 3]);
  await user.hasLink("v=1&order=2&hole=3,3&each=tile&step=4");
  await page.reload();
  await user.shows("-k 2 --hole 3,3 --each tile --step 4");
});

test("ordinary text that is pasted outside a box changes nothing", async (t) => {
  const link = "v=1&size=7&hole=3,3&caption=Mine";
  const user = await visit(t, link);
  await user.shows("--size 7 --hole 3,3 --caption Mine");
  for (const text of ["Dear class,\nsee page 12 and 13.", "https://example.org/", "12 34\n56 78"]) {
    await user.paste(text);
  }
  await user.use("Move hole", [0, 0]);
  await user.shows("--size 7 --hole 0,0 --caption Mine");
});

test("the code draws the picture on show, with the font that it needs", async (t) => {
  const user = await visit(t, "v=1&order=2&hole=all&each=level&picture=7&caption=棋盘");
  assert.match(await user.code("Command"), /--hole 0,2 .*--step 1 --font chinese.ttf/);
  const source = await user.code("Typst");
  assert.equal(await user.page.getAttribute("#code-help a", "href"), "fonts/chinese.ttf");
  copyFileSync(join(SITE, "fonts/chinese.ttf"), join(scratch, "chinese.ttf"));
  assert.deepEqual(typst(source).images, [await shownSvg(user.page)]);
});

test("on the Chinese page, an error and the other options are in Chinese", async (t) => {
  const user = await visit(t, "", { locale: "zh-CN" });
  const { page } = user;
  await page.fill("#key-size", "5x");
  await user.says("#problem-size", /^[^a-z]*\p{Script=Han}/u);
  await page.click("summary");
  const texts = await page
    .locator(".more :is(legend, label, .help, select option)")
    .allTextContents();
  assert.ok(texts.length > 150);
  assert.deepEqual(
    texts.filter((text) => /[a-z]/i.test(text) && !/\p{Script=Han}/u.test(text)),
    [],
  );
  assert.equal(await page.getAttribute("#key-window", "placeholder"), "行,列,行数x列数");
});
