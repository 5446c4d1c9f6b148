import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";
import { becomes } from "./support/until.js";

after(() => Suite.close());

test("a multi-jump is dragged hop by hop, and wins the game", async (t) => {
  const command = ["checkers", "--rules", "english", "--position", "B:W15,24:B10,1"];
  const tab = await Suite.start(t, command);
  await tab.marks("due", ["10"]);
  await tab.drag("10", "19");
  await tab.holds("15", "empty");
  await tab.marks("target", ["28"]);
  await tab.lacks("#end-move");
  await tab.drag("19", "28");
  await tab.sees("#headline", "Red wins");
  await tab.sees("#detail", "White has no pieces");
  await tab.sees("#player-bottom", "Captured 2");
  await tab.lists(["10x19x28"]);
  await tab.marks("last", ["10", "19", "28"]);
});

test("a piece dropped on its last square makes each hop in turn", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8", "--position", "B:Wb2,d4,f6,b8:Ba1"]);
  await tab.page.evaluate(() => {
    const note = () =>
      window.seen.add(document.querySelector("[aria-label*='Red man']").ariaLabel.slice(0, 2));
    window.seen = new Set();
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
  });
  await tab.drag("a1", "g7");
  await tab.holds("g7", "Red man");
  await becomes(() => tab.page.evaluate(() => [...window.seen]), ["a1", "c3", "e5", "g7"]);
});

test("in casual play a chain of jumps can be begun again, or ended early", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8", "--position", "B:Wb2,d4:Ba1"]);
  await tab.click("a1", "c3");
  await tab.press("Start the move again");
  await tab.holds("b2", "White man");
  await tab.click("a1", "c3");
  await tab.press("End the move here");
  await tab.sees("#headline", "White to move");
  await tab.holds("d4", "White man");
  await tab.lists(["a1xc3"]);
});

test("a refused move says why, and a hint shows a legal one", async (t) => {
  const tab = await Suite.start(t, ["checkers", "--rules", "english"]);
  await tab.play("11 15", "22 18");
  await tab.drag("9", "13");
  await tab.sees("#toast", "you must capture: 15x22");
  await tab.holds("9", "Red man");
  await tab.press("Hint");
  await tab.sees("#detail", "15x22");
  await tab.counts(".arrow.hint", 1);
});

test("a whole game against the computer, from the new-game screen", async (t) => {
  const tab = await Suite.setUp(t, ["checkers", "--seed", "1"]);
  await tab.choose("Brazilian");
  await tab.choose("Black");
  await tab.choose("Level 8");
  await tab.press("Start the game");
  await tab.sees("#player-top", /White\s*Computer, level 8/);
  while (await tab.awaitsMove()) await tab.playAnyMove();
  await tab.sees("#headline", "White wins");
  assert.ok((await tab.moves()).length > 10);
  await tab.press("Same colours");
  await tab.sees("#headline", "Your move");
  await tab.counts("#moves .move", 1);
});

test("the page answers while the computer thinks", async (t) => {
  const tab = await Suite.start(t, ["checkers", "12", "--computer", "both", "--level", "10"]);
  await tab.sees("#player-bottom", "Red");
  await tab.menu("Flip the board");
  await tab.sees("#player-top", "Red");
  await tab.sees("#headline", "is thinking");
});

test("moves are stepped through and undone", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.play("c3 d4", "f6 e5", "d4 f6");
  await tab.press("c3-d4");
  await tab.holds("f6", "White man");
  await tab.press("Forward");
  await tab.holds("e5", "White man");
  await tab.press("Back to the game");
  await tab.holds("f6", "Red man");
  await tab.press("Undo");
  await tab.holds("d4", "Red man");
  await tab.lists(["c3-d4", "f6-e5"]);
  await tab.press("Redo");
  await tab.holds("f6", "Red man");
});

test("a double click does not end a chain of jumps, and a later click does", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8", "--position", "B:Wb2,d4,f6:Ba1"]);
  await tab.click("a1");
  await tab.square("c3").dblclick();
  await tab.click("e5");
  await tab.holds("d4", "empty");
  await tab.page.keyboard.press("Escape");
  await tab.click("a1", "c3", "b8");
  await tab.sees("#toast", /\w/);
  await tab.play("c3");
  await tab.lists(["a1xc3"]);
});

test("a circular capture is entered by its end square", async (t) => {
  const command = ["checkers", "--rules", "brazilian", "--position", "W:Wc1:Bb2,b4,d4,d2,h8"];
  const tab = await Suite.start(t, command);
  await tab.click("c1");
  await tab.sees("#toast", "again to capture all the way round");
  await tab.play("c1");
  await tab.sees("#player-bottom", "Captured 4");
  await tab.marks("cleared", ["b2", "b4", "d2", "d4"]);
});

test("an ambiguous capture keeps the piece picked, and asks for the next hop", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8", "--position", "B:Wb2,b4,d4,d2:Bc1"]);
  await tab.drag("c1", "c5");
  await tab.sees("#toast", /2 captures end on c5. Choose the next hop: (a3 or e3|e3 or a3)/);
  await tab.marks("selected", ["c1"]);
  await tab.play("e3 c5");
  await tab.lists(["c1xe3xc5"]);
});

test("a refusal goes as soon as it no longer applies", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.page.clock.install();
  await tab.page.clock.pauseAt(Date.now() + 3_600_000);
  await tab.drag("c3", "c5");
  await tab.sees("#toast", "not diagonal");
  await tab.click("e3");
  await tab.reads("#toast", [""]);
  await tab.click("e5");
  await tab.sees("#toast", "not diagonal");
  await (await Suite.join(t, tab.program)).play("c3 d4");
  await tab.holds("d4", "Red man");
  await tab.reads("#toast", [""]);
});
