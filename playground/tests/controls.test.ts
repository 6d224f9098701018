// Choosing, checking, taking away and sharing, in Chromium.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { settled, startChromium } from "../tools/browser.ts";
import { galleryFigures } from "../tools/gallery.ts";
import { loadModule, ROOT, SITE } from "../tools/paths.ts";
import { drawn, scratch } from "./command.ts";
import { PHONE, until, visit } from "./page.ts";

test("the options in plain view, and the slider", async (t) => {
  const user = await visit(t);
  const { page } = user;
  await user.shows("--hole 0,1");
  await page.getByRole("button", { name: "4", exact: true }).click();
  await page.locator(".themes").getByText("print").click();
  await page.getByText("Each cell", { exact: true }).click();
  await page.fill("#key-caption", "Side $2^k$");
  const flags = "-k 2 --hole 0,1 --theme print --labels cell";
  await user.shows(flags, "--caption", "Side $2^k$");
  await page.fill("#key-caption", "");
  await user.shows(flags);
  await user.says(".place", /2 \/ 2/);
  await page.press("#slider", "ArrowLeft");
  await user.shows(`${flags} --each level --step 1`);
  await page.selectOption("#units", "tile");
  await page.fill("#slider", "4");
  await user.shows(`${flags} --each tile --step 4`);
  await page.selectOption("#key-figure", "induction");
  await user.shows(`${flags} --figure induction`);
  await page
    .getByRole("button", { name: "Straight tromino", exact: true })
    .click({ modifiers: ["Shift"] });
  await user.shows(`${flags} --pieces L,I`);
  await page.getByRole("button", { name: "Domino", exact: true }).click();
  await page.getByRole("button", { name: "Single cell" }).click({ modifiers: ["Shift"] });
  await user.shows(`${flags} --pieces domino,monomino`);
});

test("every gallery figure opens, and every option has a control", async (t) => {
  const user = await visit(t);
  const { page } = user;
  for (const { name } of galleryFigures(loadModule().keys())) {
    await page.click(`[data-name="${name}"]`);
    await settled(page);
    assert.ok(await page.locator(".trouble").isHidden(), name);
  }
  await page.click('[data-name="rectangle"]');
  await user.shows("--size 5x9");
  await page.click("summary");
  for (const { name } of loadModule().keys()) {
    const isShown = await page.locator(`[data-key="${name}"]`).isVisible();
    assert.equal(isShown, !["output", "format", "from"].includes(name), name);
  }
  await page.check("#key-axes");
  await page.selectOption("#key-color-by", "orientation");
  await user.shows("--size 5x9 --axes --color-by orientation");
});

test("an error stands beside its control, and the last good figure stays", async (t) => {
  const user = await visit(t);
  await user.shows("--hole 0,1");
  await user.page.fill("#key-size", "5x");
  await user.says("#problem-size", /cannot read the size.*8 or 5x9/is);
  await user.shows("--hole 0,1");
  await user.page.fill("#key-size", "16");
  await user.shows("-k 4 --hole 0,1");
  assert.ok(await user.page.locator("#problem-size").isHidden());
  const linked = await visit(t, "v=1&cell=wide");
  await linked.says("#problem-cell", /cannot read the cell/i);
});

