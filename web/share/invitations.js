/** @import { SharedGames } from "../types.js" */
/** @import { Lobby } from "./lobby.js" */

import { phrase } from "../catalogue.js";
import { html, setText } from "../dom.js";
import { LinkCard } from "./link-card.js";
import { dialog } from "./parts.js";

/** The links of one shared game. */
export class Invitations {
  #warning = html("p", { class: "error" }, phrase("page-invite-unreachable"));
  #links = html("div", { class: "links" });
  #error = html("p", { class: "error", role: "alert" });
  #body = html("div", { class: "body form" }, this.#warning, this.#links, this.#error);
  #dialog = dialog("invite", "", "", this.#body);
  #number = 0;
  #cards;
  #lobby;

  /** @param {Lobby} lobby */
  constructor(lobby) {
    this.#lobby = lobby;
    this.#cards = [0, 1, LinkCard.WATCHERS].map((link) => {
      const withdraw = () => lobby.change(`${this.#number}/withdraw`, { link }, this.#error);
      return new LinkCard(link, (text) => lobby.ask("qr", { text }), withdraw);
    });
    this.#links.append(...this.#cards.map((card) => card.element));
    lobby.follow(this.#dialog, (list) => this.#show(list));
  }

  /** @param {number} number */
  async open(number) {
    this.#number = number;
    this.#error.textContent = "";
    await this.#lobby.refresh();
    this.#dialog.showModal();
  }

  close() {
    this.#dialog.close();
  }

  /** @param {SharedGames} list */
  #show({ games, reachable }) {
    const game = games.find(({ number }) => number === this.#number);
    if (!game) return this.close();
    setText("invite-title", phrase("page-invite-title", { number: game.number }));
    this.#warning.hidden = reachable;
    for (const card of this.#cards) card.show(game);
  }
}
