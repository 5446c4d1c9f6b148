import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";
import { Tab } from "./support/tab.js";

after(() => Suite.close());

/** A pasted problem in which Red gives two men for three. */
async function studying(t, device) {
  const tab = await Suite.start(t, ["checkers", "--rules", "english"], device);
  await tab.paste("B:W13,21,22,24,27,28,31,32:B2,3,4,5,6,8,12,14");
  await tab.sees("#lines .line", /14-17\s+21x14\s+6-9/);
  return tab;
}

test("a line is played through by keys and by the pointer, and the game stays", async (t) => {
  const tab = await studying(t);
  await tab.press("Preview line 1");
  await tab.holds("17", "Red man");
  await tab.keys("ArrowRight");
  await tab.holds("14", "White man");
  await tab.audit("the preview");
  const { x, y } = await tab.page.locator("#reader-moves button").nth(2).boundingBox();
  await tab.page.mouse.move(x + 12, y + 12, { steps: 8 });
  await tab.holds("9", "Red man");
  await tab.pointAt("1");
  await tab.holds("9", "empty");
  await tab.keys("Escape");
  await tab.holds("14", "Red man");
  await tab.lists([]);
  await tab.play("14 17");
});

test("a line is previewed by touch on a small phone, beside the board", async (t) => {
  const tab = await studying(t, Tab.touchScreen(375, 553));
  await tab.page.locator("#lines .read").first().tap();
  await tab.hasInView("#board .board-frame", "#reader-close", "#reader-moves");
  await tab.page.locator("#reader-moves button").nth(1).tap();
  await tab.holds("14", "White man");
  await tab.tap("6");
  await tab.holds("14", "Red man");
  await tab.lacks("#reader");
});

test("the chosen time, lines and memory outlast the host", Suite.BOTH_HOSTS, async (t) => {
  const tab = await studying(t, Tab.touchScreen(375, 553));
  await tab.press("Settings");
  await tab.audit("the settings");
  await tab.page.getByLabel("Time for each position").selectOption("No limit");
  await tab.page.selectOption("#analyser-lines", "5");
  await tab.page.selectOption("#analyser-memory", "64 MiB");
  await tab.press("Analyse again");
  await tab.counts("#lines .line:not(.vacant)", 5);
  await (Suite.IS_SITE ? tab.reload() : tab.program.kill().then(() => tab.program.start()));
  const { engines } = await tab.program.reaches((state) => state.engines.analyser.lines === 5);
  const chosen = { engine: null, seconds: null, lines: 5, threads: 1, memory: 64 };
  assert.deepEqual(engines.analyser, chosen);
});

test("remembered settings are cut to what the host allows", async (t) => {
  const analyser = { seconds: 60, lines: 2, threads: 999, memory: 16 };
  const script = `localStorage["damson-choices"] = '${JSON.stringify({ analyser })}';`;
  const tab = await Suite.join(t, await Suite.serve(t, ["checkers"]), {}, script);
  const { engines } = await tab.program.reaches((state) => state.engines.analyser.lines === 2);
  assert.deepEqual(engines.analyser, { ...analyser, engine: null, threads: engines.mostThreads });
});

test("an engine is chosen, fails, and Damson takes its place", async (t) => {
  const greeting = (name) => `sh -c "read line; echo id name=${name}; echo wait"`;
  const engines = ["One", "Two"].flatMap((name) => ["--engine", greeting(name)]);
  const tab = await Suite.setUp(t, ["checkers", "8", ...engines], Tab.touchScreen(375, 553));
  await tab.choose("Two");
  await tab.lacks("#level-field");
  await tab.press("Start the game");
  await tab.sees("#player-top", "Two");
  await tab.playTyped("c3-d4");
  await tab.sees("#detail", "The engine Two has failed");
  await tab.hasInView("#engine-retry", "#engine-relieve");
  await tab.audit("the failure");
  await tab.page.tap("#engine-relieve");
  await tab.sees("#headline", "Your move");
  await tab.sees("#player-top", "Computer, level");
});
