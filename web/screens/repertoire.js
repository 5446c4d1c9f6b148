/** @import { SurveyedSide } from "../types.js" */
/** @import { Server } from "../server.js" */

import { byId, find, html, onClick, reveal, setText } from "../dom.js";
import { explain } from "../words.js";
import { Latest } from "./parts.js";

/** The part of the Train dialog that drills a file's lines, and compares the user's games with them. */
export class Repertoire {
  #fold = find("repertoire", HTMLDetailsElement);
  #picker = find("repertoire-file", HTMLInputElement);
  #side = find("repertoire-side", HTMLSelectElement);
  #latest = new Latest();
  /** @type {File | undefined} It is kept for the next time that the dialog opens. */
  #file;
  /** @type {SurveyedSide[]} */
  #sides = [];
  #server;

  /**
   * @param {Server} server
   * @param {() => void} onStarted
   */
  constructor(server, onStarted) {
    this.#server = server;
    const drill = () => this.#file && server.drill(this.#file, this.#side.selectedIndex);
    onClick({ "repertoire-drill": () => drill()?.then(onStarted, Repertoire.#complain) });
    this.#picker.addEventListener("change", () => this.#take().catch(Repertoire.#complain));
    this.#side.addEventListener("change", () => this.#showSide());
  }

  /** Counts afresh, since drills and games change what there is to say. */
  refresh() {
    if (!this.#file) return;
    const show = (/** @type {SurveyedSide[]} */ sides) => this.#show(sides);
    this.#latest.of(this.#server.survey(this.#file), show, Repertoire.#complain);
  }

  async #take() {
    const picked = this.#picker.files?.[0];
    if (!picked) return;
    reveal({ "repertoire-survey": false });
    // A browser refuses to read a file that has been edited since it was picked.
    this.#file = new File([await picked.arrayBuffer()], picked.name);
    this.#picker.value = "";
    this.refresh();
  }

  /** @param {SurveyedSide[]} sides */
  #show(sides) {
    const chosen = Math.max(this.#side.selectedIndex, 0);
    const isNew = byId("repertoire-survey").hidden;
    this.#sides = sides;
    this.#side.replaceChildren(...sides.map(({ name }) => html("option", {}, name)));
    this.#side.selectedIndex = chosen;
    this.#showSide();
    reveal({ "repertoire-survey": true });
    if (isNew && this.#fold.open) byId("repertoire-drill").scrollIntoView({ block: "nearest" });
  }

  #showSide() {
    const { summary, games } = this.#sides[this.#side.selectedIndex];
    setText("repertoire-error", "");
    setText("repertoire-summary", summary);
    byId("repertoire-games").replaceChildren(...games.map((game) => html("li", {}, game)));
  }

  /** @param {unknown} error */
  static #complain(error) {
    setText("repertoire-error", explain(error));
    byId("repertoire-error").scrollIntoView({ block: "nearest" });
  }
}
