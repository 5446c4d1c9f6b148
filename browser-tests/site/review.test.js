import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Program } from "../support/program.js";
import { Suite } from "../support/suite.js";

after(() => Suite.close());

// The server's review is held equal to the command's by the tests of the programs.
test("the site gives a game the same review as the program, the first time too", async (t) => {
  const program = await new Program(["checkers"]).start();
  t.after(() => program.dispose());
  const site = await Suite.serve(t, ["checkers"]);
  const [own, programs] = await Promise.all([site, program].map(reviewedMoves));
  assert.match(own, /The game turned on/);
  assert.equal(own, programs);
});

async function reviewedMoves(host) {
  await host.text("api/open", '[GameType "20"] 1. 33-28 18-22 2. 39-33 22-27 *');
  await host.act({ do: "review", effort: "quick" });
  await host.reaches((state) => state.review?.running === false);
  const record = await host.text("api/record");
  return record.slice(record.indexOf("1. 33-28"));
}
