/** @import { Gathered, NamedTheme, Setup } from "../types.js" */
/** @import { Server } from "../server.js" */

import { phrase } from "../catalogue.js";
import { byId, enable, find, html, onClick, reveal, setText } from "../dom.js";
import { Downloads } from "../downloads.js";
import { explain } from "../words.js";
import { Latest } from "./parts.js";

/** The part of the Train dialog that picks puzzles by theme and rating, to solve or to print. */
export class PuzzleChoice {
  static #SEEDS = 2 ** 32;

  #theme = find("choice-theme", HTMLSelectElement);
  #count = find("choice-count", HTMLInputElement);
  #ratings = ["choice-least", "choice-most"].map((id) => find(id, HTMLInputElement));
  #themes = new Latest();
  /** @type {Setup | undefined} */
  #setup;
  /** @type {object | undefined} The request for the sheet that is being made. */
  #making;
  #server;

  /**
   * @param {Server} server
   * @param {() => void} onStarted
   */
  constructor(server, onStarted) {
    this.#server = server;
    const solve = () => server.act({ do: "train", course: "puzzles", ...this.#request() });
    onClick({
      "choice-solve": () => this.#attempt(() => solve().then(onStarted)),
      "choice-print": () => this.#attempt(() => this.#print()),
      "choice-stop": () => this.#stop(),
    });
    byId("train").addEventListener("close", () => this.#stop());
  }

  /** @param {Setup} setup The rules of the puzzles. */
  offer(setup) {
    this.#setup = setup;
    this.#stop();
    const list = (/** @type {NamedTheme[]} */ themes) => this.#listThemes(themes);
    this.#themes.of(this.#server.themes(setup), list, PuzzleChoice.#complain);
  }

  /** @param {NamedTheme[]} themes */
  #listThemes(themes) {
    const options = themes.map(({ word, name }) =>
      html("option", { value: word, selected: word === this.#theme.value }, name),
    );
    this.#theme.replaceChildren(this.#theme.options[0], ...options);
  }

  #request() {
    const rating = this.#ratings.map((field) => field.value && field.valueAsNumber).join("-");
    const theme = this.#theme.value || null;
    return { setup: this.#setup, theme, rating, count: this.#count.valueAsNumber };
  }

  async #print() {
    const seed = Math.floor(Math.random() * PuzzleChoice.#SEEDS);
    const request = (this.#making = { ...this.#request(), seed });
    let gathered = { found: /** @type {string[]} */ ([]), barren: 0 };
    reveal({ "choice-stop": true });
    enable({ "choice-print": false });
    while (request === this.#making) {
      const { count } = request;
      setText(
        "choice-note",
        phrase("page-choice-looking", { found: gathered.found.length, count }),
      );
      if (gathered.found.length + gathered.barren === 0) PuzzleChoice.#showPart("choice-note");
      const answer = await this.#server.gather({ ...request, ...gathered });
      if (answer.isOver && request === this.#making) this.#deliver(answer);
      gathered = { found: answer.found, barren: answer.barren };
    }
  }

  /** @param {Gathered} gathered */
  #deliver({ sheet, shortfall }) {
    this.#stop();
    setText("choice-error", shortfall ?? "");
    if (sheet) {
      Downloads.save(new File([sheet], "puzzles.html", { type: "application/octet-stream" }));
      setText("choice-note", phrase("page-choice-saved"));
    }
    PuzzleChoice.#showPart(shortfall ? "choice-error" : "choice-note");
  }

  #stop() {
    this.#making = undefined;
    if (document.activeElement === byId("choice-stop")) byId("choice-print").focus();
    reveal({ "choice-stop": false });
    enable({ "choice-print": true });
    setText("choice-note", "");
    setText("choice-error", "");
  }

  /** @param {() => Promise<void>} work */
  async #attempt(work) {
    this.#stop();
    if (![this.#count, ...this.#ratings].every((field) => field.reportValidity())) return;
    await work().catch((error) => {
      this.#stop();
      PuzzleChoice.#complain(error);
    });
  }

  /** @param {unknown} error */
  static #complain(error) {
    setText("choice-error", explain(error));
    PuzzleChoice.#showPart("choice-error");
  }

  /** @param {string} id */
  static #showPart(id) {
    byId(id).scrollIntoView({ block: "nearest" });
  }
}
