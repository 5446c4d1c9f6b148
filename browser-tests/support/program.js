import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** A real server, in a temporary folder that is also its home. */
export class Program {
  folder = mkdtempSync(join(tmpdir(), "damson-"));
  url = "";
  #child = null;
  #command;

  /** @param {string[]} command A program under target/debug, and its arguments. */
  constructor(command) {
    this.#command = command;
  }

  /** Starts it, on the port that it had before if it has run already. */
  async start() {
    const root = fileURLToPath(new URL("../..", import.meta.url));
    const [name, ...args] = this.#command;
    const path = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug", name);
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

  /** Asks the server directly: a GET, or a POST of `body`, which is text or else sent as JSON. */
  async ask(route, body) {
    const text = typeof body === "string" ? body : JSON.stringify(body);
    const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: text };
    const response = await fetch(new URL(route, this.url), body === undefined ? {} : post);
    if (!response.ok) throw new Error(`${route} ${text}: ${await response.text()}`);
    return response.json();
  }

  act(action) {
    return this.ask("api/action", action);
  }

  /** Plays `moves` from the position on the board, and returns the state after them. */
  async play(...moves) {
    let state = await this.ask("api/state");
    for (const text of moves) {
      state = await this.act({ do: "type", serial: state.serial, node: state.node, text });
    }
    return state;
  }

  /** The first state, from now on, of which `isReady` holds. */
  async reaches(isReady) {
    let state = await this.ask("api/state");
    while (!isReady(state)) state = await this.ask(`api/state?after=${state.revision}`);
    return state;
  }

  async kill() {
    if (this.#child.kill("SIGKILL")) await once(this.#child, "exit");
  }

  async dispose() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
