import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";
import { Tab } from "./support/tab.js";

after(() => Suite.close());

/** Starts a course from the Train dialog. */
async function train(tab, course) {
  await tab.menu("#show-train");
  await tab.page.click(`#train-${course}`);
  await tab.sees("#headline", "Your move");
}

/** The solver's moves in the english puzzle on the board, and a wrong first move, from the data. */
async function answers(tab) {
  const pieces = await tab.page
    .locator("#board [role=gridcell]")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const data = readFileSync(new URL("../crates/puzzles/data/english.txt", import.meta.url), "utf8");
  const lines = data.split("\n").map((line) => line.split(" "));
  const [, , , ...moves] = lines.find(([, , position]) => isOnBoard(position, pieces));
  return moves.filter((_, ply) => ply % 2 === 0);
}

/** Whether each piece of `position` is among the `labels` of the squares. The top left is 32. */
function isOnBoard(position, labels) {
  const names = { r: "Red man", R: "Red king", w: "White man", W: "White king" };
  const letters = [...position.slice(2).replace(/\d+/g, (count) => ".".repeat(count))];
  const holds = (letter, number) =>
    labels.some((it) => new RegExp(`\\b${number}\\b.*${names[letter] ?? "empty"}`).test(it));
  return letters.every((letter, index) => holds(letter, 32 - index));
}

async function solve(tab, moves) {
  for (const move of moves) {
    await tab.page.locator("#exercise-hint:not([aria-disabled=true])").waitFor();
    await tab.playTyped(move);
  }
  await tab.sees("#headline", "Solved");
}

async function openProblems(tab, text) {
  await tab.menu("#show-train");
  const file = { name: "problems.pdn", mimeType: "text/plain", buffer: Buffer.from(text) };
  await tab.page.locator("#train-file").setInputFiles(file);
}

test(
  "a puzzle is solved, the next is given up, and the rating outlasts both",
  Suite.BOTH_HOSTS,
  async (t) => {
    const tab = await Suite.start(t, ["checkers", "--rules", "english"]);
    await tab.playTyped("11-15");
    await train(tab, "puzzles");
    await solve(tab, await answers(tab));
    await tab.sees("#exercise-standing", "(+");
    await tab.press("Next");
    await tab.sees("#headline", "Your move");
    await tab.press("Solution");
    await tab.sees("#detail", "The theme is");
    await tab.sees("#exercise-standing", "(-");
    const rating = (await tab.page.textContent("#exercise-standing")).split(" (")[0];
    await tab.press("Stop");
    await tab.holds("15", "Red man");
    await train(tab, "puzzles");
    await tab.sees("#exercise-standing", rating);
  },
);

test("a problem is failed, refuted, hinted and solved on a phone", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"], Tab.touchScreen(390, 740));
  const tags = '[Event "<b>Shot</b>"][GameType "21"][Result "1-0"][FEN "B:WK32:BK23,K24"]';
  await openProblems(tab, `${tags} 1. 24-19 1-0`);
  await tab.sees("#exercise-title", "Problem 1: <b>Shot</b>");
  await tab.sees("#headline", "Your move");
  await tab.tap("23", "27");
  await tab.sees("#detail", "23-27 throws away the win");
  await tab.hasInView("#board", "#detail", "#exercise-again");
  await tab.audit("a failed exercise");
  await tab.press("Try again");
  await tab.holds("23", "Red king");
  await tab.press("Hint");
  await tab.page.locator(".arrow.hint circle").waitFor();
  await tab.tap("24", "19");
  await tab.press("Next");
  await tab.sees("#exercise-note", "last problem");
});

test("a file's problem is picked by its number", async (t) => {
  const tab = await Suite.start(t, ["checkers", "--rules", "english"]);
  const problem = (fen) => `[GameType "21"][Result "1-0"][FEN "${fen}"] 1-0\n`;
  await openProblems(tab, ["B:W15:B10", "B:W16:B11", "B:W14:B9"].map(problem).join(""));
  await tab.page.getByLabel("Problem, from 1 to 3").fill("3");
  await tab.press("Go");
  await tab.sees("#exercise-title", "Problem 3");
  await tab.holds("14", "White man");
});

test("a mistake is drilled after a review", Suite.BOTH_HOSTS, async (t) => {
  const tab = await Suite.start(t, ["checkers", "--rules", "english"]);
  await tab.playTyped("11-15", "23-19", "15-18", "22x15");
  await tab.press("Analysis");
  await tab.page.click("#start-review");
  await tab.press("Learn from your mistakes");
  await tab.sees("#exercise-task", "Red played 15-18 here");
  await tab.sees("#headline", "Your move");
  await tab.click("8", "11");
  await tab.sees("#headline", "Solved");
  await tab.press("Stop");
  await tab.sees("#moves", "15-18");
});

test("an ending is set, and an empty library says what to do", async (t) => {
  const tab = await Suite.start(t, ["checkers", "--rules", "english"]);
  await tab.menu("#show-train");
  await tab.press("Your mistakes");
  await tab.sees("#train-error", "play one");
  await tab.audit("the Train dialog");
  await tab.page.selectOption("#train-ending", "2");
  await tab.press("Endings");
  await tab.sees("#exercise-title", "Ending 2 of 14: win with a king and a man against a king");
  await tab.counts("#board .piece", 3);
});

test(
  "a repertoire is drilled on a small phone, and a game is compared with it",
  Suite.BOTH_HOSTS,
  async (t) => {
    const tab = await Suite.start(t, ["checkers", "--rules", "english"], Tab.touchScreen(375, 553));
    await tab.playTyped("11-15", "24-20");
    await openRepertoire(tab, '[GameType "21"] 1. 11-15 23-19 {<b>Ours</b>} 2. 8-11 22-17 *');
    await tab.sees("#repertoire-games", "You left the repertoire with 1... 24-20");
    await tab.audit("a repertoire");
    await tab.press("Drill these lines");
    await tab.sees("#exercise-standing", "to go: 2");
    await tab.type("22-18");
    await tab.sees("#detail", "The file has 23-19. <b>Ours</b>");
    await tab.press("Try again");
    await tab.playTyped("23-19");
    await tab.holds("11", "Red man");
    await tab.playTyped("22-17");
    await tab.sees("#headline", "this line is done");
    await tab.menu("#show-train");
    await tab.sees("#repertoire-summary", "Positions to know: 2. New or due: 0.");
  },
);

async function openRepertoire(tab, text) {
  await tab.menu("#show-train");
  await tab.page.click("#repertoire summary");
  const file = { name: "lines.pdn", mimeType: "text/plain", buffer: Buffer.from(text) };
  await tab.page.locator("#repertoire-file").setInputFiles(file);
  await tab.page.selectOption("#repertoire-side", "White");
}

test("puzzles of a theme are printed and solved", async (t) => {
  const tab = await Suite.start(t, ["checkers", "--rules", "english"], Tab.touchScreen(375, 553));
  await tab.menu("#show-train");
  await tab.page.click("#choice summary");
  await tab.page.selectOption("#choice-theme", "king shot");
  await tab.page.fill("#choice-least", "860");
  await tab.page.fill("#choice-most", "860");
  await tab.page.fill("#choice-count", "3");
  const download = tab.page.waitForEvent("download");
  await tab.press("Make a sheet to print");
  const sheet = readFileSync(await (await download).path(), "utf8");
  assert.equal(sheet.match(/Rated about 860/g).length, 3);
  await tab.audit("a choice of puzzles");
  await tab.press("Solve these");
  await tab.sees("#exercise-title", "about 860");
  await tab.press("Solution");
  await tab.sees("#detail", "king shot");
});
