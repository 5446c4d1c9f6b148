import { onClick, reveal } from "../../../web/dom.js";
import { LocalSetting } from "../../../web/local-setting.js";

/**
 * Asks the browser never to delete the user's work. Until it agrees, this reminds them to export
 * whatever they have not. parts/reminder.html has the elements.
 */
export class Reminder {
  /** Set while the last export holds all the work. */
  #exported = new LocalSetting("localStorage", "damson-exported");
  #hasAsked = false;
  #isAtRisk = false;
  #isHushed = false;

  constructor() {
    onClick({ "reminder-later": () => this.#hush() });
  }

  /** Hears that the storage holds work. Only then is the browser asked, as it may ask the user. */
  async workFound() {
    if (this.#hasAsked) return this.#show();
    this.#hasAsked = true;
    // Firefox gives no answer to the request until the user does.
    this.#isAtRisk = !(await navigator.storage?.persisted?.().catch(() => false));
    this.#show();
    if (this.#isAtRisk) this.#isAtRisk = !(await navigator.storage?.persist?.().catch(() => false));
    this.#show();
  }

  workChanged() {
    this.#exported.text = null;
    this.workFound();
  }

  workExported() {
    this.#exported.text = "yes";
    this.#hush();
  }

  /** Ends the reminding for this visit. */
  #hush() {
    this.#isHushed = true;
    this.#show();
  }

  #show() {
    reveal({ reminder: this.#isAtRisk && !this.#isHushed && this.#exported.text === null });
  }
}
