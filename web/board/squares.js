/** @import { Piece, Profile } from "../types.js" */
/** @import { Geometry } from "./geometry.js" */

import { phrase } from "../catalogue.js";
import { html } from "../dom.js";
import { pieceName } from "../words.js";

/** @typedef {"last" | "cleared" | "due" | "selected" | "target" | "strike" | "end" | "vacant" | Aim | Plan} Mark */
/** @typedef {"goal" | "queued"} Plan Where a lesson leads, and a move that waits for its turn. */
/** @typedef {"over" | "doomed" | "hit"} Aim What the move that is pointed at would do. */
/** @typedef {Partial<Record<Mark, number[]>>} Marks */

/** The squares of a board, with their marks: the part that a screen reader reads. */
export class Squares {
  /** @type {Partial<Record<Mark, string>>} */
  #spoken = {
    last: phrase("page-square-last"),
    cleared: phrase("page-square-cleared"),
    due: phrase("page-square-due"),
    selected: phrase("page-square-selected"),
    target: phrase("page-square-target"),
    strike: phrase("page-square-strike"),
    goal: phrase("page-square-goal"),
    queued: phrase("page-square-queued"),
    vacant: phrase("page-square-vacant"),
  };
  #empty = phrase("page-square-empty");
  /** @type {HTMLElement[]} */
  #cells = [];
  #profile;
  #geometry;

  /**
   * @param {Profile} profile
   * @param {Geometry} geometry
   */
  constructor(profile, geometry) {
    this.#profile = profile;
    this.#geometry = geometry;
    const rows = Array.from({ length: geometry.height }, (_, y) => this.#row(y));
    const grid = { class: "squares", role: "grid", "aria-label": phrase("page-board") };
    this.element = html("div", grid, ...rows);
  }

  /** @param {number} square */
  cell(square) {
    return this.#cells[square];
  }

  /**
   * @param {Marks} marks
   * @param {(square: number) => Piece | undefined} pieceAt
   */
  show(marks, pieceAt) {
    const entries = /** @type {[Mark, number[]][]} */ (Object.entries(marks));
    this.#cells.forEach((cell, square) => {
      const own = entries.filter(([, squares]) => squares.includes(square)).map(([mark]) => mark);
      const piece = pieceAt(square);
      const shade = this.#profile.squares[square].dark ? "dark" : "light";
      const classes = ["square", shade, piece ? "occupied" : "empty", ...own].join(" ");
      const label = this.#label(square, piece, own);
      if (cell.className !== classes) cell.className = classes;
      if (cell.ariaLabel !== label) cell.ariaLabel = label;
    });
  }

  /**
   * @param {number} square
   * @param {Piece | undefined} piece
   * @param {Mark[]} marks
   */
  #label(square, piece, marks) {
    const contents = piece ? pieceName(this.#profile, piece) : this.#empty;
    const notes = marks.flatMap((mark) => this.#spoken[mark] ?? []);
    return [this.#profile.squares[square].name, contents, ...notes].join(", ");
  }

  /** @param {number} y */
  #row(y) {
    const cells = Array.from({ length: this.#geometry.width }, (_, x) => this.#cell(x, y));
    return html("div", { role: "row" }, ...cells);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #cell(x, y) {
    const square = this.#geometry.squareAt(x, y) ?? 0;
    const attributes = { role: "gridcell", tabindex: -1, "data-square": square };
    const number = this.#profile.numbered ? this.#profile.squares[square].number : null;
    const sign = number === null ? [] : [html("i", { "data-text": number })];
    this.#cells[square] = html("div", attributes, ...sign);
    return this.#cells[square];
  }
}
