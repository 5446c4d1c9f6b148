import { parseArgs } from "node:util";
import { FileServer } from "./file-server.js";
import { Host } from "./host.js";
import { Tab } from "./tab.js";
import { Wiretap } from "./wiretap.js";

/** The site in the place of a program, set up as that program's arguments would have it. */
export class HostedSite extends Host {
  static #FLAGS = ["rules", "position", "level", "computer", "seed", "clock"];

  files = new FileServer();
  /** The tab that was opened last, which has the games. */
  #tab = null;
  #tabs = [];
  #command;
  #browser;

  constructor(command, browser) {
    super();
    this.#command = command;
    this.#browser = browser;
  }

  async start() {
    this.url = (await this.files.start()).url;
    return this;
  }

  /** Opens a tab in a browser of its own, with a copy of all that the last one stored. */
  async openTab(browser, options, script = "") {
    const earlier = this.#tab;
    const storageState = await earlier?.page.context().storageState({ indexedDB: true });
    const context = { serviceWorkers: "block", storageState, ...options };
    this.#tab = await Tab.open(browser, this.url, context, Wiretap.script + script);
    this.#tabs.push(this.#tab);
    if (!earlier) await this.#obeyCommand();
    return Host.isBare(this.#command) ? this.#tab : this.#tab.toBoard();
  }

  async send(route, text) {
    this.#tab ?? (await this.openTab(this.#browser, {}));
    const request = [text === undefined ? "GET" : "POST", route, text];
    const answer = await this.#tab.page.evaluate((it) => window.wiretap.ask(...it), request);
    if (text !== undefined) await this.#tab.page.evaluate(untilStored);
    return answer;
  }

  async dispose() {
    for (const tab of this.#tabs) await tab.page.context().close();
    this.files.stop();
  }

  /** Starts the game that the arguments choose, or else offers it as the program would. */
  async #obeyCommand() {
    const [name, ...args] = this.#command;
    const options = Object.fromEntries(HostedSite.#FLAGS.map((it) => [it, { type: "string" }]));
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    await this.#tab.page.check(`#home-games [value="${name}" i]`);
    if (Host.isBare(this.#command)) return;
    const size = positionals.length ? [positionals[0], positionals.at(-1)].map(Number) : null;
    const setup = { game: name, size, rules: values.rules, position: values.position };
    const computer = HostedSite.#computer(values, await this.ask("api/position", { setup }));
    const level = values.level && Number(values.level);
    await this.act({ do: "new", setup, computer, level, clock: values.clock });
    await this.#tab.reload();
  }

  static #computer({ computer, level }, { profile, turn }) {
    const isNamed = ({ name }) => ["both", name.toLowerCase()].includes(computer);
    return profile.sides.map((it, side) => (computer ? isNamed(it) : !!level && side !== turn));
  }
}

/** Runs in the page. A transaction waits for those that were begun before it. */
async function untilStored() {
  const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
  const opening = indexedDB.open("damson");
  await done(opening);
  await done(opening.result.transaction("owner").objectStore("owner").count());
  opening.result.close();
}
