// "Why is my program wrong?", with small wrong programs against the real server.

import assert from "node:assert/strict";
import { choose, clipboard, flow, holdNext, onScreen, paste, PHONE, press, server, shows, tabTo } from "./harness.js";
import { ignoresSnakes, neverRollsSix, right } from "./programs.js";

const AT = { at: "#hint" };

const settled = (page) => page.locator("#verdict:not(.stale)").waitFor();
const probesOf = async (statement) => (await (await fetch(`${server.url}probes?statement=${statement}`)).json()).probes;
const nextHint = async (page, action) => (await Promise.all([page.waitForResponse("**/hint"), action()]))[0];

async function start(page, statement) {
  await page.check(`#statements [value=${statement}]`);
  await page.locator("#entry").waitFor();
}

// Enters what the program prints for the form's input, and gives the server's reply.
async function run(page, statement, program) {
  await page.fill("#output", program(statement, await page.inputValue("#probe")));
  const response = await nextHint(page, () => page.click("#enter"));
  await settled(page);
  return response.json();
}

async function runUntilNamed(page, statement, program) {
  for (let boards = 1; ; boards++) {
    const hint = await run(page, statement, program);
    if (hint.staff.named.length > 0) return hint;
    assert.ok(boards < 10, "no hint after ten boards");
  }
}

for (const statement of ["classic", "multi_case", "grid"]) {
  flow(`a wrong ${statement} program gets its hint level by level, and the example opens`, AT, async (page) => {
    const routes = new Set();
    page.on("request", (request) => routes.add(new URL(request.url()).pathname.split("/").pop()));
    await start(page, statement);
    await page.click("#copy-probe");
    const asCopied = (input) => (statement === "grid" ? input.trimEnd() : input);
    assert.equal(await clipboard(page), asCopied((await probesOf(statement))[0].input));

    const nudge = await runUntilNamed(page, statement, neverRollsSix);
    assert.deepEqual(nudge.staff.named, ["die_stops_at_five"]);
    assert.deepEqual(await page.locator("#message p").allTextContents(), nudge.student.message.split("\n\n"));
    assert.ok(await page.isHidden("#example"));

    const { example } = (await (await nextHint(page, () => press(page, "Explain it"))).json()).student;
    await page.locator("#example-picture svg").waitFor();
    assert.equal(await page.locator("#example-picture [data-roll]").count(), 0);
    assert.equal(await page.inputValue("#example-input"), asCopied(example.input));
    await press(page, "Show the fix");
    await page.locator("#example-picture [data-roll]").first().waitFor({ state: "attached" });
    assert.deepEqual([...routes].filter((route) => route !== "icon.svg"), ["probes", "hint"]);

    for (const [label, mode] of [["Follow its route", "Route"], ["Watch its search", "Search"]]) {
      await press(page, label);
      await shows(page, "#answer", example.expected < 0 ? "No route" : `Fewest rolls: ${example.expected}.`);
      assert.ok(await page.getByRole("radio", { name: mode }).isChecked());
      await page.goBack();
      await shows(page, "#level", "Hint 3 of 3");
    }
  });
}

flow("it grows surer with more boards, and is sure only after the last", AT, async (page) => {
  await start(page, "classic");
  const { length } = await probesOf("classic");
  const titles = [];
  for (let boards = 1; boards <= length; boards++) {
    const { staff } = await run(page, "classic", ignoresSnakes);
    await shows(page, "#tally", `${boards} of ${length} boards run`);
    if (staff.named.length > 0) await shows(page, "#tally", `${staff.candidates.length} cause`);
    if (boards < 4) assert.ok(await page.isHidden("#hint"));
    assert.equal(await page.locator("#runs .wrong").count(), staff.failed.length);
    titles.push(await page.textContent("#certainty"));
  }
  assert.deepEqual(titles.slice(-2), ["A likely cause", "A match on every board"]);
  assert.equal(await page.locator("#entry:visible, #more-boards:visible").count(), 0);
});

