import { byId, find, html, setText } from "../dom.js";

/** A question that must be answered, or waved away, before something is done. */
export class Question {
  /**
   * Gives the index of the answer, or null for none.
   * @param {string} title
   * @param {string[]} answers
   * @param {"primary" | "danger"} kind
   * @returns {Promise<number | null>}
   */
  static ask(title, answers, kind) {
    const dialog = find("confirm", HTMLDialogElement);
    const buttons = answers.map((answer) => html("button", { class: kind }, answer));
    setText("confirm-title", title);
    byId("confirm-choices").replaceChildren(...buttons);
    dialog.showModal();
    return new Promise((done) => {
      dialog.onclose = () => dialog.open || done(null);
      for (const [index, button] of buttons.entries()) {
        button.addEventListener("click", () => done(index));
        button.addEventListener("click", () => dialog.close());
      }
    });
  }

  /** Takes away one that no longer applies. */
  static withdraw() {
    find("confirm", HTMLDialogElement).close();
  }
}
