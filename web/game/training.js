/** @import { Act, State, Training } from "../types.js" */

import { phrase } from "../catalogue.js";
import { byId, enable, onClick, reveal, setText, singly } from "../dom.js";

/** The exercise on the board, and the trainer's buttons. */
export class TrainingPanel {
  #serial = 0;

  /** @param {Act} act */
  constructor(act) {
    const train = (/** @type {string} */ course) =>
      act({ do: "train", course, serial: this.#serial });
    onClick({
      "exercise-hint": () => act({ do: "hint" }),
      "exercise-again": () => act({ do: "undo" }),
      "exercise-solution": () => act({ do: "resign" }),
      "exercise-skip": singly(() => train("next")),
      "exercise-next": singly(() => train("next")),
      "exercise-stop": () => train("stop"),
      learn: () => train("game"),
    });
  }

  /** @param {State} state */
  show({ training, serial, review, locked, analysing, studied }) {
    this.#serial = serial;
    byId("game").classList.toggle("training", Boolean(training));
    byId("status").dataset.tone = training && !analysing ? training.tone : "plain";
    const hasMistakes = review?.remarks.some(({ fault }) => fault && fault !== "inaccuracy");
    reveal({ learn: !training && review?.running === false && Boolean(hasMistakes) });
    setText("learn-label", phrase(studied ? "page-learn-these" : "page-learn-own"));
    reveal({ exercise: Boolean(training), "exercise-choices": Boolean(training) });
    reveal({ "exercise-tools": Boolean(training) && !analysing });
    if (!training) return;
    TrainingPanel.#describe(training);
    TrainingPanel.#offer(training, locked === null);
  }

  /** @param {Training} training */
  static #describe({ title, task, standing, warning, farewell }) {
    setText("exercise-title", title);
    setText("exercise-task", task);
    setText("exercise-standing", standing ?? "");
    setText("exercise-note", farewell ?? warning ?? "");
  }

  /**
   * @param {Training} training
   * @param {boolean} mayMove
   */
  static #offer({ mayRetry, mayReveal, busy, farewell }, mayMove) {
    const isOver = !mayReveal && !busy;
    reveal({ "exercise-again": mayRetry, "exercise-next": isOver && farewell === null });
    enable({ "exercise-hint": mayMove, "exercise-solution": mayReveal });
    enable({ "exercise-skip": farewell === null });
  }
}