flow("an entry can be corrected or removed, and progress outlasts a reload", AT, async (page) => {
  await start(page, "classic");
  const firstBoard = await page.inputValue("#probe");
  await press(page, "Next");
  await shows(page, "#entry-fault", "Enter what your program printed");
  await run(page, "classic", () => "<b>77</b>");
  await shows(page, "#runs .wrong", "printed <b>77</b>");
  await page.dblclick("#timed-out", { delay: 150 });
  await shows(page, "#entry-title", "Board 3");

  await page.reload();
  await shows(page, "#runs .wrong", "Board 2 timed out");
  assert.equal(await page.locator("#runs li").count(), 2);
  await press(page, "Change: Board 1");
  assert.deepEqual([await page.inputValue("#probe"), await page.inputValue("#output")], [firstBoard, "<b>77</b>"]);
  await run(page, "classic", right);
  await shows(page, "#runs .right", "Board 1");
  await press(page, "Change: Board 2");
  await press(page, "Remove this entry");
  await shows(page, "#certainty", "Right so far");

  await choose(page, "Grid");
  await shows(page, "#tally", /^0 of/);
  await choose(page, "One board");
  await press(page, "Start over");
  await shows(page, "#tally", /^0 of/);
  await press(page, "Bring my runs back");
  await shows(page, "#runs .right", "Board 1");
});

for (const [statement, observations] of [["grid", 6], ["multi_case", 1]]) {
  flow(`six ${statement} boards are copied, and their outputs pasted, together`, AT, async (page) => {
    await start(page, statement);
    await page.check("#together");
    await press(page, "It timed out");
    await shows(page, "#entry-fault", "one at a time");
    await shows(page, "#entry-title", "Board 1:");
    await settled(page);
    assert.equal(await page.locator("#runs li").count(), 0);

    await page.check("#together");
    await page.click("#copy-probe");
    const printed = neverRollsSix(statement, await clipboard(page));
    const expected = right(statement, await clipboard(page)).split("\n");
    const rightLines = printed.split("\n").filter((line, nth) => line === expected[nth]);
    await page.fill("#output", "1\n2");
    await press(page, "Next");
    await shows(page, "#entry-fault", "need 6 results");
    await paste(page, "#output", `${printed}\n`);
    const response = await nextHint(page, () => press(page, "Next"));
    assert.equal(response.request().postDataJSON().observations.length, observations);
    assert.ok((await response.json()).staff.candidates.some(({ mistakes }) => mistakes.join() === "die_stops_at_five"));
    await shows(page, "#tally", /^6 of/);
    assert.equal(await page.locator("#meter .right").count(), rightLines.length);
    await shows(page, "#level", "Hint 1 of 3");
  });
}

flow("an entry outlasts a hung server, and is not taken twice", AT, async (page) => {
  await start(page, "classic");
  await page.clock.install();
  const hung = await holdNext(page, "hint");
  await press(page, "It crashed");
  await hung.held;
  await page.locator("#crashed").dispatchEvent("click");
  await page.clock.fastForward("01:00");
  await shows(page, "#hint-status", "The server took too long.");
  await press(page, "Try again");
  await shows(page, "#entry-title", "Board 2");
  assert.deepEqual(await page.locator("#runs li").allTextContents(), ["Board 1 crashed ✗ wrong Change"]);
});

flow("a hint needs only the keyboard", {}, async (page) => {
  await tabTo(page, "#hint-tab");
  await page.keyboard.press("Enter");
  await tabTo(page, "#statements input");
  await page.keyboard.press("Space");
  await page.locator("#entry").waitFor();
  await tabTo(page, "#copy-probe");
  while (await page.locator("#copy-probe:focus").count()) {
    await page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
    await page.keyboard.type(neverRollsSix("classic", await clipboard(page)));
    await page.keyboard.press("Enter");
    await page.locator("#copy-probe:focus, #certainty:focus").waitFor();
  }
  for (const level of [2, 3]) {
    await tabTo(page, "#more");
    await nextHint(page, () => page.keyboard.press("Enter"));
    await shows(page, "#verdict:not(.stale) #level", `Hint ${level}`);
  }
  await tabTo(page, "#open-route");
  await page.keyboard.press("Enter");
  await page.locator("#forward:focus").waitFor();
});

flow("a hint comes into view on a phone, in Korean, and changes language", { ...AT, ...PHONE, locale: "ko-KR" }, async (page) => {
  await start(page, "grid");
  await runUntilNamed(page, "grid", neverRollsSix);
  for (const part of ["#certainty", "#message", "#more"]) await onScreen(page, part);
  await press(page, "설명 보기");
  await shows(page, "#example-picture", "게임판");
  assert.match(await page.textContent("#message"), /[가-힣]/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await page.fill("#output", "5");
  await press(page, "English");
  await shows(page, "#example-picture", "snakes and ladders");
  assert.doesNotMatch(await page.innerText("#hint-page"), /[가-힣]/);
  assert.equal(await page.inputValue("#output"), "5");
});
