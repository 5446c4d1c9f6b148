/** @import { Draft, Matches, MatchingGame, PageQuery, Profile, SearchQuery } from "../types.js" */
/** @import { Server } from "../server.js" */

import { phrase } from "../catalogue.js";
import { byId, find, html, onClick, reveal, setText, singly } from "../dom.js";
import { Indexing } from "../explorer/indexing.js";
import { Sources } from "../explorer/sources.js";
import { PagedList } from "../screens/paged-list.js";
import { setupOf } from "../screens/parts.js";
import { explain, sentence } from "../words.js";
import { SearchForm } from "./form.js";

/** Finds games by their players, event, date and result, and by a pattern. */
export class Search {
  #dialog = find("search", HTMLDialogElement);
  #form = new SearchForm(() => this.#run());
  /** What the list is of. The fields may have been edited since. */
  #query = this.#form.read();
  #list = new PagedList("search", (page) => this.#page(page), Search.#fail);
  #server;
  #indexing;
  #onOpened;

  /**
   * @param {Server} server
   * @param {() => void} onOpened
   * @param {(pattern: Draft) => void} onDraw
   */
  constructor(server, onOpened, onDraw) {
    this.#server = server;
    this.#onOpened = onOpened;
    this.#indexing = new Indexing(server, Search.#showProgress);
    byId("search-form").addEventListener("submit", (event) => this.#submit(event));
    onClick({
      "show-search": () => this.#open().catch(Search.#fail),
      "search-opened": () => this.#open(Sources.OPENED).catch(Search.#fail),
      "search-draw": () => this.#draw(onDraw).catch(Search.#complain),
    });
  }

  /**
   * Searches for a pattern that was drawn on the board of `profile`.
   * @param {string} text
   * @param {Profile} profile
   */
  async seek(text, profile) {
    // The form must know which boards the games are on.
    await this.#open().catch(Search.#fail);
    this.#form.setPattern(text, profile);
    await this.#run();
    Search.#bringIntoView();
  }

  /** @param {string} [source] Without one, the last search is shown again, at the same page. */
  async #open(source) {
    find("open", HTMLDialogElement).close();
    this.#dialog.showModal();
    this.#form.offerSources(await this.#server.sources(), source);
    const isSame = JSON.stringify(this.#form.read()) === JSON.stringify(this.#query);
    await (isSame && !source ? this.#list.refresh() : this.#run());
  }

  /** @param {Event} event */
  async #submit(event) {
    event.preventDefault();
    await this.#run();
    Search.#bringIntoView();
  }

  #run() {
    this.#query = this.#form.read();
    return this.#list.restart();
  }

  /** @param {PageQuery} page */
  async #page({ from, count }) {
    const query = this.#query;
    const ask = () => this.#server.search({ ...query, place: from, count });
    const isWanted = () => this.#query === query && this.#dialog.open;
    const found = await this.#indexing.answer(query.source, ask, isWanted);
    if (!found) return { total: 0, matching: 0, rows: [] };
    this.#present(found);
    const total = found.kinds.reduce((sum, { games }) => sum + games, 0);
    const rows = found.games.map((game, row) => this.#row(game, { ...query, place: from + row }));
    return { total, matching: found.matching, rows };
  }

  /** @param {Matches} found */
  #present(found) {
    const { kinds, remarks, problem } = found;
    const notes = kinds.length > 0 ? remarks : [phrase("page-search-no-games")];
    this.#form.offer(found);
    setText("search-error", problem ? sentence(problem) : "");
    setText("search-note", notes.join(" "));
    reveal({ "search-indexing": false, "search-found": true });
  }

  /**
   * @param {MatchingGame} game
   * @param {SearchQuery & {place: number}} choice
   */
  #row({ players, details, place }, choice) {
    const number = html("small", {}, String(choice.place + 1));
    const title = html("strong", {}, players || phrase("page-explorer-unnamed"));
    const about = place ? phrase("page-search-placed", { details, place }) : details;
    const button = html("button", { class: "quiet" }, number, title, html("span", {}, about));
    const open = async () => {
      await this.#server.openMatch({ ...choice, details });
      this.#dialog.close();
      this.#onOpened();
    };
    button.addEventListener(
      "click",
      singly(() => open().catch(Search.#complain)),
    );
    return button;
  }

  /** @param {(pattern: Draft) => void} onDraw */
  async #draw(onDraw) {
    const shown = (await this.#server.ready).position.profile;
    const setup = this.#form.setup ?? setupOf(shown, null);
    const { profile, turn } = await this.#server.position(setup);
    const blank = { text: "", pieces: [], empty: [] };
    const { pattern: text } = this.#form.read();
    const drawing = await this.#server.pattern(setup, { text }).catch(() => blank);
    this.#dialog.close();
    onDraw({ profile, turn, ...drawing });
  }

  /** On a phone, the fields fill the screen. */
  static #bringIntoView() {
    byId("search-answer").scrollIntoView({ block: "nearest" });
  }

  /** @param {number} share */
  static #showProgress(share) {
    reveal({ "search-indexing": true, "search-found": false });
    find("search-progress", HTMLProgressElement).value = share;
  }

  /** @param {unknown} error */
  static #fail(error) {
    reveal({ "search-indexing": false, "search-found": false });
    Search.#complain(error);
  }

  /** @param {unknown} error */
  static #complain(error) {
    setText("search-error", explain(error));
    byId("search-error").scrollIntoView({ block: "nearest" });
  }
}
