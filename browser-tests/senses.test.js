/** Sounds, looks, and a move that is chosen before its turn. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { meet, turn } from "./support/club.js";
import { Suite } from "./support/suite.js";
import { becomes } from "./support/until.js";

after(() => Suite.close());

/** Runs in the page, and notes the pitch of each note as it starts. */
function listen() {
  const { setValueAtTime } = AudioParam.prototype;
  window.heard = [];
  AudioParam.prototype.setValueAtTime = function (value, time) {
    if (value > 1) window.heard.push(value);
    return setValueAtTime.call(this, value, time);
  };
}

async function listening(t, command) {
  return Suite.join(t, await Suite.serve(t, command), {}, `(${listen})();`);
}

/** Waits until these notes, and no others, have been heard since the last call. */
async function hears(tab, ...notes) {
  await becomes(() => tab.page.evaluate(() => window.heard), notes);
  await tab.page.evaluate(() => (window.heard = []));
}

test("a move, a crowning, a capture and a win each have a sound, until it is muted", async (t) => {
  const tab = await listening(t, ["checkers", "8", "--position", "B:Wb8:Be7,a1"]);
  await tab.play("e7 d8");
  await hears(tab, 420, 784, 988, 1319);
  await tab.play("b8 c7", "d8 b6");
  await hears(tab, 420, 760, 380, 523, 659, 784, 1047);
  await tab.menu("Sound");
  await tab.reload();
  await tab.press("Undo");
  await tab.holds("c7", "White man");
  await tab.play("d8 b6");
  await tab.sees("#headline", "Red wins");
  await hears(tab);
});

test("a blast and low time have theirs", async (t) => {
  const blast = await listening(t, ["fission", "--position", "R2BB1/2B3/6/R4B r"]);
  await blast.play("a4 c4");
  await hears(blast, 2400);
  const short = await listening(t, ["checkers", "8", "--clock", "3s"]);
  await short.play("c3 d4");
  await short.sees("#detail", "Time forfeit");
  assert.ok((await short.page.evaluate(() => window.heard)).includes(1175));
});

test("each board and set of pieces looks different, and the choice is kept", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.menu("Board and pieces");
  await tab.counts("#looks .sample", 7);
  const samples = await tab.page.locator("#looks .sample").all();
  const pictures = new Set();
  for (const sample of samples) pictures.add((await sample.screenshot()).toString("base64"));
  assert.ok(pictures.size >= 6);
  for (const choice of ["Ocean", "Faces"]) await tab.choose(choice);
  await tab.keys("Escape");
  await tab.reload();
  const paint = (square) => getComputedStyle(square).backgroundColor;
  await becomes(() => tab.square("a1").evaluate(paint), "rgb(74, 115, 151)");
  await tab.page.locator("#board .smile").first().waitFor();
});

test("a move is chosen while the opponent thinks, and dropped if illegal", async (t) => {
  const { host, guest } = await meet(t, ["checkers", "8", "--clock", "300/move"]);
  await turn(host, "c3 d4", guest);
  await host.drag("g3", "h4");
  await host.marks("queued", ["g3", "h4"]);
  await guest.tap("b6", "a5");
  await guest.lists(["c3-d4", "b6-a5", "g3-h4"]);
  await host.sees("#player-bottom .clock", "5:00");
  await host.click("h4", "g5");
  await host.marks("queued", ["g5", "h4"]);
  await guest.tap("f6", "g5");
  await host.sees("#headline", "Your move");
  await host.marks("queued", []);
  await host.lists(["c3-d4", "b6-a5", "g3-h4", "f6-g5"]);
});
