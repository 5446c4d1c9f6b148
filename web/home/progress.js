/** @import { PlayerProgress } from "../types.js" */
/** @import { Starter } from "./starter.js" */

import { figure, phrase } from "../catalogue.js";
import { byId, find, html, onClick, reveal, setText, svg } from "../dom.js";
import { LevelField } from "../screens/levels.js";
import { explain, levelWords } from "../words.js";
import { rung } from "./rungs.js";

/** How far the player has come under the chosen rules: results, the ladder and the puzzle rating. */
export class ProgressDialog {
  #dialog = find("progress", HTMLDialogElement);
  #starter;

  /** @param {Starter} starter */
  constructor(starter) {
    this.#starter = starter;
    onClick({ "show-progress": () => this.#open() });
  }

  async #open() {
    setText("progress-error", "");
    await this.#starter.progress().then((it) => this.#draw(it), ProgressDialog.#complain);
    this.#dialog.showModal();
  }

  /** @param {PlayerProgress} progress */
  #draw({ title, wins, draws, losses, streak, beaten, nextLevel, rating, ratings }) {
    const counts = Object.entries({ wins, draws, losses, streak }).map(([kind, count]) =>
      html(
        "div",
        {},
        html("dt", {}, phrase("page-tally", { kind })),
        html("dd", {}, figure(count)),
      ),
    );
    setText("progress-rules", title);
    byId("progress-score").replaceChildren(...counts);
    byId("ladder").replaceChildren(
      ...LevelField.ALL.map((it) => this.#rung(it, beaten, nextLevel)),
    );
    setText("progress-rating", phrase("page-rating", { rating: rating ?? 0 }));
    reveal({ "progress-rating": rating !== null, "progress-graph": ratings.length > 1 });
    if (ratings.length > 1) byId("progress-graph").replaceChildren(...graphOf(ratings));
  }

  /**
   * @param {number} level
   * @param {number[]} beaten
   * @param {number} next
   */
  #rung(level, beaten, next) {
    const standing = { isDone: beaten.includes(level), isNext: level === next };
    const play = () =>
      this.#starter
        .play({ opponent: "computer", level })
        .then(() => this.#dialog.close(), ProgressDialog.#complain);
    return rung({ number: level, name: levelWords(level), ...standing }, play);
  }

  /** @param {unknown} error */
  static #complain(error) {
    setText("progress-error", explain(error));
  }
}

/**
 * The curve, and its highest and lowest values.
 * @param {number[]} ratings At least two, the oldest first.
 */
function graphOf(ratings) {
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, index) => `${index},${highest - rating}`).join(" ");
  const viewBox = `0 0 ${ratings.length - 1} ${Math.max(highest - lowest, 1)}`;
  const label = phrase("page-rating-graph", { first: ratings[0], lowest, highest });
  const frame = { viewBox, preserveAspectRatio: "none", role: "img", "aria-label": label };
  const scale = [highest, lowest].map((it) => html("span", { "aria-hidden": "true" }, String(it)));
  return [...scale, svg("svg", frame, svg("polyline", { points }))];
}
