import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";
import { Tab } from "./support/tab.js";
import { becomes } from "./support/until.js";

after(() => Suite.close());

async function study(t, device) {
  const tab = await Suite.start(t, ["checkers", "--rules", "international"], device);
  await tab.paste("1. 32-28 19-23 *");
  await tab.lists(["32-28", "19-23"]);
  await tab.page.click("#forward");
  await tab.holds("28", "White man");
  return tab;
}

async function rightDrag(tab, from, to, ...keys) {
  await tab.pointAt(from);
  for (const key of keys) await tab.page.keyboard.down(key);
  await tab.page.mouse.down({ button: "right" });
  await tab.pointAt(to);
  await tab.page.mouse.up({ button: "right" });
  for (const key of keys) await tab.page.keyboard.up(key);
}

/** Waits until the board has these shapes, each an ink and "ring" or "arrow", in sorted order. */
function hasDrawn(tab, shapes) {
  const namesOf = (all) =>
    all.map((it) => `${it.classList[1]} ${it.querySelector("circle") ? "ring" : "arrow"}`).sort();
  return becomes(() => tab.page.locator(".drawn .arrow:not(.wet)").evaluateAll(namesOf), shapes);
}

test("the right button draws in four colours, and the same again erases", async (t) => {
  const tab = await study(t);
  await rightDrag(tab, "19", "23");
  await rightDrag(tab, "28", "28", "Shift");
  await rightDrag(tab, "17", "21", "Alt");
  await rightDrag(tab, "1", "1", "Shift", "Alt");
  await hasDrawn(tab, ["blue arrow", "green arrow", "red ring", "yellow ring"]);
  await rightDrag(tab, "19", "23");
  await tab.click("20");
  await rightDrag(tab, "24", "24");
  await tab.marks("selected", []);
  await hasDrawn(tab, ["blue arrow", "red ring", "yellow ring"]);
  const { text } = await tab.downloadFromMenu("#download");
  assert.match(text, /32-28 {\[%csl R28,Y01\] \[%cal B1721\]}/);
  await tab.keys("ArrowRight");
  await hasDrawn(tab, []);
});

test("what is drawn during play is not kept", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await rightDrag(tab, "c3", "d4");
  await hasDrawn(tab, ["green arrow"]);
  await tab.play("c3 d4");
  await hasDrawn(tab, []);
  assert.doesNotMatch((await tab.downloadFromMenu("#download")).text, /%cal/);
});

test("a finger draws on a small phone, with the board and its tools in view", async (t) => {
  const tab = await study(t, Tab.touchScreen(375, 553));
  await tab.press("Arrows");
  await tab.choose("Red");
  await tab.tap("19", "23", "28", "28");
  await hasDrawn(tab, ["red arrow", "red ring"]);
  await tab.hasInView("#board .board-frame", "#pen");
  await tab.audit("drawing");
  await tab.press("Erase all");
  await hasDrawn(tab, []);
  await tab.page.tap("#pen-undo");
  await hasDrawn(tab, ["red arrow", "red ring"]);
  await tab.press("Done");
  await tab.tap("19", "23");
  await tab.holds("23", "Black man");
});

test("the keys alone annotate a game, and its link and its handout have it all", async (t) => {
  const tab = await study(t);
  await tab.keys("d", "b", "Enter", "ArrowUp", "ArrowRight", "Enter", "d");
  await tab.sees("#spoken", "Arrows: 46 to 41 in green.");
  for (const step of [marks, comments, names]) await step(tab);
  const { text } = await tab.downloadFromMenu("#handout");
  assert.match(text, /<h2>Ann &quot;A&quot; – Black.*class="green".*After 1.32-28!\? ±.*>Two</s);
  await tab.menu("#show-links");
  await becomes(async () => (await tab.page.inputValue("#link-game")).includes("#pdn="), true);
  const other = await Suite.start(t, ["checkers", "8"]);
  await other.paste(await tab.page.inputValue("#link-game"));
  await other.reads("#moves .comment", ["One)", "Two"]);
  assert.equal((await other.downloadFromMenu("#handout")).text, text);
});

async function marks(tab) {
  await tab.keys("k");
  await tab.tabTo("#signs-diagram");
  await tab.keys("Space");
  for (const name of ["! Good", "!? Interesting", "± White is better"])
    await tab.page.getByRole("button", { name, exact: true }).press("Enter");
  await tab.reads("#signs [aria-pressed=true] strong", ["!?", "±"]);
  await tab.audit("signs");
  await tab.keys("Escape");
  await tab.lists(["32-28!? ±", "19-23"]);
}

async function comments(tab) {
  await tab.keys("c");
  await tab.page.keyboard.type("One}\nTwo");
  await tab.keys("Control+Enter");
  await tab.reads("#moves .comment", ["One)", "Two"]);
}

async function names(tab) {
  await tab.menu("Players and event");
  await tab.page.locator("#details-first:focus").fill('Ann "A"');
  await tab.page.fill("#details-date", "1/2/2024");
  await tab.keys("Enter");
  await tab.sees("#details-error", "give the year first");
  await tab.audit("details");
  await tab.page.fill("#details-date", "2024-2-1");
  await tab.keys("Enter");
  await tab.sees("#moves .about", "2024.02.01");
}
