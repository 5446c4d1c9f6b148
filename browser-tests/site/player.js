import assert from "node:assert/strict";
import { becomes, until } from "../support/until.js";

/** Someone at a `Firefox` or a `WebKit`. */
export class Player {
  static FEW_MOVES = 3;

  constructor(browser) {
    this.browser = browser;
  }

  /** From the home screen, starts an english game against a strong computer. */
  async startsAGame() {
    await this.sees("#home-play-note", "Level");
    await this.click(".split [data-presses]");
    // Each preview moves what is under it.
    await this.sees("#new-side", "Red");
    await this.click("#folds summary");
    await this.click("#new-rules label:has(input[value=english])");
    await this.until(() => !document.getElementById("ballot-field").hidden);
    await this.click("#new-level [value='7']");
    await this.click("#start");
    await this.sees("#title", "english");
    await this.until(() => !document.getElementById("game").hidden);
  }

  /** Plays `most` moves, or to the end, and finds the game there after a reload. */
  async plays(most) {
    const awaitsMove = async () => (await this.sees("#headline", "Your move|wins")) === "Your move";
    for (let made = 0; (await awaitsMove()) && made < most; made++) await this.move();
    const moves = await this.sees("#moves", "-");
    assert.deepEqual(await this.#troubles(), []);
    await this.browser.reload();
    await becomes(() => this.sees("#moves", "-"), moves);
  }

  /** Clicks through the move that the field for typing gives as its example. */
  async move() {
    const example = await this.browser.evaluate(() => document.getElementById("typed").placeholder);
    const before = await this.browser.evaluate(() => document.querySelectorAll(".move").length);
    for (const name of example.split(" ").at(-1).split(/[-x]/)) {
      await this.click(`#board [role=gridcell][aria-label^="${name},"]`);
    }
    await this.until((count) => document.querySelectorAll(".move").length > count, before);
  }

  async click(selector) {
    await this.browser.clickAt(await this.until(centreOf, selector));
  }

  /** The text of `selector`, once it matches `pattern`. */
  sees(selector, pattern) {
    const text = (css, wanted) => document.querySelector(css).textContent.match(wanted)?.input;
    return this.until(text, selector, pattern);
  }

  /** What `script` gives in the page, once that is anything. */
  until(script, ...args) {
    return until(async () => {
      const found = await this.browser.evaluate(script, ...args);
      return found || assert.fail(`in vain: ${args} ${script}\n${await this.#troubles()}`);
    });
  }

  async #troubles() {
    return [...(await this.browser.faults()), ...(await this.browser.evaluate(banners))];
  }
}

/** Runs in the page. */
function centreOf(selector) {
  const element = document.querySelector(selector);
  element?.scrollIntoView({ block: "nearest" });
  const box = element?.getBoundingClientRect();
  if (!box?.width) return null;
  return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

/** Runs in the page. */
function banners() {
  return [...document.querySelectorAll(".banner:not([hidden])")].map((it) => it.textContent);
}
