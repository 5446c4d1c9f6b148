import { after, test } from "node:test";
import { Suite } from "./support/suite.js";
import { Tab } from "./support/tab.js";

after(() => Suite.close());

test("either of two people may resign, whoever is to move", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.press("Resign");
  await tab.press("White resigns");
  await tab.sees("#status", /Red wins\s*White resigns/);
  await tab.press("Undo");
  await tab.press("Resign");
  await tab.press("Red resigns");
  await tab.sees("#status", /White wins\s*Red resigns/);
});

test("an offer of a draw outlasts the offerer's move, and leaves the board free", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.press("Offer draw");
  await tab.press("Red offers a draw");
  await tab.sees("#detail", "Red offers a draw");
  await tab.play("c3 d4");
  await tab.sees("#status", /White to move\s*Red offers a draw/);
  await tab.play("f6 g5");
  await tab.lacks("#accept");
  await tab.press("Offer draw");
  await tab.press("White offers a draw");
  await tab.press("Accept the draw");
  await tab.sees("#detail", "The players agree to a draw");
});

test("rematches exchange the colours or change the level, and keep the score", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8", "--level", "2"], Tab.touchScreen(667, 375));
  await resign(tab, "Red");
  await tab.press("Easier");
  await tab.sees("#player-top", /White\s*Computer, level 1/);
  await tab.sees("#series", "You 0, Computer 1");
  await resign(tab, "Red");
  await tab.lacks("#easier");
  await tab.press("Rematch as White");
  await tab.sees("#player-top", /Red\s*Computer, level 1/);
  await resign(tab, "White");
  await tab.sees("#series", "You 0, Computer 3");
  await tab.hasInView("#headline", "#swap", "#see-review", "#harder");
  await tab.press("Harder");
  await tab.sees("#player-top", /Red\s*Computer, level 2/);
});

async function resign(tab, side) {
  await tab.sees("#headline", "Your move");
  await tab.press("Resign");
  await tab.press(`${side} resigns`);
  await tab.sees("#detail", `${side} resigns`);
}
