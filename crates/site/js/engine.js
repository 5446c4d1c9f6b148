/** @import { Line, Program } from "./program.js" */
/** @import { NetworkListener } from "./networks.js" */
/** @import { SearchJob, SearchResult } from "./types.js" */

import { pause } from "../../../web/board/motion.js";
import { Networks } from "./networks.js";

/** The engine's worker, as the page sees it. worker/page-link.js explains the permits. */
export class Engine {
  static #REVOKE_AGAIN_MS = 250;

  /** @type {Line | undefined} */
  #line;
  #permit = "";
  #lastingPermit = Engine.#newPermit();
  #program;
  #networks;
  #deliver;
  #onFault;

  /**
   * @param {Program} program
   * @param {(delivery: string) => void} deliver Gets each reply, even to an order called off.
   * @param {(fault: unknown, willRetry: boolean) => void} onFault
   * @param {NetworkListener} networkListener
   */
  constructor(program, deliver, onFault, networkListener) {
    this.#program = program;
    this.#networks = new Networks(program, networkListener);
    this.#deliver = deliver;
    this.#onFault = onFault;
  }

  /**
   * @param {string} order
   * @param {number} delay The milliseconds after which its last reply is due at the earliest.
   */
  async start(order, delay) {
    this.stop();
    const permit = (this.#permit = Engine.#newPermit());
    const search = (/** @type {boolean} */ mayRetry) => this.#search(order, permit, mayRetry);
    const tried = search(true).catch(() => search(false));
    // WebKit goes on serving a permit that was revoked while the worker was importing it.
    const revokeAgain = () => permit === this.#permit || URL.revokeObjectURL(permit);
    const timer = setInterval(revokeAgain, Engine.#REVOKE_AGAIN_MS);
    const [last] = await Promise.all([tried.catch(() => null), pause(delay)]);
    clearInterval(timer);
    if (typeof last === "string" && permit === this.#permit) this.#deliver(last);
  }

  stop() {
    URL.revokeObjectURL(this.#permit);
    this.#permit = "";
  }

  /** Ends the worker for good. */
  close() {
    this.stop();
    URL.revokeObjectURL(this.#lastingPermit);
    this.#deliver = this.#onFault = () => {};
    this.#line?.close("closed");
  }

  static #newPermit() {
    return URL.createObjectURL(new Blob([], { type: "text/javascript" }));
  }

  /**
   * @param {string} order
   * @param {string} permit
   * @param {boolean} mayRetry
   */
  async #search(order, permit, mayRetry) {
    if (permit !== this.#permit) return null;
    const line = (this.#line ??= this.#program.spawn((progress) => this.#deliver(progress)));
    try {
      const urls = { url: permit, lasting: this.#lastingPermit };
      return await this.#equipped(line, { do: "search", order, permit: urls });
    } catch (fault) {
      if (this.#line === line) this.#line = undefined;
      line.close(String(fault));
      this.#onFault(fault, mayRetry);
      throw fault;
    }
  }

  /**
   * Has `job` done, with any network that it turns out to need and that can be had.
   * @param {Line} line
   * @param {SearchJob} job
   * @returns {Promise<string | undefined>}
   */
  async #equipped(line, job) {
    const { last, lacking } = /** @type {SearchResult} */ (await line.ask(job));
    if (!lacking) return last;
    const network = await this.#networks.get(lacking);
    return this.#equipped(line, { ...job, network, goesWithout: !network });
  }
}
