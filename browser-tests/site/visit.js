import assert from "node:assert/strict";
import { FileServer } from "../support/file-server.js";
import { Suite } from "../support/suite.js";
import { Tab } from "../support/tab.js";
import { Wiretap } from "../support/wiretap.js";

/** One person's browser, and a file server that has the site. */
export class Visit {
  files = new FileServer();
  #tabs = [];

  /** `script` runs in each page before the page's own. `options` are the browser's. */
  static async begin(test, script = "", options = {}) {
    const visit = new Visit();
    visit.context = await Tab.newContext(await Suite.browser(), options, Wiretap.script + script);
    await visit.files.start();
    test.after(() => visit.#end());
    return visit;
  }

  async open(url = this.files.url) {
    this.#tabs.push(await Tab.openIn(this.context, url));
    return this.#tabs.at(-1);
  }

  /** A tab in which two people have played `moves`. */
  async playing(...moves) {
    const tab = await (await this.open()).newGame();
    await tab.choose(/^A friend/);
    await tab.press("Start the game");
    await tab.lacks("#new");
    await tab.play(...moves);
    return tab;
  }

  /** A tab that may never come to show a board. */
  async tryToOpen() {
    const tab = new Tab(await this.context.newPage());
    await tab.page.goto(this.files.url);
    return tab;
  }

  async #end() {
    await this.context.close().finally(() => this.files.stop());
    assert.deepEqual(
      this.#tabs.flatMap((tab) => tab.faults),
      [],
    );
  }
}
