/** @import { Counts, PageQuery } from "../types.js" */

import { phrase } from "../catalogue.js";
import { byId, enable, html, onClick, reveal, setText } from "../dom.js";
import { Latest } from "./parts.js";

/** @typedef {(query: PageQuery) => Promise<Counts & {rows: HTMLElement[]}>} Source */

/** A list of games with pages, and a filter if the page has one for it. The server does the filtering and the paging. */
export class PagedList {
  static #ROWS = 50;

  #from = 0;
  #latest = new Latest();
  #name;
  #filter;
  #source;
  #fail;

  /**
   * @param {string} name Starts the ids of the list's elements.
   * @param {Source} source
   * @param {(error: unknown) => void} fail
   */
  constructor(name, source, fail) {
    this.#name = name;
    this.#source = source;
    this.#fail = fail;
    this.#filter = /** @type {HTMLInputElement | null} */ (
      document.getElementById(`${name}-filter`)
    );
    this.#filter?.addEventListener("input", () => this.#turnTo(0));
    onClick({
      [`${name}-earlier`]: () => this.#turnTo(Math.max(this.#from - PagedList.#ROWS, 0)),
      [`${name}-later`]: () => this.#turnTo(this.#from + PagedList.#ROWS),
    });
  }

  /** Shows the first page, with no filter. */
  restart() {
    if (this.#filter) this.#filter.value = "";
    return this.#turnTo(0);
  }

  /** Shows the present page as it now is. */
  refresh() {
    const query = { filter: this.#filter?.value ?? "", from: this.#from, count: PagedList.#ROWS };
    return this.#latest.of(this.#source(query), (page) => this.#show(page), this.#fail);
  }

  /** @param {number} from */
  #turnTo(from) {
    this.#from = from;
    byId(`${this.#name}-list`).scrollTop = 0;
    return this.refresh();
  }

  /** @param {Counts & {rows: HTMLElement[]}} page */
  #show({ total, matching, rows }) {
    const [name, end] = [this.#name, this.#from + rows.length];
    if (rows.length === 0 && this.#from > 0) return void this.#turnTo(this.#from - PagedList.#ROWS);
    const isPaged = matching > PagedList.#ROWS;
    const range = phrase("page-list-range", { first: this.#from + 1, last: end, matching });
    const found = phrase(matching < total ? "page-list-matching" : "page-list-count", {
      matching,
      total,
    });
    setText(`${name}-count`, isPaged ? range : found);
    reveal({ [`${name}-list`]: rows.length > 0, [`${name}-pages`]: isPaged });
    enable({ [`${name}-earlier`]: this.#from > 0, [`${name}-later`]: end < matching });
    byId(`${name}-list`).replaceChildren(...rows.map((row) => html("li", {}, row)));
  }
}
