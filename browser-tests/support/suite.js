import assert from "node:assert/strict";
import { launch } from "./browsers.js";
import { HostedSite } from "./hosted-site.js";
import { Program } from "./program.js";
import { Tab } from "./tab.js";

/**
 * One browser for a file of tests, and a host and pages for each test. The host is a server, or the
 * site if `DAMSON_HOST` says so.
 */
export class Suite {
  static IS_SITE = process.env.DAMSON_HOST === "site";
  /**
   * The options of a page test that runs on the site too, as it reaches what the two hosts do in
   * different ways: storage, files, timers, the engine's threads, and the parts that are downloaded.
   */
  static BOTH_HOSTS = Suite.IS_SITE ? { only: true } : {};
  /** Those of one that runs there alone. */
  static SITE_ONLY = Suite.IS_SITE ? { only: true } : { skip: "it needs the site" };
  /** The usual 20 seconds for each position would keep a core from the other tests. */
  static #BRIEF_ANALYSIS = { do: "analyser", seconds: 1, lines: 3, threads: 1, memory: 16 };
  static #browser = null;

  static browser() {
    return (Suite.#browser ??= launch());
  }

  /** Starts `command` for the test `context`, and opens its page. The server is `tab.program`. */
  static async start(context, command, options = {}) {
    return Suite.join(context, await Suite.serve(context, command), options);
  }

  /** The same, and opens the new-game screen. */
  static async setUp(context, command, options = {}) {
    return (await Suite.start(context, command, options)).newGame();
  }

  /** Starts `command` for the test `context`, with no page. */
  static async serve(context, command) {
    const site = async () => new HostedSite(command, await Suite.browser());
    const program = Suite.IS_SITE ? await site() : new Program(command);
    context.after(() => program.dispose());
    await program.start();
    if (!Suite.IS_SITE) await program.act(Suite.#BRIEF_ANALYSIS);
    return program;
  }

  /** Opens another page on `program`. `script` runs in it first. The test fails if any script does. */
  static async join(context, program, options = {}, script = "") {
    const tab = await program.openTab(await Suite.browser(), options, script);
    context.after(async () => {
      await tab.page.context().close();
      assert.deepEqual(tab.faults, []);
    });
    return Object.assign(tab, { program });
  }

  /** Opens `url`, which a server has given out, in a browser of its own. */
  static visit(context, url, options = {}, script = "") {
    const openTab = (browser) => Tab.open(browser, url, options, script);
    return Suite.join(context, { openTab });
  }

  static async close() {
    await (await Suite.#browser)?.close();
  }
}
