/** @import { Server } from "../server.js" */

import { byId, find, onClick, setText } from "../dom.js";
import { explain } from "../words.js";

/** Where the player edits who played the game on the board, and where and when. */
export class DetailsDialog {
  #dialog = find("details", HTMLDialogElement);
  #game = { run: 0, serial: 0 };
  /** @type {Record<string, string>} What each field had as the dialog opened. */
  #before = {};
  #server;

  /** @param {Server} server */
  constructor(server) {
    this.#server = server;
    onClick({ "show-details": () => this.#open() });
    byId("details-form").addEventListener("submit", (event) => this.#save(event));
  }

  async #open() {
    const { run, serial, names, details, position } = await this.#server.ready;
    this.#game = { run, serial };
    this.#before = { first: names[0] ?? "", second: names[1] ?? "", ...details };
    for (const [name, value] of Object.entries(this.#before)) field(name).value = value;
    position.profile.sides.forEach(({ name }, side) => setText(`details-side-${side}`, name));
    setText("details-error", "");
    this.#dialog.showModal();
    field("first").focus();
  }

  /** @param {Event} event Only what was changed is sent, so a date in another program's form stays. */
  async #save(event) {
    event.preventDefault();
    const values = Object.keys(this.#before).map((name) => [name, field(name).value]);
    const changed = Object.fromEntries(values.filter(([name, it]) => it !== this.#before[name]));
    try {
      await this.#server.act({ do: "details", ...this.#game, ...changed });
      this.#dialog.close();
    } catch (error) {
      setText("details-error", explain(error));
    }
  }
}

/** @param {string} name */
function field(name) {
  return find(`details-${name}`, HTMLInputElement);
}
