/** @import { StoredFile } from "./types.js" */

import { openDB } from "idb";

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
  /** @type {import("idb").IDBPDatabase | undefined} */
  #connection;

  /** Makes this tab the owner. */
  async claim() {
    const transaction = await this.#writing();
    await Promise.all([transaction.objectStore("owner").put(this.#token, "tab"), transaction.done]);
  }

  /** @returns {Promise<StoredFile[]>} */
  async read() {
    return (await this.#connected()).getAll("files");
  }

  /**
   * Stores all the `changes` or none.
   * @param {StoredFile[]} changes
   */
  async write(changes) {
    const transaction = await this.#writing();
    const [files, owner] = Database.#STORES.map((name) => transaction.objectStore(name));
    if ((await owner.get("tab")) !== this.#token) throw new Displaced();
    const writes = changes.map((file) => (file.bytes ? files.put(file) : files.delete(file.path)));
    await Promise.all([...writes, transaction.done]);
  }

  /** By default a browser reports a write before it is on the disk, and a power cut loses it. */
  async #writing() {
    const connection = await this.#connected();
    return connection.transaction(Database.#STORES, "readwrite", { durability: "strict" });
  }

  async #connected() {
    const drop = () => {
      this.#connection?.close();
      this.#connection = undefined;
    };
    return (this.#connection ??= await openDB(Database.#NAME, Database.#VERSION, {
      upgrade(database) {
        database.createObjectStore("files", { keyPath: "path" });
        database.createObjectStore("owner");
      },
      blocking: drop,
      terminated: drop,
    }));
  }
}
