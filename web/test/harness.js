// The real binary behind a path prefix, and Chromium watching for anything amiss.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { createInterface } from "node:readline";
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

export const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });

// Chromium logs each 4xx reply as a console error, so a flow lists the ones that it provokes.
export async function visit(browser, url, { refusals = [], ...options }, flow) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(10_000);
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
    await page.goto(url);
    await flow(page);
    assert.deepEqual(errors, refusals);
  } finally {
    await context.close();
  }
}

export const shows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();

export const tokenOn = (page, square) => page.locator(`#picture .token[data-on="${square}"]`).waitFor();
