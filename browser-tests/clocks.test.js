import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";
import { Tab } from "./support/tab.js";

after(() => Suite.close());

test(
  "a clock ticks, pauses, outlasts a kill and is kept for the rematch",
  Suite.BOTH_HOSTS,
  async (t) => {
    const tab = await Suite.setUp(t, ["checkers"], Tab.PHONE);
    await tab.choose("A friend");
    await tab.choose("10+5");
    await tab.press("Start the game");
    await tab.sees("#player-top .clock", "10:00");
    await tab.playTyped("c3 d4");
    await tab.sees("#player-bottom .clock", "10:05");
    await tab.sees("#player-top .clock.running", /9:\d\d/);
    await tab.press("Pause");
    await tab.sees("#headline", "Paused");
    await tab.audit("a paused game");
    await outlastsKill(tab);
    await tab.press("Resign");
    await tab.press("White resigns");
    await tab.press("Swap colours");
    await tab.sees("#player-top .clock", "10:00");
  },
);

async function outlastsKill(tab) {
  const paused = await tab.page.textContent("#player-top .clock");
  if (!Suite.IS_SITE) await tab.program.kill().then(() => tab.program.start());
  await tab.reload();
  await tab.sees("#player-top .clock.paused", paused);
  await tab.press("Resume");
  await tab.sees("#player-top .clock.running", /9:\d\d/);
}

test("a custom clock is checked, and its flag falls by itself", Suite.BOTH_HOSTS, async (t) => {
  const tab = await Suite.setUp(t, ["fission"]);
  await tab.choose("A friend");
  await tab.choose("Custom");
  await tab.page.fill("#clock-minutes", "");
  await tab.press("Start the game");
  await tab.sees("#new-error", "minutes must be a number");
  await tab.page.fill("#clock-minutes", "0.02");
  await tab.press("Start the game");
  await tab.sees("#player-top .clock", "0:01.2");
  await tab.playAnyMove();
  await tab.sees("#status", /Red wins\s*Time forfeit/);
  await tab.sees("#player-top .clock.low", "0:00");
});

test("a clock of so many seconds a move is chosen, and offered again", async (t) => {
  const tab = await Suite.setUp(t, ["checkers"]);
  for (const choice of ["A friend", "Per move"]) await tab.choose(choice);
  await tab.page.fill("#clock-each", "600");
  await tab.press("Start the game");
  await tab.play("c3 d4");
  await tab.sees("#player-top .clock.running", /9:\d\d/);
  await tab.play("f6 g5");
  await tab.sees("#player-top .clock", "10:00");
  await tab.newGame();
  await tab.sees("#new-clock-line", "600 seconds a move");
});

test("analysis shows the times of an export, and downloads it without them", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.paste("1. 32-28 {[%clock w0:04:57 B0:05:00]} 19-23 {[%clock W0:04:57 b0:04:41]} *");
  await tab.sees("#moves .move.reply", "4:41");
  await tab.press("End");
  await tab.sees("#player-bottom .clock", "4:57");
  await tab.sees("#player-top .clock", "4:41");
  await tab.press("Back");
  await tab.sees("#player-top .clock", "5:00");
  const { text } = await tab.downloadFromMenu("Download without times");
  assert.match(text, /1\. 32-28 19-23 \*/);
});
