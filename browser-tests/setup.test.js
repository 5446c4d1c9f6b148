import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";

after(() => Suite.close());

test("the chosen colour and size survive a change of rules", async (t) => {
  const tab = await Suite.start(t, ["checkers"]);
  await tab.choose(/^White/);
  await tab.choose(/^International/);
  await tab.sees("#new-size label:has(:checked)", "10 × 10");
  await tab.choose("12 × 12");
  await tab.choose(/^Russian/);
  await tab.sees("#new-side", /White\s*Black/);
  await tab.press("Start the game");
  await tab.sees("#title", "12x12, russian");
  await tab.sees("#player-bottom", /White\s*You/);
});

test("a size that is not whole is refused, until it is put right", async (t) => {
  const tab = await Suite.start(t, ["fission"]);
  await tab.page.getByLabel("Width").fill("7.5");
  await tab.press("Start the game");
  await tab.sees("#new-error", "The width must be an even whole number from 4 to 40, not 7.5.");
  await tab.page.getByLabel("Width").fill("10");
  await tab.lacks("#new-error");
  await tab.press("Start the game");
  await tab.sees("#title", "10x8");
});

test("a pasted position that changes the rules says so", async (t) => {
  const tab = await Suite.start(t, ["checkers", "--rules", "english"]);
  await tab.paste("W:W99:B1");
  await tab.sees("#open-error", "no position");
  await tab.page.fill("#paste", "W:W46,47:B10,11");
  await tab.lacks("#open-error");
  await tab.page.click("#paste-form button");
  await tab.sees("#toast", /needs other rules. This is now Checkers on 10x10/);
});

test("the page never names a flag of the program", async (t) => {
  const tab = await Suite.start(t, ["checkers"]);
  await tab.sees("#new-side", "White");
  await tab.press("Start the game");
  await tab.press("Rules");
  await tab.sees("#marks", "The last move removed a piece here");
  assert.doesNotMatch(await tab.page.textContent("body"), /--\w/);
});
