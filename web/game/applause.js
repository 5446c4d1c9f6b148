/** @import { State } from "../types.js" */
/** @import { Sound, Sounds } from "../sounds.js" */

import { animate } from "../board/motion.js";
import { byId, html, styled } from "../dom.js";
import { playsHere } from "./company.js";
import { isSolved } from "./training.js";

/** Marks the end of a game or an exercise as it happens: with a sound, and a win with confetti. */
export class Applause {
  static #SCRAPS = 48;
  static #FALL_MS = 1500;
  /** The last move has its own sound first. */
  static #DELAY_MS = 350;

  /** @type {State | null} */
  #before = null;
  #sounds;

  /** @param {Sounds} sounds */
  constructor(sounds) {
    this.#sounds = sounds;
  }

  /** @param {State} state */
  show(state) {
    const [before, verdict] = [this.#before, Applause.#verdict(state)];
    this.#before = state;
    const isSameGame = before?.run === state.run && before.serial === state.serial;
    if (!verdict || !isSameGame || Applause.#verdict(before) || state.analysing) return;
    this.#sounds.play(verdict, Applause.#DELAY_MS);
    if (verdict === "win") Applause.#throwConfetti();
  }

  /**
   * @param {State} state
   * @returns {Sound | null}
   */
  static #verdict(state) {
    const { training, over, result } = state;
    if (training?.tone === "wrong") return "wrong";
    if (training && isSolved(training)) {
      const isLast = training.place !== null && training.place.number === training.place.total;
      return isLast || training.course === "daily" ? "win" : "right";
    }
    if (training || !over) return null;
    const winner = result?.winner ?? null;
    return winner !== null && playsHere(state, winner) ? "win" : "end";
  }

  static #throwConfetti() {
    for (let index = 0; index < Applause.#SCRAPS; index++) {
      const place = { x: Math.random(), hue: Math.round(Math.random() * 360) };
      const scrap = styled(html("span", { class: "confetti" }), place);
      const fallen = { top: "95%", rotate: `${Math.random() * 3}turn`, opacity: 0 };
      const frames = [{ top: "0%", opacity: 1 }, { opacity: 1, offset: 0.8 }, fallen];
      const duration = Applause.#FALL_MS * (0.6 + Math.random() / 2);
      const options = { duration, delay: Math.random() * Applause.#DELAY_MS, easing: "ease-in" };
      byId("board").append(scrap);
      animate(scrap, frames, options, () => scrap.remove());
    }
  }
}
