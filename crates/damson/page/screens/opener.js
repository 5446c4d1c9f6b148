/** @import { Action, Entry } from "../types.js" */
/** @import { Notices } from "../notices.js" */
/** @import { Server } from "../server.js" */

import { byId, find, html, reveal, setText } from "../dom.js";
import { explain, sentence } from "../words.js";

/** Opens a file of records, or pasted text, and lets the player pick a game from it. */
export class Opener {
  static #MOST_LISTED = 200;

  #dialog = find("open", HTMLDialogElement);
  #file = find("file", HTMLInputElement);
  #paste = find("paste", HTMLTextAreaElement);
  #filter = find("filter", HTMLInputElement);
  /** @type {Entry[]} */
  #entries = [];
  #server;
  #notices;
  #onOpened;

  /**
   * @param {Server} server
   * @param {Notices} notices
   * @param {() => void} onOpened
   */
  constructor(server, notices, onOpened) {
    this.#notices = notices;
    this.#server = server;
    this.#onOpened = onOpened;
    this.#file.addEventListener("change", () => this.#upload(this.#file.files?.[0]));
    this.#filter.addEventListener("input", () => this.#list());
    this.#dialog.addEventListener("input", () => setText("open-error", ""));
    byId("paste-form").addEventListener("submit", (event) => this.#readPasted(event));
    document.addEventListener("dragover", (event) => Opener.#claim(event));
    document.addEventListener("drop", (event) => this.#drop(event));
  }

  async open() {
    this.#dialog.showModal();
    await this.#attempt(async () => this.#take(await this.#server.collection()));
  }

  /**
   * Keeps the browser from leaving the page for a dropped file. Says whether there is one.
   * @param {DragEvent} event
   */
  static #claim(event) {
    const hasFile = event.dataTransfer?.types.includes("Files") ?? false;
    if (hasFile) event.preventDefault();
    return hasFile;
  }

  /** @param {DragEvent} event */
  #drop(event) {
    if (!Opener.#claim(event)) return;
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    this.#dialog.showModal();
    this.#upload(event.dataTransfer?.files[0]);
  }

  /** @param {Event} event */
  #readPasted(event) {
    event.preventDefault();
    const text = this.#paste.value.trim();
    // A position starts with a side and a colon, or is rows joined by slashes and then a side.
    const isPosition =
      /^"?\s*[a-z]\s*:\s*[a-z]/i.test(text) || /^(\w+\/)+\w+\s+[a-z]+$/i.test(text);
    if (isPosition) this.#attempt(() => this.#openPosition(text));
    else this.#upload(new Blob([text]));
  }

  /** @param {string} text */
  async #openPosition(text) {
    const before = this.#server.title;
    await this.#finish({ do: "paste", text });
    const { title } = this.#server;
    if (title !== before)
      this.#notices.toast(`That position needs other rules. This is now ${title}.`);
  }

  /** @param {Blob | undefined} file */
  async #upload(file) {
    if (!file) return;
    await this.#attempt(async () => {
      this.#filter.value = "";
      this.#take(await this.#server.collection(file));
      if (this.#entries.length === 1) await this.#finish({ do: "pick", index: 0 });
    });
    this.#file.value = "";
  }

  /** @param {Entry[]} entries */
  #take(entries) {
    this.#entries = entries;
    reveal({ collection: entries.length > 1 });
    this.#list();
  }

  #list() {
    const words = this.#filter.value.toLowerCase().split(/\s+/);
    const found = [...this.#entries.entries()].filter(([, { title, about }]) => {
      return words.every((word) => `${title} ${about}`.toLowerCase().includes(word));
    });
    const listed = found.slice(0, Opener.#MOST_LISTED);
    const [shown, all] = [listed.length, this.#entries.length];
    setText("collection-count", shown < all ? `Showing ${shown} of ${all} games` : `${all} games`);
    byId("entries").replaceChildren(...listed.map(([index, entry]) => this.#row(index, entry)));
  }

  /**
   * @param {number} index
   * @param {Entry} entry
   */
  #row(index, { title, about, error }) {
    const note = html("span", { class: error ? "error" : null }, error ? sentence(error) : about);
    const number = html("small", {}, String(index + 1));
    const button = html("button", { class: "quiet" }, number, html("strong", {}, title), note);
    button.addEventListener("click", () =>
      this.#attempt(() => this.#finish({ do: "pick", index })),
    );
    return html("li", {}, button);
  }

  /** @param {Action} action */
  async #finish(action) {
    await this.#server.act(action);
    this.#paste.value = "";
    this.#dialog.close();
    this.#onOpened();
  }

  /** @param {() => Promise<void>} work */
  async #attempt(work) {
    setText("open-error", "");
    this.#dialog.ariaBusy = "true";
    await work().catch((error) => setText("open-error", explain(error)));
    this.#dialog.ariaBusy = "false";
  }
}
