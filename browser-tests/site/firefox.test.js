import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchFirefox } from "../support/browsers.js";
import { FileServer } from "../support/file-server.js";
import { Program } from "../support/program.js";
import { Wiretap } from "../support/wiretap.js";

/** A page in Firefox. */
class Player {
  static browser;

  faults = [];

  static async open(test, url) {
    const player = new Player();
    player.page = await Player.browser.newPage();
    test.after(() => player.page.close());
    player.page.on("pageerror", (error) => player.faults.push(error.message));
    await player.page.setViewport({ width: 1280, height: 800 });
    await player.page.evaluateOnNewDocument(Wiretap.script);
    await player.page.goto(url);
    return player;
  }

  /** Plays a whole game against the computer, and finds it there after a reload. */
  async playsAGame() {
    await this.click("#new-rules label:has(input[value=english])");
    await this.page.$eval("#level", (slider) => (slider.value = "7"));
    await this.click("#start");
    await this.sees("#title", "english");
    while ((await this.sees("#headline", "Your move|wins")) === "Your move") await this.#move();
    const moves = await this.sees("#moves", "x");
    await this.page.reload();
    assert.equal(await this.sees("#moves", "x"), moves);
    assert.deepEqual(this.faults, []);
  }

  click(selector) {
    return this.page.locator(selector).click();
  }

  /** The text of `selector`, once it matches `pattern`. */
  async sees(selector, pattern) {
    const text = (css, wanted) => document.querySelector(css).textContent.match(wanted)?.input;
    return (await this.page.waitForFunction(text, { polling: 50 }, selector, pattern)).jsonValue();
  }

  /** Clicks through the move that the field for typing gives as its example. */
  async #move() {
    const example = await this.page.$eval("#typed", (field) => field.placeholder);
    const before = (await this.page.$$("#moves .move")).length;
    for (const name of example.split(" ").at(-1).split(/[-x]/)) {
      const square = await this.page.$(`#board [role=gridcell][aria-label^="${name},"]`);
      const { x, y } = await square.clickablePoint();
      await this.page.mouse.click(x, y);
    }
    const isMade = (count) => document.querySelectorAll("#moves .move").length > count;
    await this.page.waitForFunction(isMade, { polling: 50 }, before);
  }
}

before(async () => (Player.browser = await launchFirefox()));
after(() => Player.browser?.close());

test("Firefox plays a whole game on the server", async (t) => {
  const program = await new Program(["checkers"]).start();
  t.after(() => program.dispose());
  await (await Player.open(t, program.url)).playsAGame();
});

test("Firefox plays a whole game on the site", async (t) => {
  const files = await new FileServer().start();
  t.after(() => files.stop());
  await (await Player.open(t, files.url)).playsAGame();
});

test("in Firefox the one file opens from disk, and a click ends a search", async (t) => {
  const player = await Player.open(t, pathToFileURL(`${FileServer.SITE}/damson.html`).href);
  await player.click("#start");
  await player.sees("#headline", "Your move");
  await player.click("#mode-analysis");
  await player.sees("#depth", "\\d\\d");
  await player.click("#mode-play");
  const last = await player.page.waitForFunction(() => window.wiretap.lastReply(), { polling: 50 });
  assert.ok((await last.jsonValue()).Analysis.elapsed.secs < 20);
});
