import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { becomes, Timeout, until } from "./until.js";

/** One page, worked as a player would. Squares go by the names that a screen reader hears. */
export class Tab {
  static DESKTOP = { viewport: { width: 1280, height: 800 }, locale: "en-US" };
  static PHONE = Tab.touchScreen(390, 844);
  static #MOST_TAB_STOPS = 30;

  /** Script errors, and breaches of the content security policy. */
  faults = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(Timeout.LIMIT_MS);
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (message) => {
      if (/Content Security Policy/i.test(message.text())) this.faults.push(message.text());
    });
  }

  static touchScreen(width, height) {
    return { viewport: { width, height }, hasTouch: true, isMobile: true };
  }

  /** A browser of its own, in whose pages `script` runs first. */
  static async newContext(browser, options = {}, script = "") {
    const context = await browser.newContext({ ...Tab.DESKTOP, ...options });
    if (script) await context.addInitScript(script);
    return context;
  }

  static async open(browser, url, options, script) {
    return Tab.openIn(await Tab.newContext(browser, options, script), url);
  }

  static async openIn(context, url) {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(url);
    await tab.#loaded();
    return tab;
  }

  async reload() {
    await this.page.reload();
    await this.#loaded();
  }

  #loaded() {
    return this.page
      .locator("body[data-screen] #headline:not(:empty)")
      .waitFor({ state: "attached" });
  }

  /** Waits until the screen is "home", "game" or "editor". */
  isOn(screen) {
    return this.page.locator(`#${screen}`).waitFor();
  }

  /** Opens the menu, and gives its item of this name or selector. */
  async menuItem(name) {
    await this.#uncovered();
    await this.page.click("#show-menu");
    const menu = this.page.locator("#menu");
    return name.startsWith("#") ? menu.locator(name) : menu.getByText(name, { exact: true });
  }

  async menu(name) {
    await (await this.menuItem(name)).click();
  }

  /** Goes to whatever is on the board. */
  async toBoard() {
    if (await this.page.isHidden("#game")) await this.menu("#show-board");
    return this;
  }

  /** Opens the new-game screen, with all its choices unfolded. */
  async newGame() {
    await this.menu("#show-new");
    await this.unfold();
    return this;
  }

  async unfold() {
    await this.page.locator("#new-side label").first().waitFor({ state: "attached" });
    await this.page.locator("#new").waitFor();
    const folds = this.page.locator("#folds details");
    await folds.evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
  }

  /** Starts a game against the computer, as the home screen offers it. */
  async playFromHome() {
    await this.page.click("#home-play");
    await this.isOn("game");
    return this;
  }

  square(name) {
    return this.page.locator(`.screen:not([hidden]) [role=gridcell][aria-label^="${name},"]`);
  }

  /** Waits until the square `name` holds `contents`, such as "Red man" or "empty". */
  holds(name, contents) {
    return this.square(name)
      .and(this.page.getByLabel(`${name}, ${contents}`))
      .waitFor();
  }

  /** Waits until the squares that have `mark` are those of `names`, which are sorted. */
  marks(mark, names) {
    const namesOf = (cells) => cells.map((cell) => cell.ariaLabel.split(",")[0]).sort();
    return becomes(() => this.page.locator(`#board .square.${mark}`).evaluateAll(namesOf), names);
  }

  async centreOf(name) {
    const { x, y, width, height } = await this.square(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async pointAt(name) {
    await this.#uncovered();
    const { x, y } = await this.centreOf(name);
    await this.page.mouse.move(x, y, { steps: 2 });
  }

  async tap(...names) {
    for (const name of names) await this.square(name).tap();
  }

  /** Draws a finger from the square `name`, `distance` pixels to the left. */
  async swipe(name, distance) {
    const { x, y } = await this.centreOf(name);
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [{ x, y }]);
    for (let gone = 10; gone <= distance; gone += 10)
      await touch("touchMove", [{ x: x - gone, y }]);
    await touch("touchEnd", []);
  }

  async click(...names) {
    for (const name of names) {
      await this.pointAt(name);
      await this.page.mouse.down();
      await this.page.mouse.up();
    }
  }

  async drag(from, to) {
    await this.pointAt(from);
    await this.page.mouse.down();
    await this.pointAt(to);
    await this.page.mouse.up();
  }

  /** Clicks through moves such as "c3 d4", and waits for each to be in the list. */
  async play(...moves) {
    for (const move of moves) await this.#adding(() => this.click(...move.split(" ")));
  }

  /** Types moves into the field, and waits for each to be in the list. */
  async playTyped(...moves) {
    for (const move of moves) await this.#adding(() => this.type(move));
  }

  async type(move) {
    await this.#uncovered();
    await this.page.fill("#typed", move);
    await this.keys("Enter");
  }

  /** Waits for the person's turn or the result, and says whether it is the former. */
  async awaitsMove() {
    await this.sees("#headline", /Your move|win|Draw/);
    return (await this.page.textContent("#headline")) === "Your move";
  }

  /** Clicks through the move that the field for typing gives as its example. */
  async playAnyMove() {
    await this.#uncovered();
    await this.sees("#headline", /Your move|to move/);
    const example = await this.page.getAttribute("#typed", "placeholder");
    await this.play(example.split(" ").at(-1).replaceAll(/[-x]/g, " "));
  }

  /** Starts a game of `rules` against a level that soon wins it. */
  async challenge(rules) {
    await this.newGame();
    await this.choose(rules);
    await this.choose("Level 7");
    await this.press("Start the game");
    await this.sees("#title", new RegExp(rules, "i"));
  }

  /** A dialog closes when its own answer comes, which may be after the board has changed. */
  #uncovered() {
    return this.lacks("dialog[open]");
  }

  async #adding(gesture) {
    await this.#uncovered();
    const before = await this.page.locator("#moves .move").count();
    await gesture();
    const added = this.page.locator("#moves .move").nth(before);
    const insist = this.page.locator("#insist:visible");
    await added.or(insist).first().waitFor();
    if (await insist.count()) await insist.click();
    await added.waitFor();
  }

  /** Presses Tab until an element of `selector` has the focus. */
  async tabTo(selector) {
    for (let presses = 0; presses < Tab.#MOST_TAB_STOPS; presses++) {
      if (await this.page.locator(`${selector}:focus`).count()) return;
      await this.keys("Tab");
    }
    assert.fail(`Tab never reaches ${selector}`);
  }

  /** Returns a function that gives the number of animations begun since on `selector`. */
  async countAnimations(selector) {
    await this.page.evaluate((wanted) => {
      const { animate } = Element.prototype;
      window.animations = 0;
      Element.prototype.animate = function (...args) {
        window.animations += Number(this.matches(wanted));
        return animate.apply(this, args);
      };
    }, selector);
    return () => this.page.evaluate(() => window.animations);
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  choose(name) {
    return this.page.getByRole("radio", { name }).check();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Waits until an element of `selector` shows `text`. */
  sees(selector, text) {
    return this.page.locator(selector).filter({ hasText: text }).first().waitFor();
  }

  /** Waits until no element of `selector` is on the page. */
  lacks(selector) {
    return this.page.locator(selector).first().waitFor({ state: "hidden" });
  }

  /** Waits until the page has `count` elements of `selector`. */
  counts(selector, count) {
    return becomes(() => this.page.locator(selector).count(), count, selector);
  }

  /** Waits until the elements of `selector` have exactly `texts`, one each. */
  reads(selector, texts) {
    return becomes(() => this.page.locator(selector).allTextContents(), texts);
  }

  /** Waits until all of each element is in the window, with nothing scrolled over it. */
  async hasInView(...targets) {
    for (const target of targets) {
      const locator = typeof target === "string" ? this.page.locator(target) : target;
      await until(async () => {
        const share = await locator.evaluate(shareInView);
        assert.ok(share > 0.98, `only ${share} of ${target} is in view`);
      });
    }
  }

  /** The moves of the game itself, as the list has them. */
  moves() {
    return this.page.locator("#moves .block > .move > span").allTextContents();
  }

  /** Waits until they are exactly `moves`. */
  lists(moves) {
    return becomes(() => this.moves(), moves);
  }

  /** Clicks `link`, and returns the name and the text of the file that it gives. */
  async download(link) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), link.click()]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  }

  /** The same for a download in the menu. */
  async downloadFromMenu(name) {
    return this.download(await this.menuItem(name));
  }

  async paste(text) {
    await this.menu("#show-open");
    await this.page.fill("#paste", text);
    await this.page.click("#paste-form button");
  }

  async upload(text) {
    await this.menu("#show-open");
    const file = { name: "games.pdn", mimeType: "text/plain", buffer: Buffer.from(text) };
    await this.page.locator("#file").setInputFiles(file);
  }

  /** Fails if axe-core finds anything serious, a control shows no name, or the page is too wide. */
  async audit(screen) {
    const script = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
    if (await this.page.evaluate("!window.axe"))
      await this.page.evaluate(readFileSync(script, "utf8"));
    // The page may change while axe-core reads it.
    await until(() => this.#auditOnce(screen));
  }

  async #auditOnce(screen) {
    const { violations } = await this.page.evaluate(() =>
      window.axe.run({ resultTypes: ["violations"] }),
    );
    const grave = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    const found = grave.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
    assert.deepEqual(found, [], screen);
    const controls = this.page.locator("button:visible, a:visible, label:has(input):visible");
    assert.deepEqual(await controls.evaluateAll(nameless), [], screen);
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(width <= this.page.viewportSize().width, `${screen} is ${width} pixels wide`);
  }
}

/** Runs in the page. */
function nameless(controls) {
  return controls.filter((it) => !it.textContent.trim()).map((it) => it.id || it.className);
}

/** Runs in the page. */
function shareInView(element) {
  return new Promise((done) => {
    const observer = new IntersectionObserver(([seen]) => done(seen.intersectionRatio));
    observer.observe(element);
  });
}
