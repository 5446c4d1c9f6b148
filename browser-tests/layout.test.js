import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";
import { Tab } from "./support/tab.js";

after(() => Suite.close());

for (const [command, width, height] of [
  [["checkers", "8"], 844, 390],
  [["checkers", "8"], 667, 375],
  [["checkers", "8"], 390, 844],
  [["fission", "40", "40"], 1280, 800],
  [["fission", "40", "40"], 390, 844],
  [["fission", "40", "40"], 667, 375],
]) {
  test(`every answer is in view for ${command.join(" ")} at ${width}x${height}`, async (t) => {
    const against = [...command, "--level", "1"];
    const tab = await Suite.start(t, against, Tab.touchScreen(width, height));
    // The board is scrolled to its middle as this appears.
    if (command[0] === "fission") await tab.sees(".cramped", "scroll");
    const illegal = command[0] === "checkers" ? ["c3", "c5"] : ["t21", "u21"];
    await checkAnswer(tab, () => tab.drag(...illegal), "#toast", /\w/);
    await checkAnswer(tab, () => tab.press("Hint"), "#detail", /\d/);
    await checkAnswer(tab, () => tab.press("Offer draw"), "#detail", /declines/);
    await tab.press("Resign");
    await checkAnswer(tab, () => tab.press("Red resigns"), "#detail", /resigns/);
  });
}

async function checkAnswer(tab, ask, selector, answer) {
  await ask();
  await tab.sees(selector, answer);
  await hasBesideBoard(tab, selector, ".pane.main :is(#swap, #hint):visible >> nth=0");
}

for (const [short, long] of [
  [375, 553],
  [360, 640],
  [390, 720],
]) {
  for (const [width, height] of [
    [short, long],
    [long, short],
  ]) {
    test(`the board, the prompt and the next step are in view at ${width}x${height}`, async (t) => {
      const options = { ...Tab.touchScreen(width, height), reducedMotion: "reduce" };
      const tab = await Suite.start(t, ["checkers"], options);
      await tab.hasInView("#home-play", "#home-learn", "#home-puzzles");
      for (const step of [setsUp, playsAChain, reviews, failsAPuzzle]) await step(tab);
    });
  }
}

function hasBesideBoard(tab, ...targets) {
  return tab.hasInView("#board .board-frame", "#headline", ...targets);
}

async function setsUp(tab) {
  await tab.press("Change");
  await tab.hasInView("#new-opponent", "#new-level", "#start");
  await tab.unfold();
  for (const choice of ["A friend", "10+5"]) await tab.choose(choice);
  await tab.page.fill("#name-0", "W".repeat(60));
  await tab.page.fill("#new-position", "B:Wb2,d4,f6:Ba1");
  await tab.press("Start the game");
}

async function playsAChain(tab) {
  await tab.tap("a1", "a3");
  await hasBesideBoard(tab, "#toast:not(:empty)", "#player-top .clock", "#player-bottom .clock");
  await tab.tap("a1", "c3");
  await hasBesideBoard(tab, "#end-move", "#cancel-move");
  await tab.press("End the move here");
  await tab.sees("#headline", "White to move");
  await hasBesideBoard(tab, "#hint");
  await tab.press("Resign");
  await tab.hasInView("#confirm-choices > :first-child");
  await tab.keys("Escape");
  await tab.tap("d4", "b2");
  await tab.sees("#headline", "White wins");
  await hasBesideBoard(tab, "#detail", "#swap", "#see-review");
}

async function reviews(tab) {
  await tab.page.tap("#see-review");
  await tab.sees("#detail", "Red made 1 blunder");
  await hasBesideBoard(tab, "#detail", "#mistake");
  await tab.press("Next mistake");
  await tab.sees("#detail", "Better is");
  await hasBesideBoard(tab, "#detail", "#mistake", "#back");
}

async function failsAPuzzle(tab) {
  await tab.press("Home");
  await tab.page.tap("#home-daily");
  await tab.sees("#headline", "Your move");
  await hasBesideBoard(tab, "#exercise-task", "#exercise-hint", "#exercise-solution");
  await tab.press("Solution");
  await tab.press("Look anyway");
  await hasBesideBoard(tab, "#exercise-more", "#detail");
}

test("a reviewed game shows eight rows of moves at 1366x650", async (t) => {
  const command = ["checkers", "--rules", "english"];
  const tab = await Suite.start(t, command, { viewport: { width: 1366, height: 650 } });
  await tab.paste(`[GameType "21"] 11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 9-14 28-24 10-15 19x10
    6x15 26-23 15-19 24x15 5-9 13x6 1x26 31x15 11x18 25-22 18x25 29x22 *`);
  await tab.press("Review");
  await tab.sees("#summary", "Blunders");
  const rows = await tab.page.locator("#moves .count").all();
  await tab.hasInView("#board", "#graph", "#summary", "#engine", ...rows.slice(0, 8));
});

test("a hint on a large board is scrolled into sight", async (t) => {
  const rows = ["R39", ...Array(37).fill("40"), "B39", "B39"];
  const tab = await Suite.start(t, ["fission", "--position", `${rows.join("/")} r`], Tab.PHONE);
  await tab.sees(".cramped", "scroll");
  await tab.press("Hint");
  await tab.sees("#detail", "a40");
  await tab.hasInView(tab.square("a40"));
});

for (const [command, colorScheme, expected] of [
  [
    ["checkers", "--rules", "canadian"],
    "light",
    Array.from({ length: 72 }, (_, at) => `${at + 1}`),
  ],
  [["checkers", "8"], "dark", [..."87654321abcdefgh"]],
  [["fission", "6", "4"], "light", [..."4321abcdef"]],
]) {
  test(`the squares' names can be read on a phone, for ${command.join(" ")}`, async (t) => {
    const tab = await Suite.start(t, command, { ...Tab.touchScreen(667, 375), colorScheme });
    const signs = await tab.page.locator("#board i").evaluateAll(describeSigns);
    assert.deepEqual(
      signs.map(({ text }) => text),
      expected,
    );
    for (const sign of signs) {
      const contrast = (luminance(sign.ink) + 0.05) / (luminance(sign.paper) + 0.05);
      assert.ok(sign.size >= 10 && contrast >= 4.5 && sign.isOnTop, JSON.stringify(sign));
    }
  });
}

/** Runs in the page. */
function describeSigns(signs) {
  document.querySelector("#board .pieces").style.pointerEvents = "auto";
  return signs.map((sign) => {
    const { x, y, width, height } = sign.getBoundingClientRect();
    const { color, fontSize } = getComputedStyle(sign);
    return {
      text: sign.dataset.text,
      size: Number.parseFloat(fontSize),
      ink: color,
      paper: getComputedStyle(sign.parentElement).backgroundColor,
      isOnTop: document.elementFromPoint(x + width * 0.8, y + height * 0.8) === sign,
    };
  });
}

/** The relative luminance, as WCAG defines it, of a colour such as `rgb(1, 2, 3)`. */
function luminance(colour) {
  const linear = (share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = colour.match(/\d+/g).map((part) => linear(part / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
