import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Suite } from "../support/suite.js";
import { Visit } from "./visit.js";

after(() => Suite.close());

for (const [trouble, answer, cause] of [
  ["is cut off", (route) => route.abort(), "did not download."],
  ["comes damaged", (route) => route.fulfill({ body: "Sign in" }), "did not download whole."],
]) {
  test(`a network that ${trouble} is named, gone without, and used once it comes`, async (t) => {
    const { tab, context } = await startWith(t, answer);
    await tab.play("c3 d4");
    await tab.sees("#site-alert", `weaker for now, because its network ${cause}`);
    await tab.page.locator("#moves .move").nth(1).waitFor();
    await context.unrouteAll();
    await tab.playAnyMove();
    await tab.lacks("#site-alert");
    await usesNetwork(tab);
  });
}

test("the computer does not wait for ever for a network that hangs", async (t) => {
  const held = [];
  const { tab } = await startWith(t, (route) => held.push(route));
  await tab.play("c3 d4");
  await tab.sees("#site-alert", "its network is slow to download");
  await tab.page.locator("#moves .move").nth(1).waitFor();
  assert.equal(held.length, 1);
  await held[0].continue();
  await tab.lacks("#site-alert");
  await usesNetwork(tab);
});

/** A game against the computer, where each request for a network gets `answer`. */
async function startWith(test, answer) {
  const visit = await Visit.begin(test, "", { serviceWorkers: "block" });
  await visit.context.route("**/network-*", answer);
  const tab = await (await visit.open()).newGame();
  await tab.choose("Level 4");
  await tab.press("Start the game");
  return { tab, context: visit.context };
}

async function usesNetwork(tab) {
  await tab.page.click("#mode-analysis");
  await tab.sees("#depth", /\d/);
  await tab.page.waitForFunction(() => window.wiretap.log.some(({ job }) => job?.network));
}
