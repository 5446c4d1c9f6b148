import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";
import { Tab } from "./support/tab.js";
import { until } from "./support/until.js";

after(() => Suite.close());

test("a whole game is set up and played with the keyboard alone", async (t) => {
  const tab = await Suite.start(t, ["checkers"]);
  await setUpByKeys(tab);
  await tab.sees("#title", "Fission on 4x4");
  await tab.tabTo("[role=gridcell]");
  await tab.keys("ArrowUp", "ArrowUp", "ArrowRight", "Enter");
  await tab.sees("#spoken", /It can go to .*a3/);
  await tab.keys("ArrowLeft", "Enter");
  await tab.sees("#spoken", "Red plays b3 to a3.");
  await tab.keys("p");
  await tab.sees("#spoken", "Red regular stone: a3, c2.");
  await tab.keys("m", ..."c3b3", "Enter");
  await tab.sees("#spoken", "Draw.");
  await tab.keys("Escape", "Home");
  await tab.holds("b3", "Red regular stone");
});

async function setUpByKeys(tab) {
  await tab.tabTo("[name=home-games]");
  await tab.keys("ArrowRight", "Tab", "Tab", "Enter");
  await tab.sees("#new-rules-line", "Fission");
  await tab.tabTo("[name=new-opponent]");
  await tab.keys("ArrowRight");
  await tab.tabTo("summary");
  await tab.keys("Enter");
  await tab.tabTo("[name=width]");
  await tab.keys("4", "Tab", "4", "Enter");
  await tab.isOn("game");
}

test("the keyboard ends a chain of jumps early", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8", "--position", "B:Wb2,d4:Ba1"]);
  await tab.keys("b", "Enter", "ArrowUp", "ArrowUp", "ArrowRight", "ArrowRight", "Enter", "Enter");
  await tab.sees("#spoken", "Red plays a1 to c3, removing b2.");
});

test("the sides differ in shape, and the theme can be switched", async (t) => {
  const tab = await Suite.start(t, ["fission", "8", "8"]);
  const parts = (id) =>
    tab.page.locator(`#${id} .art *`).evaluateAll((all) => all.map((it) => it.tagName));
  assert.notDeepEqual(await parts("player-top"), await parts("player-bottom"));
  const paper = () => tab.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await paper();
  await tab.menu("Dark theme");
  // The theme must not wait for the program's answers.
  await tab.page.route("**/api/**", () => {});
  await tab.page.reload();
  await until(async () => assert.notEqual(await paper(), light));
  // The server must not stop while the page is still fetching its words.
  await tab.sees("#show-menu", "Menu");
});

for (const [name, options] of [
  ["a desktop, in light", { ...Tab.DESKTOP, colorScheme: "light" }],
  ["a phone, in dark", { ...Tab.PHONE, colorScheme: "dark" }],
]) {
  test(`axe-core finds nothing serious on ${name}`, async (t) => {
    const tab = await Suite.start(t, ["checkers"], options);
    await auditHome(tab);
    await auditPlay(tab);
    await auditStudy(tab);
    await auditDialogs(tab);
  });
}

async function auditHome(tab) {
  await tab.sees("#home-learn", "Start here");
  await tab.audit("the home screen");
  for (const [item, words] of [
    ["Progress", "Level 10"],
    ["Board and pieces", "Ocean"],
    ["Sound", "Dark"],
  ]) {
    await tab.menu(item);
    await tab.sees("dialog[open]", words);
    await tab.audit(item);
    await tab.keys("Escape");
  }
  await tab.page.click("#home-learn");
  await tab.isOn("game");
  await tab.audit("a lesson");
  await tab.newGame();
  await tab.audit("the levels");
}

async function auditPlay(tab) {
  await tab.choose("A friend");
  await tab.page.fill("#new-position", "B:WK23:BK14");
  await tab.audit("the new-game screen");
  await tab.press("Start the game");
  await tab.holds("f4", "Red king");
  await tab.drag("f4", "f6");
  await tab.sees("#toast", /\w/);
  await tab.audit("the game");
  await tab.press("Resign");
  await tab.audit("the question of who resigns");
  await tab.press("Play on");
  await tab.playTyped("14-18", "23x14");
  await tab.audit("the result");
  await tab.press("Rules");
  await tab.sees("#pictures", "A chain of jumps");
  await tab.audit("the rules");
  await tab.keys("Escape");
}

async function auditStudy(tab) {
  await tab.press("Review");
  await tab.sees("#summary", "Blunders");
  await tab.press("Back");
  await tab.sees("#depth", "depth");
  await tab.audit("the analysis");
}

async function auditDialogs(tab) {
  for (const opener of ["Comment", "Play from here", "My games"]) {
    await (opener === "My games" ? tab.menu(opener) : tab.press(opener));
    await tab.sees("dialog[open]", /Save the comment|Your side|Unfinished|won|wins/);
    await tab.audit(opener);
    await tab.keys("Escape");
  }
  await tab.menu("Editor");
  await tab.audit("the editor");
  await tab.upload(readFileSync(new URL("games.pdn", import.meta.url)));
  await tab.sees("#collection-list", "Bold");
  await tab.audit("the list of games");
}
