// The real binary behind a path prefix, and Chromium watching for anything amiss.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const BINARY = process.env.BINARY ?? fileURLToPath(new URL("../../target/debug/snakeladder", import.meta.url));
const PREFIX = "/some/prefix";

export async function serve(...flags) {
  const server = spawn(BINARY, ["--listen", "127.0.0.1:0", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(createInterface(server.stdout), "line");
  const upstream = JSON.parse(line).url;
  const proxy = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith(`${PREFIX}/`)) return outgoing.writeHead(404).end();
    const options = { method: incoming.method, headers: incoming.headers };
    const relay = (reply) => reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    incoming.pipe(request(upstream + incoming.url.slice(PREFIX.length), options, relay).on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    proxy.close().closeAllConnections();
    server.kill();
  };
  return { url: `http://127.0.0.1:${proxy.address().port}${PREFIX}/`, stop };
}

const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });

const browser = await launch();
export const server = await serve();
after(async () => {
  await browser.close();
  server.stop();
});

// Chromium logs each 4xx reply as a console error, so a flow lists the ones that it provokes.
// `before` runs in the page ahead of the page's own scripts.
export async function visit(url, { refusals = [], before, ...options }, flow) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(30_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(Number(/status of (\d+)/.exec(message.text())?.[1]) || message.text());
  });
  const home = new URL(".", url).href;
  await page.route((address) => !address.href.startsWith(home), (route) => {
    errors.push(`outside request: ${route.request().url()}`);
    return route.abort();
  });
  try {
    if (before) await page.addInitScript(before);
    await page.goto(url);
    await flow(page);
    assert.deepEqual(errors, refusals);
  } finally {
    await context.close();
  }
}

export const shows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();

export const tokenOn = (page, square) => page.locator(`#picture .token[data-on="${square}"]`).waitFor();

export const flow = (name, { at = "", ...options }, steps) => test(name, () => visit(server.url + at, options, steps));

export const PHONE = { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true };

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const choose = (page, name) => page.getByRole("radio", { name }).check();

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export async function solve(page, board) {
  await page.fill("#board", board);
  await page.click("#solve");
}

export async function paste(page, selector, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.locator(selector).selectText();
  await page.keyboard.press("Control+V");
}

export async function tabTo(page, selector, key = "Tab") {
  for (let presses = 0; !(await page.locator(`${selector}:focus`).count()); presses++) {
    assert.ok(presses < 40, `cannot tab to ${selector}`);
    await page.keyboard.press(key);
  }
}

// Waits until the whole element is in the window, with no scrolling by the test.
export const onScreen = (page, selector) =>
  page.waitForFunction((wanted) => {
    const { top, bottom, height } = document.querySelector(wanted).getBoundingClientRect();
    return height > 0 && top >= -1 && bottom <= innerHeight + 1;
  }, selector);

// Keeps the next request to a route from the server. Once it comes, `held` gives a function that lets it through.
export async function holdNext(page, route) {
  let caught;
  const held = new Promise((resolve) => (caught = resolve));
  const hold = (request) => caught(() => request.fallback());
  await page.route((address) => address.pathname.endsWith(`/${route}`), hold, { times: 1 });
  return { held };
}
