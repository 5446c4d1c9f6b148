import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Suite } from "../support/suite.js";
import { Visit } from "./visit.js";

after(() => Suite.close());

test("a panic is reported, and the game comes back from the store", async (t) => {
  const tab = await (await Visit.begin(t)).playing("c3 d4", "f6 e5");
  await tab.page.click("#mode-analysis");
  await tab.sees("#depth", /\d/);
  await tab.page.evaluate(sendLineWithNoMove);
  await tab.sees("#site-alert", /game is back.*panicked at.*index out of bounds/s);
  await tab.audit("the fault");
  await tab.page.click("#mode-play");
  await tab.sees("#mode-play[aria-pressed=true]", "Play");
  await tab.play("d4 f6");
  await tab.lists(["c3-d4", "f6-e5", "d4xf6"]);
  await tab.press("Dismiss");
  await tab.lacks("#site-alert");
});

test("after a fault in the engine's worker the computer still moves", async (t) => {
  const tab = await (await Visit.begin(t)).open();
  await tab.playFromHome();
  await tab.page.evaluate(() => void window.wiretap.swap("search", { order: "?" }));
  await tab.play("c3 d4");
  await tab.sees("#site-alert", "The computer had a fault");
  await tab.page.locator("#moves .move").nth(1).waitFor();
});

test("a click ends a search that would go on for its 20 seconds", async (t) => {
  const tab = await (await Visit.begin(t)).playing("c3 d4");
  await tab.page.click("#mode-analysis");
  await tab.sees("#depth", /\d\d/);
  await tab.page.click("#mode-play");
  const last = await tab.page.waitForFunction(() => window.wiretap.lastReply());
  assert.ok((await last.jsonValue()).Analysis.elapsed.secs < 20);
});

test("the engine makes its own endgame tables", async (t) => {
  const tab = await (await Visit.begin(t)).playing();
  await tab.paste("W:WK32,K28:BK1");
  await tab.sees("#score", "wins in");
  const [moves, depth] = (await tab.page.textContent("#engine p")).match(/\d+/g).map(Number);
  assert.ok(depth < moves, `a search alone cannot see ${moves} moves at depth ${depth}`);
});

test("a browser that is too old is told so, and nothing is touched", async (t) => {
  const asFirefox120 = `CSS.supports = (condition) => !condition.includes(":has(");`;
  for (const script of ["delete window.BroadcastChannel;", asFirefox120]) {
    const tab = await (await Visit.begin(t, script)).tryToOpen();
    await tab.sees("#too-old", /too old.*Firefox 121/);
    assert.deepEqual(await tab.page.evaluate(() => indexedDB.databases()), []);
    assert.deepEqual(tab.faults, []);
  }
});

test("a module that does not download is named", async (t) => {
  const visit = await Visit.begin(t);
  await visit.context.route("**/module-*", (route) => route.abort());
  await (await visit.tryToOpen()).sees("#site-alert", "its module did not download");
});

test("so is one that is cut short, empty or changed", async (t) => {
  const visit = await Visit.begin(t);
  const flipped = (bytes) => Buffer.from(bytes.map((it, at) => it ^ (at === bytes.length >> 1)));
  for (const damage of [(bytes) => bytes.subarray(0, -100), () => "", flipped]) {
    await visit.context.route("**/module-*", async (route) => {
      await route.fulfill({ body: damage(await (await route.fetch()).body()) });
    });
    await (await visit.tryToOpen()).sees("#site-alert", "its module did not download whole");
  }
});

/** Runs in the page. The room takes it that a line has a first move. */
function sendLineWithNoMove() {
  const delivery = JSON.parse(window.wiretap.log.findLast((it) => it.data?.progress).data.progress);
  delivery.reply.Ok.Progress.lines[0].turns = [];
  // The search's next line would replace this one before the page has asked for it.
  window.wiretap.muteProgress();
  window.wiretap.swap("wake", { do: "receive", delivery: JSON.stringify(delivery) });
  document.dispatchEvent(new Event("visibilitychange"));
}
