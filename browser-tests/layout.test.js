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
  await tab.hasInView(selector, "#headline", "#board .board-frame", "#play-tools");
}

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
