/** @import { EarlierGame, State, Transport } from "../types.js" */
/** @import { Notices } from "../notices.js" */

import { byId, html, icon, Memo } from "../dom.js";
import { explain } from "../words.js";
import { call } from "./calls.js";
import { button, write } from "./parts.js";

/** The games before a rematch, each of which can be put on the board again or downloaded. */
export class EarlierGames {
  #summary = html("summary");
  #list = html("ul", { class: "entries" });
  #folder = html("details", { id: "earlier", hidden: true }, this.#summary, this.#list);
  #back = button("Back to the present game", () => this.#turnTo(null), "primary");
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
    write(this.#summary, `Earlier games (${earlier.length})`);
    if (!this.#content.changed(earlier)) return;
    this.#list.replaceChildren(...earlier.map((game) => this.#row(game)).reverse());
  }

  /** @param {EarlierGame} game */
  #row({ round, names, winner }) {
    const title = `Game ${round + 1}`;
    const result = winner === null ? "Draw" : `${names[winner]} wins`;
    const link = { href: "#", "data-route": `api/record?round=${round}`, class: "button quiet" };
    const tools = [
      button("Open", () => this.#turnTo(round)),
      html("a", { ...link, title: "Download", "aria-label": "Download" }, icon("download")),
    ];
    const words = html(
      "p",
      {},
      html("strong", {}, `${title}: ${names.join(" – ")}`),
      html("span", {}, result),
    );
    const group = { class: "kept", role: "group", "aria-label": title };
    return html("li", {}, html("div", group, words, html("div", {}, ...tools)));
  }

  /** @param {number | null} round The state that follows shows it. */
  async #turnTo(round) {
    this.#folder.open = false;
    const complain = (/** @type {unknown} */ error) => this.#notices?.toast(explain(error));
    await call(this.#transport, "api/round", { round }).catch(complain);
  }
}
