/** @import { Act, Line, State } from "../types.js" */

import { phrase } from "../catalogue.js";
import { byId, html, reveal, setText, styled } from "../dom.js";

/** The engine's view of the position on the board: the bar, the score and the best lines. */
export class EnginePanel {
  static #LINES = 3;

  /** @type {State | null} */
  #state = null;
  /** These stay, so that the focus and a click survive each new depth. */
  #rows = Array.from({ length: EnginePanel.#LINES }, () => html("button", { class: "line" }));

  /** @param {Act} act */
  constructor(act) {
    byId("lines").append(...this.#rows);
    this.#rows.forEach((row, index) => {
      row.append(html("strong"), html("span"));
      row.addEventListener("click", () => {
        const [state, path] = [this.#state, this.#state?.analysis?.lines[index]?.path];
        if (state && path) act({ do: "move", serial: state.serial, node: state.node, path });
      });
    });
  }

  /** @param {State} state */
  show(state) {
    this.#state = state;
    const { analysing, analysis, locked } = state;
    reveal({ engine: analysing && !locked, gauge: analysing });
    setText("score", analysis?.lines[0].score ?? "…");
    const waiting = phrase(state.review?.running ? "page-after-review" : "page-searching");
    const side = state.position.profile.sides[0].name;
    setText("depth", analysis ? phrase("page-depth", { side, depth: analysis.depth }) : waiting);
    this.#rows.forEach((row, index) => EnginePanel.#showLine(row, analysis?.lines[index]));
    EnginePanel.#showGauge(state);
  }

  /**
   * @param {HTMLElement} row
   * @param {Line | undefined} line
   */
  static #showLine(row, line) {
    row.classList.toggle("vacant", !line);
    row.children[0].textContent = line?.score ?? "";
    row.children[1].textContent = line?.moves.join("  ") ?? "";
  }

  /** @param {State} state */
  static #showGauge({ analysis, locked, outcome, flipped, position }) {
    const gauge = byId("gauge");
    const [first, second] = position.profile.sides;
    styled(gauge, { first: first.colour, second: second.colour });
    gauge.classList.toggle("flipped", flipped);
    const result = locked ? outcome : null;
    const chances = result ? 1 - (result.winner ?? 0.5) : analysis?.lines[0].chances;
    // Until the first depth is in, the bar stays where it was.
    if (chances === undefined) return;
    styled(gauge, { chances });
    gauge.ariaValueNow = String(Math.round(chances * 100));
    const score = analysis?.lines[0].score ?? "";
    gauge.ariaValueText =
      result?.verdict ?? phrase("page-gauge-value", { score, side: first.name });
  }
}
