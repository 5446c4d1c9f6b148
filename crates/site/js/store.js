/** @import { StoredFile } from "./types.js" */

import { Database, Displaced } from "./database.js";

/** The user's files. What the browser will not store stays here, and is tried again. */
export class Store {
  static #GAMES = "/games/";

  /** Why the files are not all stored, as a sentence. */
  problem = "";
  #database = new Database();
  #isOwner = false;
  /** @type {Map<string, StoredFile>} The files as the database last had them. */
  #stored = new Map();
  /** @type {Map<string, StoredFile>} */
  #unsaved = new Map();

  /** Whether closing the tab would lose a game. */
  get holdsWork() {
    return [...this.#unsaved.keys()].some((path) => path.startsWith(Store.#GAMES));
  }

  get files() {
    return [...new Map([...this.#stored, ...this.#unsaved]).values()];
  }

  /** Takes the files from any other tab. They are read even if a full disk refuses that. */
  async take() {
    const refusal = await this.#database.claim().catch((error) => error ?? new Error());
    const files = await this.#database.read().catch((error) => error ?? new Error());
    if (Array.isArray(files)) this.#adopt(files);
    const failure = refusal ?? (Array.isArray(files) ? undefined : files);
    this.#isOwner = failure === undefined;
    this.problem = failure ? Store.#explain(failure) : "";
  }

  /**
   * Stores `changes` with any that failed before, and says whether this tab still has the files.
   * @param {StoredFile[]} changes
   */
  async commit(changes) {
    if (changes.length === 0) return true;
    for (const file of changes) this.#unsaved.set(file.path, file);
    if (!this.#isOwner) await this.take();
    try {
      if (this.#isOwner) await this.#flush();
    } catch (error) {
      if (error instanceof Displaced) return false;
      this.problem = Store.#explain(error);
    }
    return true;
  }

  async #flush() {
    const isFirstGame = this.holdsWork && !this.#hasGames();
    await this.#database.write([...this.#unsaved.values()]);
    for (const [path, file] of this.#unsaved) this.#stored.set(path, file);
    this.#unsaved.clear();
    this.problem = "";
    // Otherwise a browser that is short of space may delete the games.
    if (isFirstGame) navigator.storage?.persist?.().catch(() => null);
  }

  #hasGames() {
    for (const path of this.#stored.keys()) if (path.startsWith(Store.#GAMES)) return true;
    return false;
  }

  /**
   * Where another tab has changed a file that is unsaved here, that tab's stands, and this one's
   * game is kept beside it.
   * @param {StoredFile[]} files
   */
  #adopt(files) {
    const known = this.#stored;
    this.#stored = new Map(files.map((file) => [file.path, file]));
    for (const [path, file] of [...this.#unsaved]) {
      if (Store.#isSame(this.#stored.get(path), known.get(path))) continue;
      this.#unsaved.delete(path);
      if (!file.bytes || !path.startsWith(Store.#GAMES)) continue;
      const beside = path.replace(/\.pdn$/, `-${file.modified}.pdn`);
      this.#unsaved.set(beside, { ...file, path: beside });
    }
  }

  /**
   * @param {StoredFile | undefined} one
   * @param {StoredFile | undefined} other
   */
  static #isSame(one, other) {
    return one?.bytes?.join() === other?.bytes?.join();
  }

  /** @param {unknown} error */
  static #explain(error) {
    const name = error instanceof Error ? error.name : "";
    const causes = new Map([
      ["QuotaExceededError", "The browser's storage is full"],
      ["VersionError", "Your games were stored by a newer Damson"],
    ]);
    const cause = causes.get(name) ?? "The browser does not let Damson store anything";
    return `${cause}, so new moves are kept only while this tab is open. Export all, in My games, saves them to a file.`;
  }
}
