/** @import { PlayerProgress } from "../types.js" */
/** @import { Starter } from "./starter.js" */

import { byId, find, onClick, setText } from "../dom.js";
import { explain } from "../words.js";
import { rung } from "./rungs.js";

/** All the lessons of the chosen rules, any of which can be taken. */
export class LessonList {
  #dialog = find("lessons", HTMLDialogElement);
  #starter;

  /** @param {Starter} starter */
  constructor(starter) {
    this.#starter = starter;
    onClick({ "show-lessons": () => this.open() });
  }

  async open() {
    setText("lessons-error", "");
    await this.#starter.progress().then((it) => this.#draw(it), LessonList.#complain);
    this.#dialog.showModal();
  }

  /** @param {PlayerProgress} progress */
  #draw({ title, lessons }) {
    const next = lessons.find(({ isDone }) => !isDone);
    const rows = lessons.map((lesson, index) => {
      const step = { ...lesson, number: index + 1, name: lesson.title, isNext: lesson === next };
      return rung(step, () => this.#take(step.number));
    });
    setText("lessons-rules", title);
    byId("lessons-list").replaceChildren(...rows);
  }

  /** @param {number} number */
  #take(number) {
    this.#starter.lesson(number).then(() => this.#dialog.close(), LessonList.#complain);
  }

  /** @param {unknown} error */
  static #complain(error) {
    setText("lessons-error", explain(error));
  }
}
