/** @import { Act, State, Training } from "../types.js" */

import { phrase } from "../catalogue.js";
import { byId, enable, find, onClick, reveal, setText, singly } from "../dom.js";

/** @param {Training | null} training */
export function isSolved(training) {
  return training?.tone === "right" && !training.mayReveal && !training.busy;
}

/** The exercise on the board, and the trainer's buttons. */
export class TrainingPanel {
  #serial = 0;
  #number = find("problem-number", HTMLInputElement);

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
    byId("problem-form").addEventListener("submit", (event) => {
      event.preventDefault();
      act({ do: "train", course: "problem", number: this.#number.valueAsNumber });
    });
  }

  /** @param {State} state */
  show({ training, serial, review, locked, analysing, studied }) {
    if (serial !== this.#serial) this.#number.value = String(training?.place?.number ?? "");
    this.#serial = serial;
    byId("game").dataset.course = training?.course ?? "none";
    byId("status").dataset.tone = training && !analysing ? training.tone : "plain";
    byId("status").classList.toggle("solved", isSolved(training));
    const hasMistakes = review?.remarks.some(({ fault }) => fault && fault !== "inaccuracy");
    reveal({ learn: !training && review?.running === false && Boolean(hasMistakes) });
    setText("learn-label", phrase(studied ? "page-learn-these" : "page-learn-own"));
    reveal({ exercise: Boolean(training), "exercise-tools": Boolean(training) && !analysing });
    setText("exercise-note", training?.farewell ?? training?.warning ?? "");
    TrainingPanel.#offerNextStep(training);
    this.#showPlace(training);
    if (training) TrainingPanel.#describe(training, locked === null);
  }

  /**
   * @param {Training} training
   * @param {boolean} mayMove
   */
  static #describe({ title, task, standing, mayReveal, farewell }, mayMove) {
    setText("exercise-title", title);
    setText("exercise-task", task);
    setText("exercise-standing", standing ?? "");
    enable({ "exercise-hint": mayMove, "exercise-solution": mayReveal });
    enable({ "exercise-skip": farewell === null });
  }

  /** @param {Training | null} training */
  static #offerNextStep(training) {
    const { mayRetry = false, mayReveal = true, busy, farewell, course, place } = training ?? {};
    const isLastLesson = course === "lessons" && place?.number === place?.total;
    const isLast = Boolean(farewell) || isLastLesson || course === "daily";
    const isOver = (!mayReveal && !busy) || Boolean(farewell);
    reveal({ "exercise-again": mayRetry, "exercise-next": isOver && !isLast });
    reveal({ "exercise-play": course === "lessons" && isOver && isLast });
    reveal({ "exercise-more": course === "daily" && isOver });
  }

  /** @param {Training | null} training */
  #showPlace(training) {
    const { number = 0, total = 1 } = training?.place ?? {};
    const isLesson = training?.course === "lessons";
    const isProblem = training?.course === "problems" && total > 1;
    reveal({ "exercise-progress": isLesson, "show-lessons": isLesson, "problem-form": isProblem });
    const done = isSolved(training) ? number : number - 1;
    Object.assign(find("exercise-progress", HTMLProgressElement), { max: total, value: done });
    setText("problem-label", phrase("page-problem-number", { total }));
    this.#number.max = String(total);
  }
}
