/** @import { Act, Engines, State } from "../types.js" */

import { figure, phrase } from "../catalogue.js";
import { find, html, onClick, reveal } from "../dom.js";

/** The dialog that says who analyses, for how long, and with what. */
export class AnalyserDialog {
  static #SECONDS = [5, 20];
  static #MINUTES = [1, 5, 30];
  static #MEMORY = [16, 64, 256, 1024, 4096];
  static #FIELDS = ["engine", "seconds", "lines", "threads", "memory"];

  #dialog = find("analyser", HTMLDialogElement);
  /** @type {Engines | null} */
  #engines = null;

  /** @param {Act} act */
  constructor(act) {
    onClick({ "show-analyser": () => this.#engines && this.#open(this.#engines) });
    this.#dialog.addEventListener("input", () => AnalyserDialog.#fitToEngine());
    find("analyser-form", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.#dialog.close();
      const settings = AnalyserDialog.#FIELDS.map((name) => [name, AnalyserDialog.#read(name)]);
      act({ do: "analyser", ...Object.fromEntries(settings) });
    });
  }

  /** @param {State} state */
  show({ engines }) {
    this.#engines = engines;
  }

  /** @param {Engines} engines */
  #open({ names, analyser, mostLines, mostThreads, mostMemory }) {
    const upTo = (/** @type {number} */ most) => Array.from({ length: most }, (_, at) => at + 1);
    const sizes = AnalyserDialog.#MEMORY.filter((size) => size <= mostMemory);
    const times = [...AnalyserDialog.#SECONDS, ...AnalyserDialog.#MINUTES.map((it) => it * 60)];
    const nameOf = (/** @type {number | null} */ index) =>
      index === null ? phrase("page-own-engine") : names[index];
    const sizeOf = (/** @type {number} */ size) => phrase("page-analyser-mebibytes", { size });
    AnalyserDialog.#offer("engine", [null, ...names.keys()], analyser.engine, nameOf);
    AnalyserDialog.#offer("seconds", [...times, null], analyser.seconds, AnalyserDialog.#timeWords);
    AnalyserDialog.#offer("lines", upTo(mostLines), analyser.lines, figure);
    AnalyserDialog.#offer("threads", upTo(mostThreads), analyser.threads, figure);
    AnalyserDialog.#offer("memory", sizes, analyser.memory, sizeOf);
    reveal({
      "analyser-engine-field": names.length > 0,
      "analyser-threads-field": mostThreads > 1,
    });
    AnalyserDialog.#fitToEngine();
    this.#dialog.showModal();
  }

  /** @param {number | null} seconds */
  static #timeWords(seconds) {
    if (seconds === null) return phrase("page-analyser-endless");
    if (seconds % 60) return phrase("page-analyser-seconds", { seconds });
    return phrase("page-analyser-minutes", { minutes: seconds / 60 });
  }

  /**
   * @template {number | null} T
   * @param {string} name
   * @param {T[]} values
   * @param {T} present It is offered too, though a script may have set it.
   * @param {(value: T) => string} words
   */
  static #offer(name, values, present, words) {
    const option = (/** @type {T} */ value) =>
      html("option", { value: value ?? "", selected: value === present }, words(value));
    AnalyserDialog.#field(name).replaceChildren(...[...new Set([...values, present])].map(option));
  }

  /** @param {string} name */
  static #read(name) {
    const { value } = AnalyserDialog.#field(name);
    return value === "" ? null : Number(value);
  }

  /** @param {string} name */
  static #field(name) {
    return find(`analyser-${name}`, HTMLSelectElement);
  }

  static #fitToEngine() {
    const isOwn = AnalyserDialog.#read("engine") === null;
    reveal({ "analyser-own": isOwn, "analyser-other": !isOwn });
  }
}
