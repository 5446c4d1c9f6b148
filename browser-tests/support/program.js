import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { Host } from "./host.js";
import { Tab } from "./tab.js";
import { until } from "./until.js";

/** A real server, in a temporary folder that is also its home. */
export class Program extends Host {
  static #ROOT = fileURLToPath(new URL("../..", import.meta.url));
  static #bundle = null;

  folder = mkdtempSync(join(tmpdir(), "damson-"));
  #child = null;
  #command;

  /** @param {string[]} command A program under target/debug, and its arguments. */
  constructor(command) {
    super();
    this.#command = command;
  }

  /** Starts it, on the port that it had before if it has run already. */
  start() {
    // Another connection may have that port for a moment.
    return this.url ? until(() => this.#launch()) : this.#launch();
  }

  async #launch() {
    const [name, ...args] = this.#command;
    const path = resolve(Program.#ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug", name);
    const port = this.url ? new URL(this.url).port : "0";
    const env = { ...process.env, HOME: this.folder, XDG_DATA_HOME: join(this.folder, "data") };
    const options = { cwd: this.folder, env, stdio: ["ignore", "pipe", "ignore"] };
    this.#child = spawn(path, [...args, "--web", "--no-open", "--port", port], options);
    for await (const line of createInterface(this.#child.stdout)) {
      this.url = line.split(" ").at(-1);
      return this;
    }
    throw new Error(`${this.#command.join(" ")} stopped before it printed its address`);
  }

  /**
   * The page's scripts come as one, which halves the time that it takes to load. Guests, Firefox and
   * WebKit get them from the server.
   */
  async openTab(browser, options, script) {
    const context = await Tab.newContext(browser, options, script);
    const entryPoints = [join(Program.#ROOT, "web/main.js")];
    Program.#bundle ??= buildSync({ entryPoints, bundle: true, format: "esm", write: false });
    const answer = { body: Program.#bundle.outputFiles[0].text, contentType: "text/javascript" };
    await context.route(new URL("main.js", this.url).href, (route) => route.fulfill(answer));
    const tab = await Tab.openIn(context, this.url);
    return Host.isBare(this.#command) ? tab : tab.toBoard();
  }

  async send(route, body) {
    const key = new URL(this.url).hash.replace("#host=", "");
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${key}` };
    const method = body === undefined ? "GET" : "POST";
    const response = await fetch(new URL(route, this.url), { method, headers, body });
    return { ok: response.ok, text: await response.text() };
  }

  async kill() {
    if (this.#child.kill("SIGKILL")) await once(this.#child, "exit");
  }

  async dispose() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
