import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";

after(() => Suite.close());

function collection(count) {
  const game = (_, at) => `[White "Player ${at + 1}"]\n[Black "Other"]\n1. 32-28 *\n`;
  return Array.from({ length: count }, game).join("\n");
}

test("a problem shows whose move it is, and not its result", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.paste('[GameType "21"]\n[Result "1-0"]\n[FEN "W:WK18,K19:BK1,5"]\n1-0');
  await tab.sees("#title", "english");
  await tab.sees("#headline", "White to move");
  assert.doesNotMatch(await tab.page.innerText("#status"), /wins/);
});

test("a faulty game opens up to its fault, which is shown", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.paste('[GameType "20"]\n1. 34-29 19-23 2. 40-34 14-19 3. 45-41 *');
  await tab.sees("#fault", "45-41");
  await tab.lists(["34-29", "19-23", "40-34", "14-19"]);
});

test("embedded commands and unknown marks are kept, and not shown", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.paste('[GameType "20"]\n1. 32-28 $1 {[%clk 0:04:57] solid} 19-23 $146 *');
  await tab.sees("#moves .comment", /^solid$/);
  await tab.lists(["32-28!", "19-23"]);
  const { text } = await tab.downloadFromMenu("#download");
  assert.match(text, /\[%clk 0:04:57\][^]*\$146/);
});

test("a long list has pages, and is opened again where it was left", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.upload(collection(120));
  await tab.sees("#collection-count", "1 to 50 of 120");
  await tab.press("Next page");
  await tab.page.getByRole("button", { name: "Player 77 " }).click();
  await tab.sees("#player-bottom", "Player 77");
  await tab.menu("Open");
  await tab.sees("#collection-count", "51 to 100 of 120");
  await tab.counts("#collection-list button", 50);
});

test("pasting a game, bad or good, keeps the collection", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.upload(collection(3));
  await tab.sees("#collection-count", "3 games");
  await tab.keys("Escape");
  await tab.paste('[GameType "20"]\n[FEN "nonsense"]\n1. 32-28 *');
  await tab.sees("#open-error", /\w/);
  await tab.keys("Escape");
  await tab.paste('[GameType "20"]\n1. 31-26 *');
  await tab.sees("#moves", "31-26");
  await tab.reload();
  await tab.menu("Open");
  await tab.sees("#collection-count", "3 games");
});

test("a file is read again in an encoding that the player names", Suite.BOTH_HOSTS, async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.upload(Buffer.from(collection(2).replace("Player 1", "Ren\xe9e"), "latin1"));
  await tab.sees("#collection-count", "2 games");
  await tab.page.selectOption("#encoding", "windows-1251");
  await tab.sees("#collection-list", "Renйe");
});