test("a program's output is drawn and judged, pasted or dropped", async (t) => {
  const user = await visit(t);
  const wrong = "0 1 2 2\n1 1 3 2\n4 3 3 5\n4 5 4 5\n";
  writeFileSync(join(scratch, "wrong.txt"), wrong);
  await user.page.fill("#printout", wrong);
  await user.says("#verdict", /Not a tiling: 2 faults/);
  await user.shows("--from wrong.txt --show-faults --axes");
  await user.page.reload();
  await user.shows("--from wrong.txt --show-faults --axes");
  const inGbk = [0xbd, 0xe1, 0xb9, 0xfb, ...Buffer.from(":\r\n0 1\r\n1 1\r\n")];
  for (const bytes of [inGbk, [...Buffer.from("\ufeff1 0\r\n1 1\r\n", "utf16le")]]) {
    await user.page.evaluate((content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(content)], "out.txt"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, bytes);
    await user.says(
      "#verdict",
      bytes === inGbk ? /valid.*hole at \(0,0/s : /valid.*hole at \(0,1/s,
    );
  }
  await user.page.fill("#printout", "Segmentation fault");
  await user.says("#problem-printout", /\w/);
});

test("downloads are the command's files", async (t) => {
  const user = await visit(t, "v=1&order=2&hole=0,1");
  await user.says(".place", /2 \/ 2/);
  const series = ["--each", "level"];
  const extras = { svg: [], png: ["--dpi", "300"], pdf: [], tikz: [], gif: series, html: series };
  for (const [format, flags] of Object.entries(extras)) {
    const expected = drawn("-k", "2", "--hole", "0,1", "--format", format, "-o", "-", ...flags);
    assert.ok((await user.download(format)).equals(expected), format);
  }
  const files = unzipSync(await user.download("zip"));
  assert.equal(Object.keys(files).length, 6);
  assert.ok(
    drawn("-k", "2", "--hole", "0,1", ...series, "--step", "1").equals(
      files["step-1.svg"] ?? Buffer.of(),
    ),
  );
});

test("the picture, the link and the code are copied", async (t) => {
  const user = await visit(t, "v=1&order=2");
  const { page } = user;
  await user.shows("-k 2");
  await page.getByText("Copy picture").click();
  await until(async () =>
    assert.deepEqual(await page.evaluate("navigator.clipboard.read().then(([it]) => it.types)"), [
      "image/png",
    ]),
  );
  const copied = (text: string): Promise<void> =>
    until(async () => assert.equal(await page.evaluate("navigator.clipboard.readText()"), text));
  await page.getByRole("button", { name: "Copy link" }).click();
  await copied(page.url());
  await page.click("#copy-code");
  await copied("tromino draw --order 2 -o figure.svg\n");
});

test("the controls follow the TOML, whose errors give their line", async (t) => {
  const user = await visit(t);
  const { page } = user;
  await page.getByText("TOML", { exact: true }).click();
  await page.fill("#code", '# Mine\nsize = 16\nhole = [3, 4]\ntheme = "dark"');
  await user.shows("-k 4 --hole 3,4 --theme dark");
  assert.equal(await page.inputValue("#key-size"), "16");
  assert.ok(await page.isChecked('[name="theme"][value="dark"]'));
  assert.match(await page.inputValue("#code"), /^# Mine/);
  await page.fill("#code", "size = 16\nthem = 1");
  await user.says("#problem-toml", /2: .*did you mean `theme`/s);
  await user.shows("-k 4 --hole 3,4 --theme dark");
});

test("a link's text stays text", async (t) => {
  const markup = "<img src=x onerror=alert(1)><b id=injected>";
  const text = encodeURIComponent(markup);
  for (const fields of [
    `caption=${text}&alt=${text}`,
    `${text}=1&__proto__=1`,
    `printout=${text}`,
    `theme=${text}`,
  ]) {
    const user = await visit(t, `v=1&${fields}`);
    await settled(user.page);
    assert.equal(await user.page.locator('#injected, [src="x"]').count(), 0);
    if (fields.startsWith("caption"))
      await user.shows("-k 3", "--caption", markup, "--alt", markup);
  }
  await (await visit(t, "v=9&size=8")).says(".trouble", /newer playground/);
});

test("heavy links leave the page alive, and their work can be cancelled", async (t) => {
  const user = await visit(t, "v=1&order=7&hole=all&animate=true");
  await user.stall("hole", "all");
  await user.page.reload();
  await user.page.locator(".frame").getByRole("button", { name: "Cancel" }).click();
  await user.says(".trouble", /Stopped/);
  await user.page.getByRole("button", { name: "Start over" }).click();
  await user.shows("--hole 0,1");
  const large = await visit(t, "v=1&order=9&svg-layout=tiles");
  await settled(large.page);
  assert.equal(
    await large.page.evaluate('blobs[document.querySelector("#figure").src].type'),
    "image/png",
  );
});

test("Chinese follows the browser, and its font loads only for Chinese in the figure", async (t) => {
  copyFileSync(join(SITE, "fonts/chinese.ttf"), join(scratch, "chinese.ttf"));
  const user = await visit(t, "", { locale: "zh-CN" });
  const { page } = user;
  await user.shows("--hole 0,1 --lang zh");
  assert.ok(!user.requests.includes("fonts/chinese.ttf"));
  await page.getByLabel("图注").fill("棋盘覆盖：$k = 3$");
  await user.shows("--hole 0,1 --lang zh --font chinese.ttf --caption", "棋盘覆盖：$k = 3$");
  await page.getByRole("button", { name: "English" }).click();
  await page.reload();
  await user.says(".tools", /Move hole/);
});

test("messages are in the page's language, also after it is switched", async (t) => {
  const user = await visit(t, "v=1&size=8&hole=9,9", { locale: "zh-CN" });
  await user.says("#problem-hole", /特殊方格.*棋盘/);
  await user.page.click("#language");
  await user.says("#problem-hole", /The hole 9,9 is off/);

  // The figure of this link is already Chinese, so only the messages about it change.
  await user.page.goto(
    user.page.url().replace(/#.*/, "#v=1&lang=zh&show-faults=true&printout=1+1+1%0A2+2+2"),
  );
  await user.says("#verdict", /^Not a tiling: 2 faults\s+tile 1/);
  await user.page.click("#language");
  await user.says("#verdict", /^覆盖有误：2 处错误\s+骨牌 1 /);
});

test("the user's own font is used", async (t) => {
  const font = join(ROOT, "target/wasm-fonts/LibertinusSerif-Italic.otf");
  const user = await visit(t, "v=1&caption=slanted");
  await user.page.setInputFiles('[data-key="font"] input', font);
  await user.shows("--caption slanted --font", font);
});

test("the page is dark where the system is, and has a switch", async (t) => {
  const { page } = await visit(t, "", { colorScheme: "dark" });
  const red = async (): Promise<number> =>
    Number(
      /\d+/.exec(await page.evaluate<string>("getComputedStyle(document.body).backgroundColor")),
    );
  assert.ok((await red()) < 60);
  await page.getByRole("button", { name: /light and dark/ }).click();
  assert.ok((await red()) > 200);
  // Safari before 17.5 drops every colour that is written with this function.
  assert.doesNotMatch(readFileSync(join(SITE, "style.css"), "utf8"), /light-dark\(/);
});

test("a dark figure with no background lies on dark squares", async (t) => {
  const { page } = await visit(t, "v=1&theme=dark&background=none");
  await settled(page);
  const squares = 'getComputedStyle(document.querySelector(".paper")).backgroundImage';
  const reds = [...(await page.evaluate<string>(squares)).matchAll(/rgb\((\d+)/g)];
  assert.ok(reds.length > 0 && reds.every(([, red]) => Number(red) < 60));
});

test("a board with no tiling keeps its caption, and the reason stands below", async (t) => {
  const user = await visit(t, "v=1&size=8&hole=none&each=level&caption=Mine");
  await user.shows("--hole none --figure why --caption Mine");
  await user.says(".notes", /64 is not a multiple of 3/);
});

test("counting from 1 renames the hole and the marks", async (t) => {
  const user = await visit(t, "v=1&size=8&hole=0,1&shade=row:0");
  await user.page.click("summary");
  await user.page.fill("#key-index-from", "1");
  await user.shows("--index-from 1 --hole 1,2 --shade row:1");
});

test("unfinished TOML outlasts a look at another tab", async (t) => {
  const user = await visit(t);
  await user.code("TOML");
  await user.page.fill("#code", 'size = 16\ncaption = "Unfin');
  assert.match(await user.code("Python"), /size=8/);
  assert.equal(await user.code("TOML"), 'size = 16\ncaption = "Unfin');
  await user.says("#problem-toml", /^Line 2: /);
});

test("on a phone, a copied link and a font that fails give a sign in view", async (t) => {
  const user = await visit(t, "", PHONE);
  const { page } = user;
  const isInView = async (selector: string): Promise<void> => {
    const { y, height } = await user.box(selector);
    assert.ok(y >= 0 && y + height / 2 < PHONE.viewport.height, selector);
  };
  await page.getByRole("button", { name: "Copy link" }).tap();
  await isInView(".toasts p");
  await page.context().route("**/*.ttf", (route) => route.abort());
  await page.locator("#key-caption").evaluate((box) => box.scrollIntoView({ block: "center" }));
  await page.fill("#key-caption", "棋盘");
  await user.says("#problem-caption", /font could not be loaded/);
  await isInView("#problem-caption");
  await page.context().unrouteAll();
  await page.getByRole("button", { name: "Try again" }).tap();
  await user.shows("--hole 0,1 --caption 棋盘 --font", join(SITE, "fonts/chinese.ttf"));
});

test("traditional characters load the larger font, and only they do", async (t) => {
  const user = await visit(t, "v=1&caption=棋盘");
  await user.shows("--caption 棋盘 --font", join(SITE, "fonts/chinese.ttf"));
  assert.ok(!user.requests.includes("fonts/chinese-traditional.ttf"));
  await user.page.fill("#key-caption", "棋盤覆蓋，棋盘");
  await user.shows("--caption 棋盤覆蓋，棋盘 --font", join(SITE, "fonts/chinese-traditional.ttf"));
});

test("the file of each step has a name of its own", async (t) => {
  const { page } = await visit(t, "v=1&order=2&each=level&step=1");
  for (const step of ["1", "2"]) {
    await page.fill("#slider", step);
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.click('[data-format="png"]'),
    ]);
    assert.equal(file.suggestedFilename(), `tiling-level-${step}.png`);
  }
});

test("the slider steps through calls, beside the user's own program", async (t) => {
  const user = await visit(t);
  const { page } = user;
  await page.click('[data-name="call-tree"]');
  await user.says(".place", /24 \/ 63/);
  await page.click('[data-name="lecture"]');
  await settled(page);
  await page.press("#slider", "ArrowRight");
  const flags = "--hole 0,1 --each call --beside code,stack --step 25";
  await user.shows(flags);
  const program = join(ROOT, "examples/lecture/cover.c");
  await page.click("summary");
  await page.fill("#key-code", readFileSync(program, "utf8"));
  await user.shows(`${flags} --code`, program);
  assert.match(await user.code("Command"), /--code listing.txt/);
  await until(async () => assert.match(user.link, /&listing=/));
  await page.reload();
  await user.shows(`${flags} --code`, program);
  await user.says(".place", /25 \/ 63/);
  await page.selectOption("#units", "level");
  await user.shows("--hole 0,1 --each level --step 1");
});

test("opened from a file, the page says that it needs a server", async (t) => {
  const browser = await startChromium();
  t.after(() => browser.close());
  const page = await browser.newPage({ locale: "en-GB" });
  await page.goto(pathToFileURL(join(SITE, "index.html")).href);
  await until(async () => assert.match(await page.innerText(".trouble"), /from a file.*Serve/s));
  assert.equal(await page.getAttribute("footer a", "href"), "manual/");
});
