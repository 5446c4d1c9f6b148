import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";

after(() => Suite.close());

test("the chosen colour and size survive a change of rules", async (t) => {
  const tab = await Suite.setUp(t, ["checkers"]);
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
  const tab = await Suite.setUp(t, ["fission"]);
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

test("the page names no flag of the program but the one for two devices", async (t) => {
  const tab = await Suite.setUp(t, ["checkers"]);
  await tab.sees("#new-side", "White");
  await tab.press("Start the game");
  await tab.press("Rules");
  await tab.sees("#marks", "The last move removed a piece here");
  assert.doesNotMatch(
    (await tab.page.locator("body > :not(script)").allTextContents())
      .join()
      .replace("--web --share", ""),
    /--\w/,
  );
});

test("the editor offers the rules, and keeps the pieces", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8", "--position", "B:WKh8:Bc3"]);
  await tab.menu("Editor");
  await tab.page.selectOption("#editor-rules", "international");
  await tab.holds("37", "White man");
  await tab.holds("14", "Black king");
  await tab.page.selectOption("#editor-rules", "italian");
  await tab.holds("23", "White man");
  await tab.press("Analyse");
  await tab.page.locator("#game").waitFor();
  await tab.sees("#title", "italian");
  await tab.counts("#board .piece", 2);
});

test("the editor loses no piece to a smaller board, and leaves an untouched start", async (t) => {
  const tab = await Suite.start(t, ["checkers", "--rules", "international"]);
  await tab.menu("Editor");
  await tab.page.selectOption("#editor-rules", "brazilian");
  await tab.counts("#editor-board .piece", 24);
  await tab.page.selectOption("#editor-rules", "international");
  await tab.counts("#editor-board .piece", 40);
  await tab.page.fill("#editor-text", "W:W46,K5:B28");
  await tab.holds("5", "White king");
  await tab.page.selectOption("#editor-rules", "brazilian");
  await tab.holds("a1", "White man");
  await tab.counts("#editor-board .piece", 2);
  await tab.page.selectOption("#editor-rules", "international");
  await tab.holds("5", "White king");
});

test("the rules' pictures follow the rules in force", async (t) => {
  const arrows = async (rules) => {
    const tab = await Suite.start(t, ["checkers", "--rules", rules]);
    await tab.press("Rules");
    await tab.sees("#pictures", "A chain of jumps");
    const count = (figures) => figures.map((it) => it.querySelectorAll(".arrow").length);
    return tab.page.locator("figure").evaluateAll(count);
  };
  assert.deepEqual(await arrows("italian"), [2, 1, 4, 2, 1]);
  assert.deepEqual(await arrows("international"), [2, 2, 8, 2, 1]);
});
