import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";
import { until } from "./support/until.js";

after(() => Suite.close());

/** A page on a won game, with a variation that has one of its own. */
async function withVariations(t) {
  const tab = await Suite.start(t, ["checkers", "8"]);
  const moves = "1. 32-28 19-23 (1... 17-21 2. 31-26 (2. 37-32) 11-17) 2. 28x19 14x23";
  await tab.paste(`[GameType "20"]\n[Result "2-0"]\n${moves} 2-0`);
  await tab.sees("#moves", "37-32");
  return tab;
}

async function visit(tab, move) {
  await tab.page.locator("#moves .move", { hasText: move }).click();
  await tab.sees("#moves [aria-current]", move);
}

test("a whole variation becomes the main line, and that is undone", async (t) => {
  const tab = await withVariations(t);
  await visit(tab, "17-21");
  await tab.press("Make main line");
  await tab.sees(".variation", "19-23");
  await tab.lists(["32-28", "17-21", "31-26", "11-17"]);
  assert.match((await tab.downloadFromMenu("#download")).text, /Result "2-0"/);
  await tab.press("Undo change");
  await tab.sees(".variation", "17-21");
  await tab.lists(["32-28", "19-23", "28x19", "14x23"]);
});

test("a double click on Delete variation deletes one, which can be undone", async (t) => {
  const tab = await withVariations(t);
  await visit(tab, "37-32");
  await tab.page.locator("#prune").dblclick({ delay: 200 });
  await tab.lacks(".variation .variation");
  await tab.menu("Flip the board");
  await tab.sees("#player-top", "White");
  assert.match(await tab.page.innerText(".variation"), /17-21/);
  await tab.press("Undo change");
  await tab.sees(".variation .variation", "37-32");
});

test("a comment is written, changed and deleted, at the start too", async (t) => {
  const tab = await withVariations(t);
  await comment(tab, "", "A <i>club</i> game");
  await tab.sees("#moves .comment", "A <i>club</i> game");
  await visit(tab, "19-23");
  await comment(tab, "", "An exchange");
  await tab.sees("#moves .reply + .comment", "An exchange");
  await comment(tab, "An exchange", "");
  await tab.lacks("#moves .reply + .comment");
  await tab.press("Undo change");
  await tab.sees("#moves .reply + .comment", "An exchange");
});

async function comment(tab, before, after) {
  await tab.press("Comment");
  assert.equal(await tab.page.inputValue("#comment-text"), before);
  await tab.page.fill("#comment-text", after);
  await tab.press("Save the comment");
}

test("any position becomes a new game against the computer", async (t) => {
  const tab = await withVariations(t);
  await visit(tab, "17-21");
  await tab.press("Play from here");
  await tab.choose("Black");
  await tab.choose("Level 2");
  await tab.press("Play the computer");
  await tab.sees("#player-top", /White\s*Computer, level 2/);
  await tab.sees("#headline", "Your move");
  await tab.holds("21", "Black man");
});

test("the game itself goes on from a variation", async (t) => {
  const tab = await withVariations(t);
  await visit(tab, "17-21");
  await tab.press("Play from here");
  await tab.press("Go on in this game");
  await tab.sees("#mode-play[aria-pressed=true]", "Play");
  await tab.play("34 30");
  await tab.lists(["32-28", "17-21", "34-30"]);
});

test("Next mistake reviews the game, and the download has it", Suite.BOTH_HOSTS, async (t) => {
  const tab = await Suite.start(t, ["checkers", "--rules", "english", "--position", "B:WK23:BK14"]);
  await tab.play("14 18", "23 14");
  await tab.keys("a", "Home");
  await tab.holds("14", "Red king");
  await tab.press("Next mistake");
  await tab.sees("#moves [aria-current]", "14-18??");
  await tab.sees("#summary", "Blunders");
  const { text } = await tab.downloadFromMenu("#download");
  const other = await Suite.start(t, ["checkers", "8"]);
  await other.upload(text);
  await other.sees("#moves .comment", /Blunder. Now 23x14 .* Better is 14-/);
  await other.counts("#graph .marker.blunder", 1);
  await other.counts("#moves .comment", 1);
});

