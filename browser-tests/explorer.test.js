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

function continuation(tab, move) {
  return tab.page.locator("#explorer-moves button").filter({ hasText: move });
}

/** Waits until the explorer has exactly these moves, each with its number of games. */
function offers(tab, ...rows) {
  const texts = (all) =>
    all.map(({ children }) => `${children[0].textContent} ${children[1].textContent}`);
  return becomes(() => tab.page.locator("#explorer-moves button").evaluateAll(texts), rows);
}

async function exploringClub(t, options) {
  const tab = await Suite.start(t, ["checkers", "8"], options);
  await tab.upload(club().replace("Cup", "<b>Cup</b>"));
  await tab.press("Explore these games");
  await offers(tab, "11-15 3", "9-13 1");
  return tab;
}

test(
  "an opening is walked through a transposition, to one of its games",
  Suite.BOTH_HOSTS,
  async (t) => {
    const tab = await exploringClub(t);
    await tab.page.getByLabel("Red won 1, drawn 0, White won 1, no result 1").waitFor();
    for (const move of ["9-13", "24-20", "11-15"]) await continuation(tab, move).click();
    await offers(tab, "22-18 2", "28-24 1");
    await tab.audit("the explorer");
    assert.equal((await tab.program.ask("api/games")).total, 0);
    await tab.page.locator("#explorer-games button", { hasText: "<b>Cup</b>" }).click();
    await tab.sees("#moves .move[aria-current]", "9-13");
    await tab.lists(["11-15", "24-20", "9-13", "28-24"]);
  },
);

test("a player and a colour narrow it, on a phone", async (t) => {
  const tab = await exploringClub(t, Tab.PHONE);
  await tab.page.fill("#explorer-player", "reh");
  await offers(tab, "11-15 2", "9-13 1");
  await tab.page.selectOption("#explorer-side", "As Red");
  await offers(tab, "11-15 1");
  await tab.audit("the explorer on a phone");
  await tab.page.fill("#explorer-player", "nobody");
  await tab.sees("#explorer-note", "No game of that player");
});

test("my games start empty, and then have what I played", Suite.BOTH_HOSTS, async (t) => {
  const tab = await Suite.start(t, ["fission", "8", "8"]);
  await tab.keys("e");
  await tab.sees("#explorer-note", "You have no games yet");
  await tab.press("Play");
  await tab.lacks("#explorer");
  await tab.playAnyMove();
  const [played] = await tab.moves();
  await tab.keys("e", "Home");
  await offers(tab, `${played} 1`);
});

test("variations are counted at a switch, and a game opens inside one", async (t) => {
  const tab = await Suite.start(t, ["checkers", "--rules", "english"]);
  await tab.upload('[GameType "21"] 1. 11-15 (1. 9-13 22-18) 23-19 *\n\n'.repeat(2));
  await tab.press("Explore these games");
  await offers(tab, "11-15 2");
  await tab.page.getByLabel("Variations").check();
  await offers(tab, "11-15 2", "9-13 2");
  await continuation(tab, "9-13").click();
  await offers(tab, "22-18 2");
  await tab.page.locator("#explorer-games button").first().click();
  await tab.lists(["11-15", "23-19"]);
  await tab.sees("#moves .move[aria-current]", "9-13");
});

test("other rules than the board's are offered", async (t) => {
  const tab = await exploringClub(t);
  await tab.paste('[GameType "25"]\n1. c3-d4 *');
  await tab.press("Explore international 10x10 (1)");
  await offers(tab, "32-28 1");
});

test("an added collection outlasts the program", async (t) => {
  const tab = await Suite.start(t, ["checkers", "--rules", "english"]);
  await tab.keys("e");
  await tab.sees("#explorer-note", "You have no games yet");
  const file = { name: "Club.pdn", mimeType: "text/plain", buffer: Buffer.from(club()) };
  await tab.page.locator("#explorer-file").setInputFiles(file);
  await offers(tab, "11-15 3", "9-13 1");
  await tab.program.kill();
  await tab.program.start();
  await tab.reload();
  await tab.press("Explorer");
  await tab.page.selectOption("#explorer-source", "Club");
  await offers(tab, "11-15 3", "9-13 1");
  await tab.press("Remove");
  await tab.sees("#explorer-note", "You have no games yet");
});

test("the board and a file's problems are downloaded to print", Suite.BOTH_HOSTS, async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  const diagram = await tab.downloadFromMenu("Download a diagram");
  assert.equal(diagram.text.match(/<circle/g).length, 24);
  await tab.upload("B:W32:B1\nW:W31:B2\n");
  const sheet = await tab.download(tab.page.getByRole("link", { name: "Print the problems" }));
  assert.deepEqual([sheet.name, sheet.text.match(/<svg/g).length], ["problems.html", 2]);
});
