/** @import { SharedGame, SharedGames } from "../types.js" */
/** @import { Lobby } from "./lobby.js" */

import { phrase } from "../catalogue.js";
import { html } from "../dom.js";
import { scoreWords } from "../words.js";
import { button, cautiousButton, dialog, write } from "./parts.js";

/** The one screen that lists the host's shared games, the newest first. */
export class GameList {
  #list = html("ul", { class: "entries" });
  #note = html("p", { class: "note" });
  #error = html("p", { class: "error", role: "alert" });
  #body = html("div", { class: "body form" }, this.#list, this.#note, this.#error);
  /** @type {Map<number, HTMLElement>} A row stays, so that a press on it is never lost. */
  #rows = new Map();
  #dialog;
  #lobby;
  #invite;

  /**
   * @param {Lobby} lobby
   * @param {(number: number) => unknown} invite
   * @param {() => unknown} startNew
   */
  constructor(lobby, invite, startNew) {
    const add = button(
      phrase("page-shared-new"),
      () => [this.#dialog.close(), startNew()],
      "primary",
    );
    const footing = html("div", { class: "footing" }, add);
    this.#dialog = dialog(
      "shared",
      "wide tall sheet",
      phrase("page-shared-games"),
      this.#body,
      footing,
    );
    this.#lobby = lobby;
    this.#invite = invite;
    lobby.follow(this.#dialog, (list) => this.#show(list));
  }

  async open() {
    await this.#lobby.refresh();
    this.#dialog.showModal();
  }

  /** @param {SharedGames} list */
  #show({ games }) {
    const numbers = new Set(games.map(({ number }) => number));
    for (const [number, row] of this.#rows) if (!numbers.has(number)) row.remove();
    for (const game of games) GameList.#fill(this.#rows.get(game.number) ?? this.#add(game), game);
    this.#list.hidden = games.length === 0;
    write(this.#note, phrase(games.length > 0 ? "page-shared-closing" : "page-shared-none"));
  }

  /** @param {SharedGame} game */
  #add({ number, links }) {
    const close = () => this.#lobby.change(`${number}/close`, {}, this.#error);
    const visit = html("a", { class: "button", href: `#share=${number}` });
    visit.append(phrase(links.includes(null) ? "page-shared-play" : "page-shared-watch"));
    visit.addEventListener("click", () => this.#dialog.close());
    const invite = button(phrase("page-shared-links"), () => this.#invite(number));
    const closer = cautiousButton(
      phrase("page-shared-close"),
      phrase("page-shared-close-sure"),
      close,
    );
    const tools = html("div", {}, visit, invite, closer);
    const label = phrase("page-shared-game", { number });
    const group = { class: "kept", role: "group", "aria-label": label };
    const words = html("p", {}, html("strong"), html("span"));
    const row = html("li", {}, html("div", group, words, tools));
    this.#list.prepend(row);
    this.#rows.set(number, row);
    return row;
  }

  /**
   * @param {HTMLElement} row
   * @param {SharedGame} game
   */
  static #fill(row, game) {
    const [title, about] = /** @type {NodeListOf<HTMLElement>} */ (row.querySelectorAll("p > *"));
    const { number, watchers, round } = game;
    const facts = [
      GameList.#stage(game),
      round > 0 && GameList.#score(game),
      game.title,
      game.clock,
      watchers > 0 && phrase("page-shared-watching", { count: watchers }),
    ];
    write(title, `${number}. ${[0, 1].map((side) => GameList.#player(game, side)).join(" – ")}`);
    write(about, facts.filter(Boolean).join(" · "));
  }

  /** @param {SharedGame} game */
  static #stage({ moves, verdict, round }) {
    const move = phrase("page-shared-move", { number: Math.ceil(moves / 2) });
    const progress = verdict ?? (moves > 0 ? move : phrase("page-shared-not-started"));
    return round > 0 ? phrase("page-shared-round", { number: round + 1, progress }) : progress;
  }

  /** @param {SharedGame} game */
  static #score({ series, names, colours }) {
    const players = colours.map((colour, side) => names[side] ?? colour);
    return series && scoreWords(players, series.wins, series.draws);
  }

  /**
   * @param {SharedGame} game
   * @param {number} side
   */
  static #player({ links, names, taken, present, colours }, side) {
    const name = names[side] ?? colours[side];
    if (!taken[side])
      return phrase(names[side] ? "page-seat-withdrawn" : "page-seat-open", { name });
    if (links[side] === null) return phrase("page-seat-own", { name });
    return present[side] ? name : phrase("page-seat-away", { name });
  }
}
