/** @import { Act, Line, State } from "../types.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Tree } from "./tree.js" */

import { phrase } from "../catalogue.js";
import { byId, html, reveal, setText, styled } from "../dom.js";
import { sentence } from "../words.js";
import { LineReader } from "./line-reader.js";

/** The engine's view of the position on the board: the bar, the score and the best lines. */
export class EnginePanel {
  /** @type {State | null} */
  #state = null;
  #act;
  #reader;

  /**
   * @param {Act} act
   * @param {Tree} _tree
   * @param {Stage} stage
   */
  constructor(act, _tree, stage) {
    this.#act = act;
    this.#reader = new LineReader(stage);
  }

  /** @param {State} state */
  show(state) {
    this.#state = state;
    const { analysing, analysis, locked, engines } = state;
    reveal({ engine: analysing && !locked, gauge: analysing });
    setText("score", analysis?.lines[0].score ?? "…");
    setText("depth", EnginePanel.#progress(state));
    setText("engine-fault", engines?.fault ? sentence(engines.fault) : "");
    const { engine = null, lines = 0 } = engines?.analyser ?? {};
    const rows = this.#rows(engine === null ? lines : 1);
    rows.forEach((row, index) => EnginePanel.#showLine(row, analysis?.lines[index]));
    EnginePanel.#showGauge(state);
    this.#reader.show(state);
  }

  /** @param {State} state */
  static #progress({ analysis, review, position, engines }) {
    if (!analysis && engines?.fault) return "";
    if (!analysis) return phrase(review?.running ? "page-after-review" : "page-searching");
    const [side, { depth }] = [position.profile.sides[0].name, analysis];
    const name = engines?.names[engines.analyser.engine ?? -1];
    return name
      ? phrase("page-depth-by", { side, depth, name })
      : phrase("page-depth", { side, depth });
  }

  /** @param {number} count Rows stay, so that the focus and a click survive each new depth. */
  #rows(count) {
    const list = byId("lines");
    while (list.children.length < count) list.append(this.#row(list.children.length));
    while (list.children.length > count) list.lastElementChild?.remove();
    return [...list.children];
  }

  /** @param {number} index */
  #row(index) {
    const line = () => this.#state?.analysis?.lines[index];
    const play = html("button", { class: "line" }, html("strong"), html("span"));
    const name = phrase("page-preview-line", { number: index + 1 });
    const read = html(
      "button",
      { class: "quiet read", "aria-label": name },
      phrase("page-preview"),
    );
    play.addEventListener("click", () => {
      const [state, path] = [this.#state, line()?.path];
      if (state && path) this.#act({ do: "move", serial: state.serial, node: state.node, path });
    });
    read.addEventListener("click", () => {
      const chosen = line();
      if (chosen) this.#reader.open(chosen, read);
    });
    return html("div", { class: "line-row" }, play, read);
  }

  /**
   * @param {Element} row
   * @param {Line | undefined} line
   */
  static #showLine({ children: [play] }, line) {
    play.classList.toggle("vacant", !line);
    play.children[0].textContent = line?.score ?? "";
    play.children[1].textContent = line?.moves.join("  ") ?? "";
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
