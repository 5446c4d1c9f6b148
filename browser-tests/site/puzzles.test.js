import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Suite } from "../support/suite.js";
import { Visit } from "./visit.js";

after(() => Suite.close());

test("a pack is downloaded only when it is wanted, and again after a failure", async (t) => {
  const visit = await Visit.begin(t, "", { serviceWorkers: "block" });
  const asked = [];
  await visit.context.route("**/puzzles-*", (route) =>
    asked.push(route.request().url()) > 1 ? route.continue() : route.fulfill({ body: "Sign in" }),
  );
  const tab = await visit.playing("c3 d4");
  await tab.menu("#show-train");
  await tab.page.selectOption("#train-rules", "Checkers turkish");
  assert.deepEqual(asked, []);
  await tab.page.click("#train-puzzles");
  await tab.sees("#train-error", "The puzzles did not download.");
  await tab.page.click("#train-puzzles");
  await tab.sees("#exercise-title", "Puzzle, rated about");
  assert.deepEqual(
    asked.map((url) => url.includes("puzzles-turkish-")),
    [true, true],
  );
});
