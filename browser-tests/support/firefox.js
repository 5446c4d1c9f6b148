import puppeteer from "puppeteer-core";
import { locate } from "./browsers.js";

/** One page of Firefox, with the same methods as `WebKit`. Playwright drives only its own build. */
export class Firefox {
  #browser;
  #page;
  #faults = [];

  async start() {
    const executablePath = locate("FIREFOX", ["firefox-esr", "firefox"]);
    this.#browser = await puppeteer.launch({ executablePath, browser: "firefox" });
    this.#page = await this.#browser.newPage();
    this.#page.on("pageerror", (error) => this.#faults.push(error.message));
    await this.#page.setViewport({ width: 1280, height: 800 });
  }

  goto(url) {
    return this.#page.goto(url);
  }

  reload() {
    return this.#page.reload();
  }

  evaluate(script, ...args) {
    return this.#page.evaluate(script, ...args);
  }

  clickAt({ x, y }) {
    return this.#page.mouse.click(x, y);
  }

  /** The script errors so far. */
  faults() {
    return this.#faults;
  }

  close() {
    return this.#browser?.close();
  }
}
