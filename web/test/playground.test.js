import assert from "node:assert/strict";
import { exec } from "node:child_process";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { launch, serve, shows, tokenOn, visit } from "./harness.js";

const TEXT = "2 1\n4 56\n60 97\n58 20\n";
// As the first release wrote it. It must open for ever.
const SAVED_LINK = "#board=2+1%0A4+56%0A60+97%0A58+20%0A";

const [browser, server] = await Promise.all([launch(), serve()]);
after(async () => {
  await browser.close();
  server.stop();
});

const flow = (name, { at = "", ...options }, steps) => test(name, () => visit(browser, server.url + at, options, steps));
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function solve(page, board) {
  await page.fill("#board", board);
  await page.click("#solve");
}

flow("it opens on a solved example, and solves every form", {}, async (page) => {
  await shows(page, "#answer", "Fewest rolls: 6.");
  assert.equal(await page.locator("#picture [data-square]").count(), 100);
  await press(page, "Grid");
  await tokenOn(page, 25);
  await page.evaluate((text) => navigator.clipboard.writeText(text), TEXT);
  await page.locator("#board").selectText();
  await page.keyboard.press("Control+V");
  await shows(page, "#answer", "Fewest rolls: 3. You can do it in 1 way");
  await solve(page, '{"die": 1, "snakes": [[5, 2]]}');
  await shows(page, "#answer", "No route");
});

flow("each fault has its place, and a board's text stays text", { refusals: [422, 422] }, async (page) => {
  await solve(page, '{"<img src=x>": 1, "snakes": [[140, 2]]}');
  await shows(page, "#faults li", /^\/snakes\/0 the snake from 140/);
  await shows(page, "#faults li", '"<img src=x>"');
  assert.equal(await page.locator("#faults img, #picture svg").count(), 0);
  await solve(page, "1 1\n4 56\n20 58");
  await press(page, "line 3");
  assert.equal(await page.$eval("#board", (board) => board.value.slice(board.selectionStart, board.selectionEnd)), "20 58");
});

flow("a board too large to draw is still solved", { refusals: [422] }, async (page) => {
  await solve(page, '{"size": 1000000000000000}');
  await shows(page, "#answer", "166,666,666,666,667");
  await shows(page, "#limit", "too large");
});

flow("the route is stepped through", { at: SAVED_LINK }, async (page) => {
  await tokenOn(page, 100);
  await press(page, "Back");
  await shows(page, "#narration", "Roll 2 is a 4: from 56 to 60, then up the ladder to 97.");
  await tokenOn(page, 97);
  assert.equal(await page.locator('#picture [data-roll="3"]:visible').count(), 0);
  await press(page, "Next");
  assert.equal(await page.locator('#picture [data-roll="3"]:visible').count(), 2);
});

flow("the search spreads layer by layer", { at: SAVED_LINK }, async (page) => {
  await page.locator("#modes").getByText("Search").click();
  await press(page, "Next");
  const newest = await page.$$eval("#picture .newest", (squares) => squares.map((square) => square.dataset.square));
  assert.deepEqual(newest, ["2", "3", "5", "6", "7", "56"]);
  await press(page, "Run");
  await shows(page, "#narration", /after 3 rolls.*the search stops/);
});

flow("a game is played, with advice and a word on the first mistake", { at: SAVED_LINK }, async (page) => {
  await page.locator("#modes").getByText("Play").click();
  await press(page, "6");
  await shows(page, "#narration", "Roll 1 gave up the minimum; 3 would have kept it.");
  await press(page, "Undo");
  await tokenOn(page, 1);
  for (const [roll, square] of [[3, 56], [4, 97], [3, 100]]) {
    await press(page, "Best roll?");
    await shows(page, "#rolls .primary", String(roll));
    await page.click("#rolls .primary");
    await tokenOn(page, square);
  }
  await shows(page, "#narration", "Finished in 3 rolls. That is the minimum.");
});

flow("a whole game needs only the keyboard", {}, async (page) => {
  const tabTo = async (selector, key = "Tab") => {
    for (let presses = 0; !(await page.locator(`${selector}:focus`).count()); presses++) {
      assert.ok(presses < 30, `cannot tab to ${selector}`);
      await page.keyboard.press(key);
    }
  };
  await tabTo("#board");
  await page.keyboard.press("Control+A");
  await page.keyboard.type('{"size": 13}');
  await page.keyboard.press("Control+Enter");
  await tokenOn(page, 13);
  await tabTo("#modes input", "Shift+Tab");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await shows(page, "#rolls button", "6");
  await tabTo("#rolls :last-child");
  await page.keyboard.press("Enter");
  await tokenOn(page, 7);
  await page.keyboard.press("Enter");
  await shows(page, "#narration", "Well played");
});

flow("the curl line runs, and the link is the saved format", { at: SAVED_LINK }, async (page) => {
  const runCopied = async () => {
    await press(page, "Copy as curl");
    await shows(page, "#copied", "Copied");
    return JSON.parse((await promisify(exec)(await clipboard(page))).stdout);
  };
  assert.equal((await runCopied()).min_rolls, 3);
  await press(page, "Copy a link");
  assert.equal(await clipboard(page), server.url + SAVED_LINK);
  await page.fill("#board", "it's$HOME");
  assert.match((await runCopied()).detail, /"it's\$HOME"/);
});

const phone = { locale: "ko-KR", viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
flow("it speaks Korean on a phone", { ...phone, refusals: [422] }, async (page) => {
  await shows(page, "#answer", "최소 6번");
  await shows(page, "#picture", "최단 경로");
  await page.locator("#modes").getByText("직접 하기").tap();
  await page.getByRole("button", { name: "4", exact: true }).tap();
  await shows(page, "#narration", "사다리를 타고 44번 칸으로");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await press(page, "English");
  await shows(page, "#answer", "Fewest rolls");
  await press(page, "한국어");
  await shows(page, "#answer", "최소 6번");
  await solve(page, "1 0\n9 3");
  await shows(page, "#faults li", "2번째 줄 사다리는 위로 올라가야 합니다.");
});

test("the playground and the docs can supply a token", async (context) => {
  const guarded = await serve("--token", "sesame");
  context.after(guarded.stop);
  await visit(browser, guarded.url, { refusals: [401] }, async (page) => {
    await page.fill("#token", "sesame");
    await page.keyboard.press("Enter");
    await shows(page, "#answer", "Fewest rolls: 6.");
    await press(page, "Copy as curl");
    assert.match(await clipboard(page), /Bearer \$SNAKELADDER_TOKEN/);
  });
  await visit(browser, `${guarded.url}docs`, {}, async (page) => {
    await page.locator(".auth-wrapper .authorize").click();
    await page.locator(".modal-ux input").fill("sesame");
    await page.locator(".modal-ux .authorize").click();
    await page.locator(".modal-ux .btn-done").click();
    await page.locator('[data-path="/solve"]').click();
    await press(page, "Execute");
    await shows(page, ".live-responses-table", '"min_rolls": 3');
  });
});
