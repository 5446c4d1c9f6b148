/** @import { RoomJob, SearchJob, WorkerMessage } from "./types.js" */

import { XzReadableStream } from "xz-decompress";
import { byId } from "../../damson/page/dom.js";

/** The compiled module and the workers' script. */
export class Program {
  #module;
  #script;

  /**
   * @param {WebAssembly.Module} module
   * @param {string} script
   */
  constructor(module, script) {
    this.#module = module;
    this.#script = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  }

  static async load() {
    const bytes = await Program.#unpack("module");
    return new Program(await WebAssembly.compile(bytes), byId("worker").textContent);
  }

  /** @param {string} name */
  static async network(name) {
    return { name, bytes: new Uint8Array(await Program.#unpack(`network-${name}`)) };
  }

  /**
   * The file that the element `id` names. It is compressed already, as a server may not do that.
   * @param {string} id
   */
  static async #unpack(id) {
    const response = await fetch(byId(id).getAttribute("value") ?? "").catch(() => null);
    if (!response?.ok || !response.body) throw new Error(`its ${id} did not download`);
    return new Response(new XzReadableStream(response.body)).arrayBuffer().catch(() => {
      throw new Error(`its ${id} did not download whole`);
    });
  }

  /** @param {(progress: string) => void} onProgress */
  spawn(onProgress = () => {}) {
    const worker = new Worker(this.#script);
    worker.postMessage(this.#module);
    return new Line(worker, onProgress);
  }
}

/** The line to one worker, which does its jobs in order. After a fault it does no more. */
export class Line {
  /** @type {{resolve: (result: unknown) => void, reject: (fault: Error) => void}[]} */
  #waiting = [];
  /** @type {Error | undefined} */
  #fault;
  #worker;

  /**
   * @param {Worker} worker
   * @param {(progress: string) => void} onProgress
   */
  constructor(worker, onProgress) {
    this.#worker = worker;
    worker.addEventListener("error", ({ message }) => this.close(message ?? "no worker started"));
    worker.addEventListener("message", (/** @type {MessageEvent<WorkerMessage>} */ { data }) => {
      if ("progress" in data) onProgress(data.progress);
      else if ("fault" in data) this.close(data.fault);
      else this.#waiting.shift()?.resolve(data.result);
    });
  }

  /**
   * @param {RoomJob | SearchJob} job
   * @returns {Promise<unknown>}
   */
  ask(job) {
    if (this.#fault) return Promise.reject(this.#fault);
    this.#worker.postMessage(job);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** @param {string} cause What the jobs that are left fail with. */
  close(cause) {
    const fault = (this.#fault ??= new Error(cause));
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(fault);
  }
}
