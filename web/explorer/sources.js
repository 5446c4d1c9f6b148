/** @import { SourceList } from "../types.js" */
/** @import { Server } from "../server.js" */

import { phrase } from "../catalogue.js";
import { find, html, onClick, reveal } from "../dom.js";

/** The choice of whose games to explore, and the adding and removing of collections. */
export class Sources {
  static OWN = "own";
  static OPENED = "opened";
  static #ADDED = "added:";

  #select = find("explorer-source", HTMLSelectElement);
  #file = find("explorer-file", HTMLInputElement);
  /** What is chosen whenever the list has it. */
  #preferred = Sources.OWN;
  #server;
  #onChange;
  #fail;

  /**
   * @param {Server} server
   * @param {() => void} onChange
   * @param {(error: unknown) => void} fail
   */
  constructor(server, onChange, fail) {
    this.#server = server;
    this.#onChange = onChange;
    this.#fail = fail;
    this.#select.addEventListener("change", () => this.#choose(this.#select.value));
    this.#file.addEventListener("change", () => this.#add().catch(fail));
    onClick({
      "explorer-add": () => this.#file.click(),
      "explorer-remove": () => this.#remove().catch(fail),
    });
  }

  get chosen() {
    return this.#select.value || Sources.OWN;
  }

  /** @param {string} source To be chosen at the next refresh. */
  prefer(source) {
    this.#preferred = source;
  }

  /** Lists what there now is for the game on the board. */
  refresh() {
    return this.#server.sources().then((sources) => this.#list(sources), this.#fail);
  }

  /** @param {SourceList} sources */
  static options({ hasOpened, added, problem }) {
    const opened = html("option", { value: Sources.OPENED }, phrase("page-explorer-opened"));
    return [
      html("option", { value: Sources.OWN }, phrase("page-my-games")),
      ...(hasOpened ? [opened] : []),
      ...added.map((name) => html("option", { value: Sources.#ADDED + name }, name)),
      ...(problem ? [html("option", { disabled: true }, problem)] : []),
    ];
  }

  /** @param {SourceList} sources */
  #list(sources) {
    this.#select.replaceChildren(...Sources.options(sources));
    reveal({ "explorer-add": sources.mayAdd });
    this.#mark();
  }

  #mark() {
    const isListed = [...this.#select.options].some(({ value }) => value === this.#preferred);
    this.#select.value = isListed ? this.#preferred : Sources.OWN;
    reveal({ "explorer-remove": this.chosen.startsWith(Sources.#ADDED) });
  }

  /** @param {string} source */
  #choose(source) {
    this.#preferred = source;
    this.#mark();
    this.#onChange();
  }

  async #add() {
    const file = this.#file.files?.[0];
    if (!file) return;
    this.#file.value = "";
    const sources = await this.#server.addCollection(file, file.name.replace(/(.)\.\w+$/, "$1"));
    this.#list(sources);
    this.#choose(Sources.#ADDED + sources.added.at(-1));
  }

  async #remove() {
    this.#list(await this.#server.removeCollection(this.chosen.slice(Sources.#ADDED.length)));
    this.#choose(Sources.OWN);
  }
}
