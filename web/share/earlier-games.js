/** @import { EarlierGame, State, Transport } from "../types.js" */
/** @import { Notices } from "../notices.js" */

import { phrase } from "../catalogue.js";
import { byId, html, Memo } from "../dom.js";
import { Downloads } from "../downloads.js";
import { explain } from "../words.js";
import { call } from "./calls.js";
import { button, write } from "./parts.js";

/** The games before a rematch, each of which can be put on the board again or downloaded. */
export class EarlierGames {
  #summary = html("summary");
  #list = html("ul", { class: "entries" });
  #folder = html("details", { id: "earlier", hidden: true }, this.#summary, this.#list);
  #back = button(phrase("page-earlier-back"), () => this.#turnTo(null), "primary");
  #content = new Memo();
  /** @type {Notices | null} */
  #notices = null;
  #transport;

  /** @param {Transport} transport */
  constructor(transport) {
    this.#transport = transport;
    this.#back.hidden = true;
    byId("return").after(this.#back);
    byId("moves").before(this.#folder);
  }

  /** @param {Notices} notices */
  start(notices) {
    this.#notices = notices;
  }

  /** @param {State} state */
  show({ shared }) {
    const { earlier = [], round = null } = shared ?? {};
    [this.#folder.hidden, this.#back.hidden] = [earlier.length === 0, round === null];
    write(this.#summary, phrase("page-earlier-games", { count: earlier.length }));
    if (!this.#content.changed(earlier)) return;
    this.#list.replaceChildren(...earlier.map((game) => this.#row(game)).reverse());
  }

  /** @param {EarlierGame} game */
  #row({ round, names, winner }) {
    const number = round + 1;
    const title = phrase("page-earlier-title", { number, players: names.join(" – ") });
    const result =
      winner === null
        ? phrase("page-earlier-draw")
        : phrase("page-earlier-win", { name: names[winner] });
    const tools = [
      button(phrase("page-open"), () => this.#turnTo(round)),
      Downloads.button(`api/record?round=${round}`),
    ];
    const words = html("p", {}, html("strong", {}, title), html("span", {}, result));
    const group = {
      class: "kept",
      role: "group",
      "aria-label": phrase("page-shared-game", { number }),
    };
    return html("li", {}, html("div", group, words, html("div", {}, ...tools)));
  }

  /** @param {number | null} round The state that follows shows it. */
  async #turnTo(round) {
    this.#folder.open = false;
    const complain = (/** @type {unknown} */ error) => this.#notices?.toast(explain(error));
    await call(this.#transport, "api/round", { round }).catch(complain);
  }
}
