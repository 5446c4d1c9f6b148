import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";

after(() => Suite.close());

/** Fails if the page shows a word that belongs to Checkers or Fission. */
async function speaksOfNoOtherGame(tab) {
  assert.doesNotMatch(await tab.page.innerText("body"), /\b(jump|blast|king|stone)/i);
}

test("a piece of a third game captures by landing on another", async (t) => {
  const tab = await Suite.start(t, ["examples/lines-of-action", "8"]);
  const flashes = await tab.countAnimations(".blast");
  await tab.click("c1");
  await tab.pointAt("a3");
  await tab.marks("doomed", ["a3"]);
  await tab.click("a3");
  await tab.holds("a3", "Black piece");
  await tab.sees("#player-top", "Pieces 11");
  await tab.counts("#board .piece", 23);
  await tab.lists(["c1xa3"]);
  assert.equal(await flashes(), 0);
});

test("the page says and offers only what a third game has", async (t) => {
  const tab = await Suite.start(t, ["examples/lines-of-action", "8"]);
  await tab.press("Rules");
  await tab.sees("#articles", "one group");
  await speaksOfNoOtherGame(tab);
  await tab.keys("Escape");
  await tab.menu("Train");
  await tab.lacks("#train-puzzles");
  await tab.lacks("#train-endings");
  await tab.page.selectOption("#train-rules", "Checkers english");
  await tab.sees("#train-puzzles", "Puzzles");
  await tab.sees("#train-endings", "Endings");
});
