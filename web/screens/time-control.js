/** @import { State } from "../types.js" */

import { Complaint, phrase } from "../catalogue.js";
import { byId, find, reveal } from "../dom.js";
import { chosen, offer } from "./parts.js";

/** The choice of a clock in the new-game screen. */
export class TimeControlField {
  static #NONE = "none";
  static #CUSTOM = "custom";
  static #MINUTE_MS = 60_000;
  static #SECOND_MS = 1000;

  #minutes = find("clock-minutes", HTMLInputElement);
  #seconds = find("clock-seconds", HTMLInputElement);

  constructor() {
    byId("new-clock").addEventListener("input", () => this.#showCustom());
  }

  /** @param {State} state Its game's control is proposed. */
  offer({ timeControls, clock }) {
    const [none, custom, present] = [
      TimeControlField.#NONE,
      TimeControlField.#CUSTOM,
      clock?.control,
    ];
    const choices = [
      { value: none, content: [phrase("page-clock-none")] },
      ...timeControls.map((value) => ({ value, content: [value] })),
      { value: custom, content: [phrase("page-clock-custom")] },
    ];
    const usual = timeControls.find((it) => it === present?.text);
    offer("new-clock", choices, present ? (usual ?? custom) : none);
    if (present) {
      this.#minutes.valueAsNumber = Number((present.base / TimeControlField.#MINUTE_MS).toFixed(5));
      this.#seconds.valueAsNumber = present.increment / TimeControlField.#SECOND_MS;
    }
    this.#showCustom();
  }

  /** The time control as `--clock` takes it, or null. Throws if a field is not a number. */
  read() {
    const choice = chosen("new-clock");
    if (choice !== TimeControlField.#CUSTOM)
      return choice === TimeControlField.#NONE ? null : choice;
    const minutes = this.#minutes.valueAsNumber;
    const seconds = this.#seconds.validity.badInput ? NaN : Number(this.#seconds.value);
    if (!(minutes > 0)) throw new Complaint("page-clock-minutes-wrong");
    if (!(seconds >= 0)) throw new Complaint("page-clock-seconds-wrong");
    return `${minutes}+${seconds}`;
  }

  #showCustom() {
    reveal({ "custom-clock": chosen("new-clock") === TimeControlField.#CUSTOM });
  }
}
