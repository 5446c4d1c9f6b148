import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";
import { Tab } from "./support/tab.js";
import { becomes } from "./support/until.js";

after(() => Suite.close());

test("pointing at a move shows its blast, which is then animated", async (t) => {
  const tab = await Suite.start(t, ["fission", "--position", "R2BB1/2B3/6/R4B r"]);
  await tab.click("a4");
  await tab.pointAt("c4");
  await tab.marks("doomed", ["a4", "c3", "c4", "d4"]);
  const flashes = await tab.countAnimations(".blast");
  await tab.click("c4");
  await tab.sees("#player-top", "Stones 2");
  await tab.holds("d4", "empty");
  await tab.holds("e4", "Blue regular stone");
  assert.equal(await flashes(), 1);
});

test("the squares that a blast cleared stay marked until the next move", async (t) => {
  const tab = await Suite.start(t, ["fission", "--position", "R2BB1/2B3/6/R4B r"]);
  await tab.play("a4 c4");
  await tab.marks("cleared", ["c3", "c4", "d4"]);
  await tab.reload();
  await tab.holds("c3", "empty, piece removed");
  await tab.play("f1 f4");
  await tab.marks("cleared", []);
});

test("the list tells a blast from a slide", async (t) => {
  const tab = await Suite.start(t, ["fission", "--position", "R2BB1/2B3/6/R4B r"]);
  await tab.play("a4 c4", "f1 f4");
  const blasts = tab.page.locator("#moves .move", { has: tab.page.getByLabel("blast") });
  await becomes(() => blasts.allTextContents(), ["a4-c4"]);
});

test("the computer's reply waits for a blast", async (t) => {
  const command = ["fission", "--position", "R2BB1/2B3/6/R4B r", "--level", "1"];
  const tab = await Suite.start(t, command);
  const before = performance.now();
  await tab.play("a4 c4");
  await tab.page.locator("#moves .reply").waitFor();
  // Only a least time, which a busy machine cannot break.
  assert.ok(performance.now() - before >= 700);
});

test("the rules show each kind of move, and explain the marks", async (t) => {
  const tab = await Suite.setUp(t, ["fission"]);
  await tab.sees("#new-rules :checked ~ span", /\bhit/);
  await tab.press("Start the game");
  await tab.press("Rules");
  await tab.sees("#pictures", "Hitting");
  await tab.reads("figcaption", [
    "A regular stone with nothing in its way: nothing is removed",
    "Hitting a regular stone: 4 stones are removed",
    "Hitting a light stone: 2 stones are removed",
  ]);
  await tab.counts("#pictures .piece.doomed", 6);
  await tab.sees("#marks", "This piece would be removed");
});

test("one tap shows a blast, and a second sets it off", async (t) => {
  const tab = await Suite.start(t, ["fission", "--position", "R2BB1/2B3/6/R4B r"], Tab.PHONE);
  await tab.tap("a4", "c4");
  await tab.sees("#toast", "Tap the square again");
  await tab.marks("doomed", ["a4", "c3", "c4", "d4"]);
  await tab.tap("a2");
  await tab.marks("doomed", ["a1", "a2", "a4"]);
  await tab.tap("c4", "c4");
  await tab.sees("#moves", "a4-c4");
});

test("a blocked stone says so", async (t) => {
  const tab = await Suite.start(t, ["fission", "8", "8"]);
  await tab.click("d5");
  await tab.sees("#toast", "That regular stone has no legal move.");
});

test("a swipe that starts on a stone scrolls a large board, and picks nothing", async (t) => {
  const tab = await Suite.start(t, ["fission", "24", "24"], Tab.PHONE);
  await tab.sees(".cramped", "scroll");
  const before = await tab.centreOf("l13");
  await tab.swipe("l13", 100);
  const isLeftOf = ([cell, x]) => cell.getBoundingClientRect().right < x;
  await tab.page.waitForFunction(isLeftOf, [await tab.square("l13").elementHandle(), before.x]);
  await tab.marks("selected", []);
  await tab.reload();
  await tab.sees(".cramped", "scroll");
  await tab.tap("l13");
  await tab.holds("l13", "Red regular stone, selected");
});

test("with reduced motion nothing is animated", async (t) => {
  const command = ["fission", "--position", "R2BB1/2B3/6/R4B r"];
  const tab = await Suite.start(t, command, { reducedMotion: "reduce" });
  const animations = await tab.countAnimations("*");
  await tab.play("a4 c4");
  assert.equal(await animations(), 0);
  await tab.counts("#board .piece", 3);
});

test("a stone that is stopped short is refused with the reason", async (t) => {
  const tab = await Suite.start(t, ["fission", "8", "8"]);
  await tab.drag("d7", "c7");
  await tab.sees("#toast", "slides on to a7");
});

test("a whole game against the computer ends with its HTML file", Suite.BOTH_HOSTS, async (t) => {
  const tab = await Suite.setUp(t, ["fission", "--seed", "1"]);
  await tab.page.getByLabel("Height").fill("4");
  await tab.page.getByLabel("Width").fill("6");
  await tab.press("Start the game");
  await tab.sees("#title", "Fission on 6x4");
  while (await tab.awaitsMove()) await tab.playAnyMove();
  await tab.sees("#headline", /win|Draw/);
  const { name, text } = await tab.download(tab.page.locator("#picture-file"));
  assert.deepEqual([name, text.includes("<canvas")], ["fission_output.html", true]);
  if (Suite.IS_SITE) return;
  await tab.sees("#picture", " is in ");
  const [, path] = (await tab.page.textContent("#picture")).split(" is in ");
  await becomes(() => readFileSync(path, "utf8"), text);
});

test("a third kind of stone is drawn and played, though the page has never heard of it", async (t) => {
  const tab = await Suite.start(t, ["examples/shield", "--position", "R2Z/4/4/R1BB r"]);
  await tab.counts("#board .ring", 1);
  await tab.play("a4 c4");
  await tab.holds("c4", "empty");
  await tab.holds("d4", "Blue shield");
  await tab.menu("Editor");
  await tab.choose("Red shield");
  await tab.click("b2");
  await tab.holds("b2", "Red shield");
});

test("a board that is too large gets a message", Suite.BOTH_HOSTS, async (t) => {
  const tab = await Suite.start(t, ["fission", "24", "24"], Tab.PHONE);
  await tab.sees(".cramped", "too large for this screen");
  await tab.newGame();
  await tab.page.getByLabel("Width").fill("100");
  await tab.sees("#new-error", "too large to play on screen");
});

test("a finger moves a stone on a phone", async (t) => {
  const tab = await Suite.start(t, ["fission", "8", "8"], Tab.PHONE);
  await tab.tap("d7", "c8");
  await tab.sees("#moves", "d7-c8");
  await tab.lacks("#board .cramped");
});

test("a stone that changes its kind when hit does so with the hop", async (t) => {
  const tab = await Suite.start(t, ["examples/armoured", "--position", "R2V/4/4/R1BB r"]);
  await tab.click("a4");
  await tab.pointAt("c4");
  await tab.marks("hit", ["d4"]);
  await tab.page.route(/action/, () => {});
  await tab.click("c4");
  await tab.holds("d4", "Blue regular stone");
});

test("a new kind of stone gets its own picture in the rules", async (t) => {
  const tab = await Suite.start(t, ["examples/armoured", "8", "8"]);
  await tab.press("Rules");
  await tab.sees("figcaption", /^Hitting an armoured stone: .* one becomes a regular stone$/);
});
