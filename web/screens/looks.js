/** @import { Profile } from "../types.js" */

import { Art } from "../board/art.js";
import { phrase } from "../catalogue.js";
import { byId, find, html } from "../dom.js";
import { LocalSetting } from "../local-setting.js";
import { chosen, offer } from "./parts.js";

/** The choice of a board and of a set of pieces. styles/looks.css has how each of them looks. */
export class Looks {
  /** The first of each is the usual one. */
  static #CHOICES = {
    board: ["wood", "meadow", "ocean", "contrast"],
    pieces: ["classic", "faces", "contrast"],
  };

  #settings = {
    board: new LocalSetting("localStorage", "damson-board"),
    pieces: new LocalSetting("localStorage", "damson-pieces"),
  };

  constructor() {
    for (const [part, setting] of Object.entries(this.#settings)) {
      byId(`looks-${part}`).addEventListener("input", () => {
        setting.text = chosen(`looks-${part}`);
        this.#apply();
      });
    }
    addEventListener("storage", () => this.#apply());
    this.#apply();
  }

  /** @param {Profile} profile Of the game whose pieces are shown. */
  open(profile) {
    this.#offer("board", (board) => Looks.#sample(profile, board, this.#chosen("pieces")));
    this.#offer("pieces", (pieces) => Looks.#sample(profile, this.#chosen("board"), pieces));
    find("looks", HTMLDialogElement).showModal();
  }

  /**
   * @param {"board" | "pieces"} part
   * @param {(look: string) => HTMLElement} sample
   */
  #offer(part, sample) {
    const choices = Looks.#CHOICES[part].map((look) => {
      return { value: look, content: [sample(look), phrase("page-look", { look })] };
    });
    offer(`looks-${part}`, choices, this.#chosen(part));
  }

  /** @param {"board" | "pieces"} part */
  #chosen(part) {
    const choices = Looks.#CHOICES[part];
    return choices.find((it) => it === this.#settings[part].text) ?? choices[0];
  }

  /** Each sample keeps what it is a sample of, and follows the other choice. */
  #apply() {
    const [board, pieces] = [this.#chosen("board"), this.#chosen("pieces")];
    for (const it of document.querySelectorAll("html, #looks-pieces .sample"))
      it.setAttribute("data-board", board);
    for (const it of document.querySelectorAll("html, #looks-board .sample"))
      it.setAttribute("data-pieces", pieces);
  }

  /**
   * @param {Profile} profile
   * @param {string} board
   * @param {string} pieces
   */
  static #sample(profile, board, pieces) {
    const dark = (/** @type {number} */ side) =>
      html("span", { class: "square dark" }, Art.piece(profile, { side, kind: 0 }));
    const light = () => html("span", { class: "square" });
    const slate = profile.lines === null ? "slate" : "";
    const attributes = { class: `sample ${slate}`, "data-board": board, "data-pieces": pieces };
    return html("span", attributes, light(), dark(1), dark(0), light());
  }
}
