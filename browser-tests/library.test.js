import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";
import { becomes } from "./support/until.js";

after(() => Suite.close());

/** A page whose library has an unfinished game of Ada's, and then a finished one of Cy's. */
async function withTwoGames(t) {
  const program = await Suite.serve(t, ["checkers", "8"]);
  await program.act({ do: "new", setup: { game: "Checkers" }, names: ["Ada", "<b>Bo</b>"] });
  await program.play("c3-d4", "f6-e5");
  const setup = { game: "Checkers", rules: "english", position: "B:WK23:BK14" };
  await program.act({ do: "new", setup, names: ["Cy", "Di"] });
  await program.play("14-18", "23x14");
  await program.act({ do: "new", setup: { game: "Fission" } });
  const tab = await Suite.join(t, program);
  await tab.menu("My games");
  await tab.sees("#library-count", "2 games");
  return tab;
}

function tool(tab, player, name) {
  const row = tab.page.getByRole("group", { name: player });
  return row.getByRole("button", { name }).or(row.getByRole("link", { name }));
}

test("My games is filtered, and a game goes on where it stopped", Suite.BOTH_HOSTS, async (t) => {
  const tab = await withTwoGames(t);
  await tab.reads("#library-list strong", ["Cy – Di", "Ada – <b>Bo</b>"]);
  assert.equal(await tool(tab, "Cy", "Go on").count(), 0);
  await tab.page.getByRole("searchbox").fill("ada");
  await tab.sees("#library-count", "1 of 2 games");
  await tab.press("Go on");
  await tab.sees("#player-bottom", "Ada");
  await tab.play("d4 f6");
  await tab.lists(["c3-d4", "f6-e5", "d4xf6"]);
});

test("a kept game is downloaded, opened and reviewed", Suite.BOTH_HOSTS, async (t) => {
  const tab = await withTwoGames(t);
  const { name, text } = await tab.download(tool(tab, "Cy", "Download"));
  assert.match(name, /cy.*di.*\.pdn$/i);
  assert.match(text, /23x14/);
  await tool(tab, "Ada", "Open").click();
  await tab.sees("#mode-analysis[aria-pressed=true]", "Analysis");
  await tab.sees("#moves", "f6-e5");
  await tab.menu("My games");
  await tab.sees("#library-list", "on the board");
  await tool(tab, "Cy", "Review").click();
  await tab.sees("#summary tr", /Red\s*0\s*0\s*1/);
});

test(
  "a deleted game comes back, at once or from the list of deleted games",
  Suite.BOTH_HOSTS,
  async (t) => {
    const tab = await withTwoGames(t);
    await tool(tab, "Cy", "Delete").dblclick({ delay: 150 });
    await tab.sees("#library-count", "1 game");
    await tab.press("Bring it back");
    await tab.sees("#library-count", "2 games");
    await tool(tab, "Ada", "Delete").click();
    await tab.sees("#library-count", "1 game");
    await tab.choose("Deleted");
    await tool(tab, "Ada", "Restore").click();
    await tab.sees("#library-count", "0 games");
    await tab.choose("Kept");
    await tab.sees("#library-count", "2 games");
  },
);

test("My games has pages", async (t) => {
  const program = await Suite.serve(t, ["checkers", "8"]);
  for (let number = 1; number <= 51; number++) {
    await program.act({ do: "new", setup: { game: "Checkers" }, names: [`P${number}`, "Q"] });
    await program.play("c3-d4");
  }
  const tab = await Suite.join(t, program);
  await tab.menu("My games");
  await tab.sees("#library-count", "1 to 50 of 51");
  await tab.press("Next page");
  await tab.sees("#library-count", "51 to 51 of 51");
  await tab.press("Delete");
  await tab.sees("#library-count", "50 games");
  await tab.counts("#library-list li", 50);
});

test("names are given on the new-game screen, and remembered", async (t) => {
  const tab = await Suite.setUp(t, ["checkers"]);
  await tab.choose("A friend");
  await tab.page.getByLabel("Red's name").fill("Ada");
  await tab.page.getByLabel("White's name").fill("Bo");
  await tab.press("Start the game");
  await tab.sees("#player-top", /White\s*Bo/);
  await tab.newGame();
  await tab.choose("Computer");
  await tab.choose(/^White/);
  await becomes(() => tab.page.getByLabel("Your name").inputValue(), "Ada");
  await tab.press("Start the game");
  await tab.sees("#player-bottom", /White\s*Ada/);
});

test("the game on the board is deleted and brought back", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.play("c3 d4");
  await tab.menu("My games");
  await tab.sees("#library-list", "on the board");
  await tab.press("Delete");
  await tab.sees("#library-count", "0 games");
  await tab.press("Bring it back");
  await tab.press("Go on");
  await tab.lacks("#library");
  await tab.holds("d4", "Red man");
});
