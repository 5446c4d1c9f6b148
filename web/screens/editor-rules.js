/** @import { Game, Placed, Position, Profile, Setup } from "../types.js" */

import { byId, find, html } from "../dom.js";
import { capital } from "../words.js";
import { ruleNames, ruleSetOf } from "./house-rules.js";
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
  offer(games, { game, rules, width, height }) {
    this.#game = games.find(({ name }) => name === game);
    if (!this.#game) return;
    const options = ruleNames(this.#game, rules).map((name) =>
      html("option", { value: name, selected: name === rules }, capital(name)),
    );
    this.#rules.replaceChildren(...options);
    this.#size.offer(this.#game, this.#ruleSet, [width, height]);
  }

  /** @returns {Setup} Throws if the size cannot be read. */
  read() {
    const [game, rules] = [this.#game?.name ?? "", this.#rules.value];
    return { game, rules, size: this.#size.read(), position: null };
  }
}

/**
 * The pieces of `draft` under other rules: mirrored if the dark squares are, and without the kinds
 * that those rules lack. A board of another size, or with other squares in play, starts afresh.
 * @param {Position} draft
 * @param {Position} start The start position under the other rules.
 * @returns {Placed[]}
 */
export function carryOver(draft, start) {
  const { width, height, squares, looks } = start.profile;
  if (width !== draft.profile.width || height !== draft.profile.height) return start.pieces;
  const [was, is] = [draft, start].map(({ profile }) => profile.lines === "straight");
  if (was !== is) return start.pieces;
  const isMirrored = squares[0].dark !== draft.profile.squares[0].dark;
  const across = (/** @type {number} */ square) => square + width - 1 - 2 * (square % width);
  const known = draft.pieces.filter(({ kind }) => kind < looks.length);
  return known.map((piece) => (isMirrored ? { ...piece, square: across(piece.square) } : piece));
}
