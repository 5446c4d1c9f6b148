/** @import { Action, Entry, PageQuery } from "../types.js" */
/** @import { Notices } from "../notices.js" */
/** @import { Server } from "../server.js" */

import { phrase } from "../catalogue.js";
import { byId, find, html, reveal, setText } from "../dom.js";
import { Link } from "../link.js";
import { explain, sentence } from "../words.js";
import { PagedList } from "./paged-list.js";

/** Opens a file of records, or pasted text, and lets the player pick a game from it. */
export class Opener {
  #dialog = find("open", HTMLDialogElement);
  #file = find("file", HTMLInputElement);
  #paste = find("paste", HTMLTextAreaElement);
  #encoding = find("encoding", HTMLSelectElement);
  #list = new PagedList("collection", (query) => this.#page(query), Opener.#complain);
  /** @type {Blob | undefined} The last file, to be read again in another encoding. */
  #chosen;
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
    this.#file.addEventListener("change", () => this.#openFile(this.#file.files?.[0]));
    this.#encoding.addEventListener("change", () =>
      this.#upload(this.#chosen, this.#encoding.value),
    );
    this.#dialog.addEventListener("input", () => setText("open-error", ""));
    byId("paste-form").addEventListener("submit", (event) => this.#readPasted(event));
    document.addEventListener("dragover", (event) => Opener.#claim(event));
    document.addEventListener("drop", (event) => this.#drop(event));
  }

  async open() {
    this.#dialog.showModal();
    await this.#attempt(() => this.#list.refresh());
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
    this.#openFile(event.dataTransfer?.files[0]);
  }

  /** @param {Event} event */
  #readPasted(event) {
    event.preventDefault();
    const text = this.#paste.value.trim();
    // A position starts with a side and a colon, or is rows joined by slashes and then a side.
    const isPosition = /^"?\s*[a-z?]\s*:\s*[a-z].*$|^(\w+\/)+\w+\s+[a-z]+$/i.test(text);
    if (Link.isOne(text)) Link.read(text).then((it) => this.#upload(it, "utf-8"), Opener.#complain);
    else if (isPosition) this.#attempt(() => this.#openPosition(text));
    else this.#upload(new Blob([text]), "utf-8");
  }

  /** @param {string} text */
  async #openPosition(text) {
    const title = () => this.#server.state?.position.profile.title ?? "";
    const before = title();
    await this.#finish({ do: "paste", text });
    if (title() === before) return;
    this.#notices.toast(phrase("page-open-other-rules", { game: title() }));
  }

  /** @param {Blob | undefined} file */
  async #openFile(file) {
    this.#chosen = file;
    this.#encoding.value = "";
    reveal({ "encoding-field": file !== undefined });
    await this.#upload(file, "");
    this.#file.value = "";
  }

  /**
   * @param {Blob | undefined} file
   * @param {string} encoding Empty to have it guessed.
   */
  async #upload(file, encoding) {
    if (!file) return;
    await this.#attempt(async () => {
      const { opened } = await this.#server.upload(file, encoding || null);
      if (opened) return this.#close();
      await this.#list.restart();
      byId("collection").scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {PageQuery} query */
  async #page(query) {
    const { entries, ...counts } = await this.#server.collection(query);
    reveal({ collection: counts.total > 0 });
    return { ...counts, rows: entries.map((entry) => this.#row(entry)) };
  }

  /** @param {Entry} entry */
  #row({ index, title, about, error }) {
    const note = html("span", { class: error ? "error" : null }, error ? sentence(error) : about);
    const number = html("small", {}, String(index + 1));
    const button = html("button", { class: "quiet" }, number, html("strong", {}, title), note);
    button.addEventListener("click", () =>
      this.#attempt(() => this.#finish({ do: "pick", index })),
    );
    return button;
  }

  /** @param {Action} action */
  async #finish(action) {
    await this.#server.act(action);
    this.#close();
  }

  #close() {
    this.#paste.value = "";
    this.#dialog.close();
    this.#onOpened();
  }

  /** @param {() => Promise<void>} work */
  async #attempt(work) {
    setText("open-error", "");
    this.#dialog.ariaBusy = "true";
    await work().catch(Opener.#complain);
    this.#dialog.ariaBusy = "false";
  }

  /** @param {unknown} error */
  static #complain(error) {
    setText("open-error", explain(error));
  }
}
