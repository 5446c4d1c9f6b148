import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { FileServer } from "../support/file-server.js";
import { Firefox } from "../support/firefox.js";
import { Program } from "../support/program.js";
import { WebKit } from "../support/webkit.js";
import { Wiretap } from "../support/wiretap.js";
import { Player } from "./player.js";

for (const Browser of [Firefox, WebKit]) {
  describe(Browser.name, () => {
    const player = new Player(new Browser());
    before(() => player.browser.start());
    after(() => player.browser.close());

    test("plays on the server", async (t) => {
      const program = await new Program(["checkers"]).start();
      t.after(() => program.dispose());
      await player.browser.goto(program.url);
      await player.startsAGame();
      await player.plays(Player.FEW_MOVES);
    });
    test("ends a search at a click, and plays, on the site", async (t) => {
      const files = await new FileServer().start();
      t.after(() => files.stop());
      await analyseAndPlay(player, files.url, Player.FEW_MOVES);
    });
    test("does both in the one file, opened from disk, to the end of the game", () =>
      analyseAndPlay(player, pathToFileURL(`${FileServer.SITE}/damson.html`).href, Infinity));
  });
}

async function analyseAndPlay(player, url, moves) {
  await player.browser.goto(url);
  await player.browser.evaluate(Wiretap.script);
  await player.startsAGame();
  await player.click("#mode-analysis");
  await player.sees("#depth", "\\d\\d");
  await player.click("#mode-play");
  const { Analysis } = await player.until(() => window.wiretap.lastReply());
  assert.ok(Analysis.elapsed.secs < 19, "the search ran for all of its 20 seconds");
  await player.plays(moves);
}
