import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";
import { Tab } from "./support/tab.js";
import { becomes } from "./support/until.js";

after(() => Suite.close());

test(
  "a link carries a whole game, or its position, to another browser",
  Suite.BOTH_HOSTS,
  async (t) => {
    const { game, position } = await links(t);
    const other = await Suite.start(t, ["checkers"]);
    await visit(other, game);
    await other.sees("#player-bottom", "<b>Åse</b>");
    await other.press("Keep");
    await other.sees("#toast", "It is now in My games.");
    await other.lacks("#keep");
    assert.equal((await other.program.ask("api/games")).total, 1);
    await other.lists(["11-15", "23-19"]);
    await other.page.evaluate((hash) => (location.hash = hash), new URL(position).hash);
    await other.lacks("#moves .move");
    await other.holds("19", "White man");
    await other.sees("#title", "english");
    await becomes(() => new URL(other.page.url()).hash, "");
  },
);

test("a damaged link is refused and costs nothing", async (t) => {
  const [{ game }, other] = [await links(t), await Suite.start(t, ["checkers", "8"])];
  await other.play("c3 d4");
  const changed = game.slice(0, -30) + (game.at(-30) === "A" ? "B" : "A") + game.slice(-29);
  for (const link of [
    game.slice(0, -3),
    game.slice(0, -60),
    changed,
    new URL("#pdn=%", other.program.url),
  ]) {
    await visit(other, link);
    await other.sees(".toast", "link is damaged");
    await other.lists(["c3-d4"]);
  }
});

test("a link is pasted in lines, or among other words", async (t) => {
  const [{ game }, tab] = [await links(t), await Suite.start(t, ["checkers", "8"])];
  const [wrapped, quoted] = ["$&\n", "$&\n> "].map((end) => game.replaceAll(/.{70}/g, end));
  for (const text of [`<${wrapped}>.`, `${game} is my game [the second]`, `${quoted} and mine`]) {
    await tab.paste(text);
    await tab.sees("#moves", "23-19");
    await tab.paste("1. 32-28 *");
    await tab.sees("#moves", "32-28");
  }
});

test(
  "all the games are exported, and imported once into another browser",
  Suite.BOTH_HOSTS,
  async (t) => {
    const tab = await Suite.start(t, ["fission", "8", "8"], Tab.PHONE);
    await tab.playAnyMove();
    await tab.program.act({ do: "new", setup: { game: "Checkers" }, names: ["Ada", "Bo"] });
    await tab.program.play("c3-d4");
    await tab.menu("#show-library");
    await tab.audit("My games");
    const { text } = await tab.download(tab.page.locator("#library-export"));
    const other = await Suite.start(t, ["checkers", "8"]);
    await other.menu("#show-library");
    for (const news of ["Added 2 games.", "Added 0 games. You had 2 games already."]) {
      const file = { name: "all.pdn", mimeType: "text/plain", buffer: Buffer.from(text) };
      await other.page.locator("#library-file").setInputFiles(file);
      await other.sees("#library-note", news);
    }
    assert.equal(await other.program.text("api/games/export"), text);
  },
);

async function links(t) {
  const program = await Suite.serve(t, ["checkers", "8"]);
  const setup = { game: "Checkers", rules: "english" };
  await program.act({ do: "new", setup, names: ["<b>Åse</b>", "Bo"] });
  await program.play("11-15", "23-19");
  const tab = await Suite.join(t, program, Tab.PHONE);
  await tab.menu("#show-links");
  await tab.sees("#links", "Copy");
  await tab.audit("the links");
  const link = (kind) => tab.page.inputValue(`#link-${kind}`);
  return { game: await link("game"), position: await link("position") };
}

/** Loads the tab's own host afresh, with the fragment of `link`. */
async function visit(tab, link) {
  await tab.page.goto("about:blank");
  await tab.page.goto(new URL(new URL(link).hash, tab.program.url).href);
}
