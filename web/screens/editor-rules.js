/** @import { Draft, Game, Placed, Position, Profile, Setup } from "../types.js" */

import { byId, find, html } from "../dom.js";
import { ruleOptions, ruleSetOf } from "./house-rules.js";
import { SizeField } from "./sizes.js";

/** The editor's choice of rules and size, within one game. */
export class EditorRules {
  #rules = find("editor-rules", HTMLSelectElement);
  #size = new SizeField("editor-size");
  /** @type {Game | undefined} */
  #game;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#rules.addEventListener("input", () => {
      if (this.#game) this.#size.followRules(this.#game, this.#ruleSet);
      onChange();
    });
    byId("editor-size").addEventListener("input", onChange);
  }

  get #ruleSet() {
    return ruleSetOf(this.#game, this.#rules.value);
  }

  /**
   * @param {Game[]} games
   * @param {Profile} profile The present choice.
   */
  offer(games, profile) {
    this.#game = games.find(({ name }) => name === profile.game);
    if (!this.#game) return;
    const options = ruleOptions(this.#game, profile).map(({ rules, name }) =>
      html("option", { value: rules, selected: rules === profile.rules }, name),
    );
    this.#rules.replaceChildren(...options);
    this.#size.offer(this.#game, this.#ruleSet, [profile.width, profile.height]);
  }

  /** @returns {Setup} Throws if the size cannot be read. */
  read() {
    const [game, rules] = [this.#game?.name ?? "", this.#rules.value];
    return { game, rules, size: this.#size.read(), position: null };
  }
}

/**
 * The pieces of `draft` under other rules, each as far from the bottom left corner as it was, and
 * mirrored if the dark squares are. Those of a kind or on a square that the rules lack are left out.
 * @param {Position} draft
 * @param {Profile} profile
 * @returns {Placed[]}
 */
export function carryOver({ profile: old, pieces }, profile) {
  const { width, height, squares, looks } = profile;
  const usesAll = [old, profile].map((it) => it.squares.every(({ number }) => number === null));
  const isMirrored = !usesAll.includes(true) && squares[0].dark !== old.squares[0].dark;
  return pieces.flatMap((piece) => {
    const [x, y] = [piece.square % old.width, Math.floor(piece.square / old.width)];
    const row = y + height - old.height;
    const square = row * width + (isMirrored ? width - 1 - x : x);
    const fits = x < width && row >= 0 && (usesAll[1] || squares[square].number !== null);
    return fits && piece.kind < looks.length ? [{ ...piece, square }] : [];
  });
}

/**
 * The same for the squares that must be empty, if `draft` is a pattern.
 * @param {Draft} draft
 * @param {Profile} profile
 */
export function carryEmpty(draft, profile) {
  const pieces = draft.empty?.map((square) => ({ square, side: 0, kind: 0 }));
  return pieces && carryOver({ ...draft, pieces }, profile).map(({ square }) => square);
}
