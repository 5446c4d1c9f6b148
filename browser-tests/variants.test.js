import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";

after(() => Suite.close());

test("each rule set has its picture, the common ones first, and only its own sizes", async (t) => {
  const tab = await Suite.setUp(t, ["checkers"]);
  await tab.reads("#new-rules > :nth-child(-n + 4) strong", [
    "Casual",
    "English",
    "International",
    "Russian",
  ]);
  await tab.page.locator("#new-rules svg > .dark").nth(14).waitFor({ state: "attached" });
  await tab.choose("12 × 12");
  await tab.choose(/^Frisian/);
  await tab.sees("#new-size", /^10 × 10$/);
  await tab.sees("#new-summary", "along rows and columns");
  await tab.lacks("#house-field");
  await tab.audit("a variant on the new-game screen");
});

test("house rules are chosen, played, kept and offered again", async (t) => {
  const tab = await Suite.setUp(t, ["checkers"]);
  const [forced, most] = ["A capture must be made", "The most pieces must"];
  await tab.page.getByLabel(most).check();
  assert.ok(await tab.page.getByLabel(forced).isChecked());
  await tab.choose("A friend");
  await tab.press("Start the game");
  await tab.sees("#title", "house rules");
  await tab.play("c3 d4", "b6 c5");
  await tab.reload();
  await tab.sees("#title", "casual with house rules");
  await tab.type("a3 b4");
  await tab.sees("body", /you must capture/i);
  await tab.newGame();
  assert.ok(await tab.page.getByLabel(most).isChecked());
  await tab.page.getByLabel(forced).uncheck();
  assert.ok(!(await tab.page.getByLabel(most).isChecked()));
});

test("a mix that makes no sense is refused with the reason", async (t) => {
  const tab = await Suite.setUp(t, ["checkers"]);
  await tab.choose(/^Antidraughts/);
  await tab.page.getByLabel("A capture must be made").uncheck();
  await tab.sees("#new-error", "no game would end");
});

test("a Turkish king may land where its first victim stood", async (t) => {
  const position = "W:WKc1:Bc3,e5,f4,d3,Kh8,Kh7";
  const tab = await Suite.start(t, ["checkers", "--rules", "turkish", "--position", position]);
  await tab.play("c1 c5 f5 f3 c3");
  await tab.holds("c3", "White king");
  await tab.press("Rules");
  await tab.sees("#pictures", "A chain of jumps");
  await tab.counts("#pictures .piece.doomed", 7);
});

test("the computer answers in each variant", Suite.BOTH_HOSTS, async (t) => {
  const tab = await Suite.setUp(t, ["checkers"]);
  for (const rules of ["Frisian", "Frysk", "Antidraughts", "Breakthrough", "Turkish"]) {
    await tab.choose(new RegExp(`^${rules}`));
    await tab.press("Start the game");
    await tab.sees("#title", rules.toLowerCase());
    await tab.playAnyMove();
    await tab.page.locator("#moves .reply").waitFor();
    await tab.newGame();
  }
});

test("an english game can start from the ballot", async (t) => {
  const tab = await Suite.setUp(t, ["checkers"]);
  await tab.choose(/^English/);
  await tab.choose("A friend");
  await tab.page.getByLabel("Draw lots").check();
  await tab.press("Start the game");
  await tab.counts("#moves .move", 3);
});
