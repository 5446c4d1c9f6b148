import assert from "node:assert/strict";
import { launch } from "./chromium.js";
import { Program } from "./program.js";
import { Tab } from "./tab.js";

/** One browser for a file of tests, and a server and pages for each test. */
export class Suite {
  static #browser = null;

  /** Starts `command` for the test `context`, and opens its page. The server is `tab.program`. */
  static async start(context, command, options = {}) {
    return Suite.join(context, await Suite.serve(context, command), options);
  }

  /** Starts `command` for the test `context`, with no page. */
  static serve(context, command) {
    const program = new Program(command);
    context.after(() => program.dispose());
    return program.start();
  }

  /** Opens another page on `program`. The test fails if a script in it does. */
  static async join(context, program, options = {}) {
    Suite.#browser ??= await launch();
    const tab = await Tab.open(Suite.#browser, program.url, options);
    context.after(async () => {
      await tab.page.context().close();
      assert.deepEqual(tab.faults, []);
    });
    return Object.assign(tab, { program });
  }

  static async close() {
    await Suite.#browser?.close();
  }
}
