/** @import { Notices } from "../notices.js" */
/** @import { State } from "../types.js" */
/** @import { Server } from "../server.js" */

import { phrase } from "../catalogue.js";
import { find, onClick, reveal, setText } from "../dom.js";
import { Link } from "../link.js";
import { explain } from "../words.js";

/** Makes links to the game and its position, and opens the one in the page's own address. */
export class Links {
  static #ROUTES = { game: "api/record", position: "api/position/record" };

  #dialog = find("links", HTMLDialogElement);
  #server;
  #notices;
  #onOpened;

  /**
   * @param {Server} server
   * @param {Notices} notices
   * @param {() => void} onOpened
   */
  constructor(server, notices, onOpened) {
    this.#onOpened = onOpened;
    this.#server = server;
    this.#notices = notices;
    onClick({ "show-links": () => this.#open() });
    for (const kind in Links.#ROUTES) onClick({ [`copy-${kind}`]: () => this.#copy(kind) });
  }

  /**
   * Opens the game in the page's address, now and whenever that changes.
   * A game between two devices has links of its own.
   * @param {State} state
   */
  start(state) {
    if (state.shared) return;
    addEventListener("hashchange", () => this.#follow());
    this.#follow();
  }

  async #follow() {
    const link = location.hash;
    if (!Link.isOne(link)) return;
    // A reload must go on with the game, and not open it afresh.
    history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    try {
      await this.#server.upload(await Link.read(link), "utf-8");
      this.#onOpened();
    } catch (error) {
      this.#notices.toast(explain(error));
    }
  }

  async #open() {
    const isLocal = ["", "localhost", "127.0.0.1"].includes(location.hostname);
    reveal({ "links-local": isLocal });
    setText("links-note", "");
    for (const [kind, route] of Object.entries(Links.#ROUTES)) {
      const failed = (/** @type {unknown} */ error) => (setText("links-note", explain(error)), "");
      Links.#field(kind).value = await this.#server.file(route).then(Link.to).catch(failed);
    }
    this.#dialog.showModal();
  }

  /** @param {string} kind */
  async #copy(kind) {
    Links.#field(kind).select();
    try {
      await navigator.clipboard.writeText(Links.#field(kind).value);
      setText("links-note", phrase("page-link-copied", { kind }));
    } catch {
      setText("links-note", phrase("page-link-not-copied"));
    }
  }

  /** @param {string} kind */
  static #field(kind) {
    return find(`link-${kind}`, HTMLInputElement);
  }
}
