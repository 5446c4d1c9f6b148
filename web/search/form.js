/** @import { Kind, Matches, Profile, SearchQuery, SourceList } from "../types.js" */

import { figure, phrase } from "../catalogue.js";
import { find, html } from "../dom.js";
import { Sources } from "../explorer/sources.js";

/** The fields of a search. Those that are lists offer what the chosen games have. */
export class SearchForm {
  #source = find("search-source", HTMLSelectElement);
  #kind = find("search-kind", HTMLSelectElement);
  #result = find("search-result", HTMLSelectElement);
  #pattern = find("search-pattern", HTMLInputElement);
  /** @type {Kind[]} */
  #kinds = [];

  /** @param {() => void} onChoice Is told when a list is chosen from. */
  constructor(onChoice) {
    this.#source.addEventListener("change", () => this.#forgetGames());
    for (const list of [this.#source, this.#kind, this.#result]) {
      list.addEventListener("change", onChoice);
    }
    this.offer({ kinds: [], winners: [] });
  }

  /** @returns {SearchQuery} */
  read() {
    const names = ["player", "opponent", "event", "date", "pattern"];
    const typed = names.map((name) => find(`search-${name}`, HTMLInputElement).value);
    const [player, opponent, event, date, pattern] = typed;
    const { rules = null, size = null } = this.#chosenKind?.setup ?? {};
    const [source, result] = [this.#source.value || Sources.OWN, this.#result.value];
    return { source, player, opponent, event, date, result, pattern, rules, size };
  }

  /** The rules to draw a pattern under, unless they are those on the board. */
  get setup() {
    const isShown = this.#kinds.some((kind) => kind.isShown);
    return (this.#chosenKind ?? (isShown ? undefined : this.#kinds[0]))?.setup;
  }

  get #chosenKind() {
    return this.#kinds.find(({ label }) => label === this.#kind.value);
  }

  /**
   * @param {SourceList} sources
   * @param {string} [wanted] One to choose.
   */
  offerSources(sources, wanted) {
    const before = this.#source.value;
    SearchForm.#fill(this.#source, Sources.options(sources), wanted);
    if (wanted || this.#source.value !== before) this.#forgetGames();
  }

  /** @param {Pick<Matches, "kinds" | "winners">} found */
  offer({ kinds, winners }) {
    const option = (value = "", text = "") => html("option", { value }, text);
    const kind = (/** @type {Kind} */ { label, games }) =>
      option(label, phrase("page-search-kind", { kind: label, games: figure(games) }));
    this.#kinds = kinds;
    SearchForm.#fill(this.#kind, [option("", phrase("page-search-any-kind")), ...kinds.map(kind)]);
    SearchForm.#fill(this.#result, [
      option("", phrase("page-search-any-result")),
      ...winners.map(({ result, name }) =>
        option(result, phrase("page-search-won", { side: name })),
      ),
      option("draw", phrase("page-search-drawn")),
      option("none", phrase("page-search-unfinished")),
    ]);
  }

  /**
   * Takes a pattern that was drawn on the board of `profile`. On a board of another size the same
   * names would be other squares, so where there are such games they are left out.
   * @param {string} text
   * @param {Profile} profile
   */
  setPattern(text, { rules, width, height }) {
    this.#pattern.value = text;
    const alike = this.#kinds.filter(({ setup }) => String(setup.size) === String([width, height]));
    const own = alike.find(({ setup }) => setup.rules === rules) ?? alike[0];
    const isMixed = alike.length < this.#kinds.length;
    if (own && (isMixed || this.#chosenKind)) this.#kind.value = own.label;
  }

  /** Other games may have other rules and colours. */
  #forgetGames() {
    this.offer({ kinds: [], winners: [] });
  }

  /**
   * @param {HTMLSelectElement} list
   * @param {HTMLOptionElement[]} options
   * @param {string} chosen The first, if no option has this value.
   */
  static #fill(list, options, chosen = list.value) {
    list.replaceChildren(...options);
    list.selectedIndex = Math.max(
      options.findIndex(({ value }) => value === chosen),
      0,
    );
  }
}
