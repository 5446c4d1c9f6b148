/** What the dialogs and the editor have in common. */

/** @import { Profile, Setup } from "../types.js" */

import { Art } from "../board/art.js";
import { byId, html } from "../dom.js";

/** @typedef {{value: string | number, content: (Node | string)[], title?: string}} Choice */

/** Lets the close buttons of every dialog close it. */
export function wireDialogs() {
  for (const button of document.querySelectorAll("dialog .close")) {
    button.addEventListener("click", () => button.closest("dialog")?.close());
  }
}

/**
 * Fills the element `id` with radio buttons, whose name is `id` too.
 * @param {string} id
 * @param {Choice[]} choices
 * @param {string | number | undefined} chosen The first, if no choice has this value.
 */
export function offer(id, choices, chosen) {
  const picked = choices.find(({ value }) => String(value) === String(chosen)) ?? choices[0];
  const labels = choices.map((choice) => {
    const { value, content, title = null } = choice;
    const attributes = { type: "radio", name: id, value, checked: choice === picked };
    return html(
      "label",
      { title },
      html("input", { ...attributes, "aria-label": title }),
      ...content,
    );
  });
  byId(id).replaceChildren(...labels);
}

/**
 * @param {Profile} profile
 * @returns {Choice[]}
 */
export function sideChoices(profile) {
  return profile.sides.map(({ name }, side) => {
    return { value: side, content: [Art.piece(profile, { side, kind: 0 }), name] };
  });
}

/**
 * The value of the radio button that is checked in the element `id`.
 * @param {string} id
 */
export function chosen(id) {
  const input = byId(id).querySelector("input:checked");
  return input instanceof HTMLInputElement ? input.value : "";
}

/**
 * @param {Profile} profile
 * @param {string | null} position
 * @returns {Setup}
 */
export function setupOf({ game, rules, width, height }, position) {
  return { game, rules, size: [width, height], position };
}

/**
 * The action that puts `setup` on the analysis board.
 * @param {Setup} setup
 */
export function analysisOf(setup) {
  return { do: "new", setup, computer: [false, false], analysing: true };
}

/** Lets only the latest of several overlapping requests have its answer used. */
export class Latest {
  #count = 0;

  /**
   * @template T
   * @param {Promise<T>} request
   * @param {(answer: T) => void} use
   * @param {(error: unknown) => void} fail
   */
  async of(request, use, fail) {
    const number = ++this.#count;
    try {
      const answer = await request;
      if (number === this.#count) use(answer);
    } catch (error) {
      if (number === this.#count) fail(error);
    }
  }
}
