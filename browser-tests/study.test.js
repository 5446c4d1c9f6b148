import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";
import { becomes } from "./support/until.js";

after(() => Suite.close());

test(
  "a PDN file is opened, a game picked, and its comments shown as text",
  Suite.BOTH_HOSTS,
  async (t) => {
    const tab = await Suite.start(t, ["checkers", "8"]);
    await tab.upload(readFileSync(new URL("games.pdn", import.meta.url)));
    await tab.sees("#collection-list .error", "28-22");
    await tab.page.getByRole("searchbox").fill("bold");
    await tab.sees("#collection-count", "1 of 3 games");
    await tab.page.click("#collection-list button");
    await tab.sees("#player-bottom", "<b>Bold</b>");
    await tab.sees("#moves .comment", "<img src=icon.svg> stays text");
    await tab.counts("main b, main img", 0);
    await tab.page.locator(".variation").getByText("17-21").click();
    await tab.holds("21", "Black man");
    assert.match((await tab.downloadFromMenu("#download")).text, /\(1\.\.\. 17-21/);
  },
);

test("a pasted FEN is analysed, with a bar, arrows and lines to play", async (t) => {
  const tab = await Suite.start(t, ["checkers", "--rules", "english"]);
  await tab.paste("B:W15,24:B10,11");
  await tab.sees("#score", "wins in 1");
  await becomes(() => tab.page.getByRole("meter").getAttribute("aria-valuenow"), "100");
  await tab.counts(".arrow", 2);
  await tab.page.locator("#lines .line").first().click();
  await tab.sees("#headline", "Red wins");
});

test("a variation is made, walked with the arrow keys, and deleted", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.play("c3 d4", "f6 e5");
  await tab.keys("a", "ArrowLeft");
  await tab.holds("f6", "White man");
  await tab.play("b6 a5");
  await tab.sees(".variation [aria-current]", "b6-a5");
  await tab.keys("ArrowUp");
  await tab.holds("e5", "White man");
  await tab.keys("ArrowDown");
  await tab.press("Delete variation");
  await tab.page.locator(".variation").waitFor({ state: "detached" });
  await tab.lists(["c3-d4", "f6-e5"]);
});

test("the review graph marks a blunder and leads to it", async (t) => {
  const tab = await Suite.start(t, ["checkers", "--rules", "english", "--position", "B:WK23:BK14"]);
  await tab.play("14 18", "23 14");
  await tab.press("Review");
  await tab.sees("#summary tr", /Red\s*0\s*0\s*1/);
  await tab.press("1. 14-18?? blunder");
  await tab.holds("18", "Red king");
  await tab.sees("#moves .comment", /Blunder. Now 23x14 .* Better is 14-/);
});

test("either review gives accuracies and the turning point", Suite.BOTH_HOSTS, async (t) => {
  const tab = await Suite.start(t, ["checkers", "--rules", "english", "--position", "B:WK23:BK14"]);
  await tab.play("14 18", "23 14");
  await tab.press("Review");
  await tab.sees("#accuracy", /^Accuracy: Red \d\d?%/);
  for (const effort of ["Deep", "Quick"]) {
    const { revision } = await tab.program.ask("api/state");
    const sent = Suite.IS_SITE ? null : tab.page.waitForRequest(/action/);
    await tab.press(`${effort} review`);
    if (sent) assert.equal((await sent).postDataJSON().effort, effort.toLowerCase());
    await tab.program.reaches((state) => state.revision > revision && !state.review.running);
  }
  await tab.page.locator("#turning-point", { hasText: "14-18" }).click();
  await tab.sees("#moves [aria-current]", "14-18??");
});

test("the editor refuses a bad position, and outlasts a reload", Suite.BOTH_HOSTS, async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.menu("Editor");
  await tab.press("Clear the board");
  await tab.click("b8");
  await tab.sees("#editor-error", /\w/);
  await tab.drag("b8", "c3");
  await tab.choose("White king");
  await tab.click("d4");
  await tab.holds("d4", "White king");
  await tab.page.reload();
  await tab.holds("d4", "White king");
  await tab.page.click("#editor-play");
  await tab.choose("A friend");
  await tab.press("Start the game");
  await tab.page.locator("#game").waitFor();
  await tab.drag("c3", "e5");
  await tab.sees("#headline", "Red wins");
});

test("a reload, a second tab and a restart all show the same game", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.play("c3 d4");
  await tab.reload();
  await tab.holds("d4", "Red man");
  const other = await Suite.join(t, tab.program);
  await other.play("f6 g5");
  await tab.holds("g5", "White man");
  await tab.program.kill();
  await tab.sees("#banner", "The program has stopped");
  await tab.program.start();
  await tab.page.locator("#banner").waitFor({ state: "hidden" });
  await tab.play("d4 e5");
  await other.holds("e5", "Red man");
  await other.lists(["c3-d4", "f6-g5", "d4-e5"]);
});
