// A smoke test in Firefox, through WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { findProgram } from "../tools/browser.ts";
import { serve } from "../tools/server.ts";

test("Firefox draws, counts, and moves the hole on a click", async (t) => {
  const { server, address } = await serve();
  const driver = spawn(findProgram("geckodriver"), ["--port", "0", "--websocket-port", "0"]);
  let path = "";
  const send = async (method: string, command: string, body?: object) => {
    const headers = { "content-type": "application/json" };
    const { value } = await (
      await fetch(path + command, { method, headers, body: JSON.stringify(body) })
    ).json();
    assert.ok(!value?.error, value?.message);
    return value;
  };
  t.after(async () => {
    await send("DELETE", "").catch(() => {});
    driver.kill();
    server.close();
  });
  path = await new Promise((resolve, reject) => {
    driver.on("exit", reject).stdout.on("data", (text) => {
      const [, host] = /Listening on (\S+)/.exec(String(text)) ?? [];
      if (host) resolve(`http://${host}/session`);
    });
  });
  const firefox = { binary: findProgram("firefox-esr", "firefox"), args: ["-headless"] };
  const alwaysMatch = { "moz:firefoxOptions": firefox, timeouts: { implicit: 120_000 } };
  path += `/${(await send("POST", "", { capabilities: { alwaysMatch } })).sessionId}`;
  const find = (value: string) => send("POST", "/element", { using: "xpath", value });

  await send("POST", "/url", { url: `${address}#v=1&size=7&hole=0,0` });
  const origin = await find('//img[@id="figure"][contains(@alt, "(0, 0)")]');
  await find('//output[contains(., " tilings") and not(contains(., "Counting"))]');
  const actions = [
    { type: "pointerMove", origin, x: 0, y: 0 },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  await send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  await find('//img[@id="figure"][contains(@alt, "(3, 3)")]');
  const script =
    'const image = document.querySelector("#figure"); return image.decode().then(() => image.width)';
  assert.ok((await send("POST", "/execute/sync", { script, args: [] })) > 200);
  assert.match(await send("GET", "/url"), /#v=1&size=7&hole=3,3$/);
});
