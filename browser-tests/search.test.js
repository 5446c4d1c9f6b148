import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";
import { Tab } from "./support/tab.js";
import { becomes } from "./support/until.js";

after(() => Suite.close());

function club() {
  return readFileSync(new URL("../crates/damson/tests/data/club.pdn", import.meta.url), "utf8");
}

async function searching(t, games, options) {
  const tab = await Suite.start(t, ["checkers", "--rules", "english"], options);
  await tab.upload(games);
  await tab.press("Search these games");
  await tab.page.locator("#search-list button").first().waitFor();
  return tab;
}

function hasValue(tab, selector, value) {
  return becomes(() => tab.page.inputValue(selector), value);
}

test("a pattern is drawn on a phone, and a game opens where it first fits", async (t) => {
  const tab = await searching(t, club(), Tab.touchScreen(375, 553));
  await tab.press("Draw on a board");
  await tab.isOn("editor");
  await tab.tap("13", "15");
  await tab.choose("Must be empty");
  await tab.tap("9");
  await hasValue(tab, "#editor-text", "B13,15:E9");
  await tab.holds("9", "empty, must be empty");
  await tab.audit("a pattern in the editor");
  await tab.page.click("#editor-search");
  await tab.sees("#search-count", "3 of 5 games");
  await tab.audit("a search on a phone");
  await tab.page.locator("#search-list button", { hasText: "after 2. 11-15" }).click();
  await tab.sees("#moves .move[aria-current]", "11-15");
  await tab.lists(["9-13", "24-20", "11-15", "22-18"]);
});

test("a typed pattern is shown in the editor, and keeps to the board that it is drawn on", async (t) => {
  const tab = await searching(t, club());
  await tab.page.fill("#search-pattern", "e23:b k1");
  await tab.press("Draw on a board");
  await tab.holds("1", "Red king");
  await tab.page.fill("#editor-text", "E23");
  await tab.holds("1", "empty");
  await tab.page.click("#editor-search");
  await hasValue(tab, "#search-kind", "english 8x8");
  await tab.reads("#search-list strong", ["Cy - Bo"]);
  await tab.reload();
  await tab.holds("23", "empty, must be empty");
});

test("the fields all hold, and what is ambiguous is named", async (t) => {
  const tab = await searching(t, club().replace('[Event "Cup"]', '$&\n[Date "1995.??.??"]'));
  await tab.page.selectOption("#search-result", "White wins");
  await tab.sees("#search-count", "2 of 5 games");
  await tab.page.fill("#search-player", "cy");
  await tab.page.fill("#search-date", "3/4/1995");
  await tab.keys("Enter");
  await tab.sees("#search-error", "1995.03.04 or 1995.04.03");
  await tab.page.fill("#search-date", "1995.03");
  await tab.keys("Enter");
  await tab.sees("#search-note", "1 more game was left out");
  await tab.page.fill("#search-date", "1990-");
  await tab.keys("Enter");
  await tab.reads("#search-list strong", ["Cy - Ann Řeh"]);
  await tab.audit("a search");
});

test("a long list is paged, and comes back as it was left", async (t) => {
  const tab = await searching(t, club().repeat(12));
  await tab.page.click("#search-later");
  await tab.sees("#search-count", "51 to 60 of 60");
  await tab.page.locator("#search-list button").last().click();
  await tab.lists(["32-28", "19-23"]);
  await tab.menu("#show-search");
  await tab.sees("#search-count", "51 to 60 of 60");
  assert.equal((await tab.program.ask("api/games")).total, 0);
});
