import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";
import { Tab } from "./support/tab.js";

after(() => Suite.close());

async function goHome(tab) {
  await tab.press("Home");
  await tab.isOn("home");
}

test("Play starts level 1, and then the last choices, which nothing else resets", async (t) => {
  const tab = await Suite.start(t, ["checkers"], Tab.PHONE);
  await tab.playFromHome();
  await tab.sees("#player-top", /White\s*Computer, level 1/);
  await tab.newGame();
  for (const choice of ["Level 6", /^Russian/, /^Black/, "10+5"]) await tab.choose(choice);
  await tab.press("Start the game");
  await tab.paste("1. 32-28 *");
  await tab.sees("#title", "international");
  await goHome(tab);
  await tab.reload();
  await tab.sees("#home-play", /Level 6.*russian.*10\+5/);
  await tab.playFromHome();
  await tab.sees("#player-top", /White\s*Computer, level 6.*\d:\d\d/);
});

test("someone who returns finds their game, with its clock stopped", async (t) => {
  const tab = await Suite.setUp(t, ["checkers"]);
  for (const choice of ["A friend", "10+5"]) await tab.choose(choice);
  await tab.page.fill("#name-0", "Ada");
  await tab.press("Start the game");
  await tab.play("c3 d4");
  await goHome(tab);
  await tab.program.reaches((state) => state.clock.paused);
  await tab.page.click("#home-learn");
  await tab.isOn("game");
  const later = await Suite.join(t, tab.program);
  await later.page.locator("#home-go-on", { hasText: "Ada" }).click();
  await later.holds("d4", "Red man");
  await later.sees("#headline", "Paused");
});

test("Back closes a dialog, and then goes to the screen before", async (t) => {
  const tab = await (await Suite.start(t, ["checkers"])).playFromHome();
  await tab.menu("My games");
  await tab.sees("#library-count", "0 games");
  await tab.page.goBack();
  await tab.lacks("dialog[open]");
  await tab.menu("Editor");
  await tab.press("Clear the board");
  await tab.page.goBack();
  await tab.press("Rules");
  await tab.press("Close");
  await tab.page.goBack();
  await tab.isOn("home");
  await tab.page.goForward();
  await tab.isOn("game");
});

test("arguments go straight to their game, until another is played", async (t) => {
  const program = await Suite.serve(t, ["checkers", "--rules", "english"]);
  await (await Suite.visit(t, program.url)).isOn("game");
  await program.act({ do: "new", setup: { game: "Fission" } });
  await (await Suite.visit(t, program.url)).isOn("home");
});

test("a win is celebrated, and climbs the ladder", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8", "--position", "B:Wd4:Bc3", "--level", "1"]);
  const scraps = await tab.countAnimations(".confetti");
  await tab.play("c3 e5");
  await tab.sees("#headline", "You win!");
  assert.ok((await scraps()) > 0);
  await tab.counts(".confetti", 0);
  await tab.press("Play level 2");
  await tab.sees("#player-top", "level 2");
  await goHome(tab);
  await tab.sees("#home-play", "Level 2");
});

test("the progress has results, and starts any level", async (t) => {
  const tab = await (await Suite.start(t, ["checkers"])).playFromHome();
  await tab.play("c3 d4");
  await tab.press("Resign");
  await tab.press("Red resigns");
  await tab.sees("#headline", "White wins");
  await goHome(tab);
  await tab.sees("#home-next", "Level 1");
  await tab.press("My games");
  await tab.sees("#library-list .verdict", "You lost");
  await tab.keys("Escape");
  await tab.press("Progress");
  await tab.reads("#progress-score dd", ["0", "0", "1", "0"]);
  await tab.press("Level 5, practised");
  await tab.sees("#player-top", "level 5");
  await goHome(tab);
  await tab.sees("#home-play", "Level 1");
});

test("a refused move does not stay in the field into the next game", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.type("c3 c5");
  await tab.sees("#toast", "not diagonal");
  await tab.newGame();
  await tab.press("Start the game");
  await tab.page.waitForFunction(() => document.getElementById("typed").value === "");
});

test("a proxy's own page is not shown as the reason", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  for (const status of [502, 200]) {
    const answer = { status, contentType: "text/html", body: "<h1>Bad gateway</h1>" };
    await tab.page.route(/action/, (route) => route.fulfill(answer));
    await tab.press("Hint");
    await tab.sees("#toast", new RegExp(`^Something between you and Damson .* ${status}`));
  }
});
