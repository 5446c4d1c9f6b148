/** @import { Profile } from "../types.js" */

import { allOf, phrase } from "../catalogue.js";
import { find, reveal, setText } from "../dom.js";

/** The people's names in the new-game screen. */
export class NameFields {
  #inputs = [find("name-0", HTMLInputElement), find("name-1", HTMLInputElement)];
  #people = 0;

  /** @param {string[]} names */
  fill(names) {
    this.#inputs.forEach((input, index) => (input.value = names[index] ?? ""));
  }

  /** @param {number} people How many play. */
  offer(people) {
    this.#people = people;
    reveal({ names: people > 0, "name-field-1": people > 1 });
    setText("new-names-line", allOf(this.read().filter(Boolean)));
  }

  /** @param {Profile} profile */
  label({ sides }) {
    const labels = sides.map(({ name }) => phrase("page-name-of", { side: name }));
    setText("name-label-0", this.#people > 1 ? labels[0] : phrase("page-your-name"));
    setText("name-label-1", labels[1]);
  }

  /** The names of those who play, the first mover's first. One may be empty. */
  read() {
    return this.#inputs.slice(0, this.#people).map((input) => input.value.trim());
  }
}
