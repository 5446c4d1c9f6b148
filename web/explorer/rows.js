/** @import { Findings, Profile, Question, Results, Setup } from "../types.js" */

import { Art } from "../board/art.js";
import { figure, phrase } from "../catalogue.js";
import { byId, html, reveal, setText, singly, styled } from "../dom.js";
import { Sources } from "./sources.js";

/**
 * @typedef {object} Choices What a click on a row does.
 * @property {(path: number[]) => unknown} play
 * @property {(place: number) => unknown} open
 * @property {(setup: Setup) => unknown} start
 */

/** One answer of the explorer, as rows of moves and of games. */
export class Rows {
  /** A part of a bar has room for its figure from this share on. */
  static #LABELLED = 0.16;
  static #MOST_GAMES = 1000;

  #profile;
  #found;
  #question;

  /**
   * @param {Profile} profile
   * @param {Findings} found
   * @param {Question} question
   */
  constructor(profile, found, question) {
    this.#profile = profile;
    this.#found = found;
    this.#question = question;
  }

  /** @param {Choices} choices */
  show({ play, open, start }) {
    const { moves, games, results } = this.#found;
    const [list, total] = [byId("explorer-found"), Rows.#count(results)];
    const hadFocus = list.contains(document.activeElement);
    const rows = moves.map((it) => Rows.#button(this.#tally(it), () => play(it.path)));
    const all = { label: phrase("page-explorer-all"), results };
    const sum = html("p", { class: "sum" }, ...this.#tally(all));
    byId("explorer-moves").replaceChildren(...rows, ...(total > 0 ? [sum] : []));
    byId("explorer-games").replaceChildren(...this.#games(open));
    byId("explorer-kinds").replaceChildren(...this.#otherKinds(start));
    setText("explorer-note", total > 0 ? "" : this.#absence());
    reveal({ "explorer-indexing": false, "explorer-found": true });
    reveal({ "explorer-more": games.length < Math.min(total, Rows.#MOST_GAMES) });
    if (hadFocus && !list.contains(document.activeElement)) list.focus({ preventScroll: true });
  }

  /** @param {{label: string, results: Results}} row */
  #tally({ label, results }) {
    const games = Rows.#count(results);
    const count = html("span", { class: "games" }, figure(games));
    return [html("strong", { title: label }, label), count, this.#bar(results)];
  }

  /** @param {Results} results */
  #bar(results) {
    const { wins, draws } = results;
    const [first, second] = this.#profile.sides;
    const words = this.#describe(results);
    const finished = wins[0] + draws + wins[1];
    const parts = [
      ...Rows.#part(first.colour, wins[0] / finished),
      ...Rows.#part(null, draws / finished),
      ...Rows.#part(second.colour, wins[1] / finished),
    ];
    const attributes = { class: "results", role: "img", "aria-label": words, title: words };
    return html(
      "span",
      attributes,
      ...(finished > 0 ? parts : [phrase("page-explorer-no-result")]),
    );
  }

  /** @param {Results} results */
  #describe({ wins: [wins, losses], draws, unfinished }) {
    const [first, second] = this.#profile.sides.map(({ name }) => name);
    return phrase("page-explorer-results", {
      first,
      wins,
      second,
      losses,
      draws,
      unfinished,
    });
  }

  /**
   * The part of a bar for the wins of `colour`, or else for the draws, unless there are none.
   * @param {string | null} colour
   * @param {number} share
   */
  static #part(colour, share) {
    const label = share >= Rows.#LABELLED ? figure(share, { style: "percent" }) : "";
    const shade = colour ? (Art.isPale(colour) ? "pale" : "deep") : "drawn";
    const part = styled(html("span", { class: shade }, label), { share, colour: colour ?? "" });
    return share > 0 ? [part] : [];
  }

  /** @param {Choices["open"]} open */
  #games(open) {
    return this.#found.games.map(({ players, details }, place) => {
      const title = players || phrase("page-explorer-unnamed");
      const content = [html("strong", {}, title), html("span", {}, details)];
      return Rows.#button(content, () => open(place));
    });
  }

  /** @param {Choices["start"]} start */
  #otherKinds(start) {
    const kinds = this.#hasTheseRules ? [] : this.#found.kinds;
    return kinds.map(({ label, games, setup }) => {
      const text = phrase("page-explorer-other-kind", { kind: label, games: figure(games) });
      const button = html("button", {}, text);
      button.addEventListener("click", () => start(setup));
      return button;
    });
  }

  get #hasTheseRules() {
    return this.#found.kinds.some(({ isShown }) => isShown);
  }

  #absence() {
    const { source, player } = this.#question;
    if (this.#hasTheseRules) {
      return phrase(player.trim() ? "page-explorer-no-game-of-player" : "page-explorer-no-game");
    }
    if (this.#found.kinds.length > 0) return phrase("page-explorer-other-rules");
    return phrase(source === Sources.OWN ? "page-explorer-empty" : "page-explorer-unusable");
  }

  /**
   * @param {Node[]} content
   * @param {() => unknown} work
   */
  static #button(content, work) {
    const button = html("button", { class: "quiet" }, ...content);
    button.addEventListener("click", singly(work));
    return button;
  }

  /** @param {Results} results */
  static #count({ wins, draws, unfinished }) {
    return wins[0] + wins[1] + draws + unfinished;
  }
}
