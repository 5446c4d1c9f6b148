/** @import { SharedGame, SharedGames } from "../types.js" */
/** @import { Lobby } from "./lobby.js" */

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
    const add = button("New shared game", () => [this.#dialog.close(), startNew()], "primary");
    const footing = html("div", { class: "footing" }, add);
    this.#dialog = dialog("shared", "wide tall", "Shared games", this.#body, footing);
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
    const closing = "Closing a game ends its links. What was played stays in My games.";
    write(this.#note, games.length > 0 ? closing : "No game is shared yet.");
  }

  /** @param {SharedGame} game */
  #add({ number, links }) {
    const close = () => this.#lobby.change(`${number}/close`, {}, this.#error);
    const visit = html("a", { class: "button", href: `#share=${number}` });
    visit.append(links.includes(null) ? "Play" : "Watch");
    visit.addEventListener("click", () => this.#dialog.close());
    const invite = button("Links", () => this.#invite(number));
    const tools = html("div", {}, visit, invite, cautiousButton("Close", "Close for good?", close));
    const group = { class: "kept", role: "group", "aria-label": `Game ${number}` };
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
    const { number, moves, verdict, watchers, round } = game;
    const progress = verdict ?? (moves > 0 ? `move ${Math.ceil(moves / 2)}` : "not started");
    const stage = round > 0 ? `game ${round + 1}, ${progress}` : progress;
    const facts = [
      stage,
      round > 0 && GameList.#score(game),
      game.title,
      game.clock,
      watchers > 0 && `${watchers} watching`,
    ];
    write(title, `${number}. ${[0, 1].map((side) => GameList.#player(game, side)).join(" – ")}`);
    write(about, facts.filter(Boolean).join(" · "));
  }

  /** @param {SharedGame} game */
  static #score({ series, names, colours }) {
    const wins = series?.wins.map((count, side) => `${names[side] ?? colours[side]} ${count}`);
    return scoreWords(wins ?? [], series?.draws ?? 0);
  }

  /**
   * @param {SharedGame} game
   * @param {number} side
   */
  static #player({ links, names, taken, present, colours }, side) {
    if (!taken[side]) return names[side] ? `${names[side]} (link withdrawn)` : "open seat";
    const remark = links[side] === null ? " (you)" : present[side] ? "" : " (away)";
    return (names[side] ?? colours[side]) + remark;
  }
}
