/** @import { StoredFile } from "./types.js" */

/** Says that another tab has taken the files. */
export class Displaced extends Error {}

/**
 * The files in IndexedDB, which one tab at a time owns. Each write checks the owner in its own
 * transaction, so a tab that has missed the news still overwrites nothing.
 * docs/reference/site.md has the format.
 */
export class Database {
  static #NAME = "damson";
  static #VERSION = 1;
  static #STORES = ["files", "owner"];

  #token = crypto.getRandomValues(new Uint32Array(2)).join("-");
  /** @type {IDBDatabase | undefined} */
  #connection;

  /** Makes this tab the owner. */
  async claim() {
    const { owner, done } = await this.#transaction("readwrite");
    owner.put(this.#token, "tab");
    await done;
  }

  /** @returns {Promise<StoredFile[]>} */
  async read() {
    const { files } = await this.#transaction("readonly");
    return Database.#outcome(files.getAll());
  }

  /**
   * Stores all the `changes` or none.
   * @param {StoredFile[]} changes
   */
  async write(changes) {
    const { files, owner, done } = await this.#transaction("readwrite");
    if ((await Database.#outcome(owner.get("tab"))) !== this.#token) throw new Displaced();
    for (const file of changes) {
      if (file.bytes) files.put(file);
      else files.delete(file.path);
    }
    await done;
  }

  /** @param {IDBTransactionMode} mode */
  async #transaction(mode) {
    this.#connection ??= await this.#connect();
    // By default a browser reports a write before it is on the disk, and a power cut loses it.
    const transaction = this.#connection.transaction(Database.#STORES, mode, {
      durability: "strict",
    });
    const [files, owner] = Database.#STORES.map((name) => transaction.objectStore(name));
    const done = new Promise((resolve, reject) => {
      transaction.addEventListener("complete", resolve);
      transaction.addEventListener("abort", () => reject(transaction.error));
    });
    done.catch(() => null);
    return { files, owner, done };
  }

  async #connect() {
    const request = indexedDB.open(Database.#NAME, Database.#VERSION);
    request.addEventListener("upgradeneeded", () => {
      request.result.createObjectStore("files", { keyPath: "path" });
      request.result.createObjectStore("owner");
    });
    const connection = await Database.#outcome(request);
    const drop = () => (connection.close(), (this.#connection = undefined));
    connection.addEventListener("versionchange", drop);
    connection.addEventListener("close", drop);
    return connection;
  }

  /**
   * @template T
   * @param {IDBRequest<T>} request
   * @returns {Promise<T>}
   */
  static #outcome(request) {
    return new Promise((resolve, reject) => {
      request.addEventListener("success", () => resolve(request.result));
      request.addEventListener("error", () => reject(request.error));
    });
  }
}