/** A record of `count` times four plies, in which two kings go to and fro. */
function longGame(count) {
  const round = (_, at) => `${2 * at + 1}. a1-b2 h8-g7 ${2 * at + 2}. b2-a1 g7-h8`;
  return Array.from({ length: count }, round).join(" ");
}

test("a move in a long game is sent alone, and redraws only the end of the list", async (t) => {
  const program = await Suite.serve(t, ["checkers", "8", "--position", "B:WKh8:BKa1"]);
  await program.play("a1-b2");
  const record = await program.text("api/record");
  await program.ask("api/open", `${record.match(/^\[.*/gm).join("\n")}\n${longGame(250)} *`);
  await program.act({ do: "analyse", on: false });
  const tab = await Suite.join(t, program);
  const moves = tab.page.locator("#moves .move");
  await moves.evaluateAll((all) => all.forEach((move) => (move.dataset.old = "")));
  const sent = tab.page.waitForResponse(/action/);
  await tab.play("a1 b2");
  assert.equal((await (await sent).json()).tree.length, 2);
  await tab.counts("#moves .move", 1001);
  assert.ok((await tab.page.locator("#moves [data-old]").count()) >= 960);
  await tab.hasInView("#moves [aria-current]");
  await moves.nth(500).click();
  await moves.nth(500).and(tab.page.locator("[aria-current]")).waitFor();
});

test("after any changes, the list is that of a page loaded afresh", async (t) => {
  const tab = await Suite.start(t, ["checkers", "12"]);
  const random = seeded(7);
  let state = await tab.program.ask("api/state");
  for (let step = 0; step < 240; step++) {
    const action = anyAction(state, random, step < 50);
    state = await tab.program.act(action).catch(() => state);
  }
  await tab.program.act({ do: "comment", serial: state.serial, node: state.node, text: "The end" });
  const fresh = await Suite.join(t, tab.program);
  await Promise.all([tab, fresh].map((it) => it.sees("#moves", "The end")));
  assert.match(await markup(tab), /variation/);
  await until(async () => assert.equal(await markup(tab), await markup(fresh)));
});

function markup(tab) {
  const serialized = (list) => new XMLSerializer().serializeToString(list);
  return tab.page.locator("#moves").evaluate(serialized);
}

/** Returns a function that picks one of a list, the same each time that the test runs. */
function seeded(seed) {
  return (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
}

function anyAction({ serial, node, moves, tree, analysing }, random, onlyMoves) {
  const move = { do: "move", serial, node, path: random(moves)?.path };
  if (onlyMoves) return move;
  const others = ["undo", "redo", "prune", "mainline", "revert"].map((name) => ({ do: name }));
  return random([
    ...[move, move, move, move, ...others],
    { do: "go", node: random(tree).id },
    { do: "analyse", on: !analysing || random([true, true, false]) },
    { do: "comment", serial, node, text: random(["", "A note"]) },
  ]);
}

test("variations that branch at every move are all shown, without nesting for ever", async (t) => {
  const program = await Suite.serve(t, ["checkers", "8", "--position", "B:WKg7:BKb2"]);
  const rounds = [
    ["b2-a3", "b2-a1"],
    ["g7-f8", "g7-h8"],
    [null, "a1-b2"],
    [null, "h8-g7"],
  ];
  await program.act({ do: "analyse", on: true });
  for (const [aside, onward] of Array(10).fill(rounds).flat()) {
    if (aside) await program.play(aside).then(() => program.act({ do: "step", to: "back" }));
    await program.play(onward);
  }
  const tab = await Suite.join(t, program);
  await tab.counts(".variation .move", 60);
  await tab.counts(".variation ".repeat(7), 0);
});
