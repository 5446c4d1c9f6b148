/** Runs in the site's page, and lets a test reach the workers that are started after it. */
export class Wiretap {
  /** Each message to a worker or from one, with its time. */
  log = [];
  /** What to send in the place of the page's next messages of each kind. */
  #swaps = [];
  #answers = new Map();
  #muted = new Set();

  /** The script that installs one as `window.wiretap`. */
  static get script() {
    return `window.wiretap = new (${Wiretap})();`;
  }

  constructor() {
    const [tap, { postMessage }] = [this, Worker.prototype];
    Worker.prototype.postMessage = function (job) {
      postMessage.call(this, tap.#pass(this, job));
    };
    window.Worker = class extends Worker {
      constructor(script) {
        super(script);
        // Only a listener that is added first can stop the page's.
        this.addEventListener("message", (event) => {
          if (tap.#muted.has(this) && "progress" in event.data) event.stopImmediatePropagation();
        });
      }
    };
  }

  /** Sends `job` for the page's next one of the `kind`, and gives what the worker answers. */
  swap(kind, job) {
    return new Promise((resolve) => this.#swaps.push({ kind, job, resolve }));
  }

  /** A request of the test's own. The page wakes the room when it is shown, and stores what comes. */
  async ask(method, address, text) {
    const body = new TextEncoder().encode(text);
    const answered = this.swap("wake", { do: "answer", method, address, language: "en", body });
    document.dispatchEvent(new Event("visibilitychange"));
    const { answer } = (await answered).result;
    return { ok: answer.status === 200, text: new TextDecoder().decode(answer.body) };
  }

  /** Keeps from the page any more progress of the workers that it now has. */
  muteProgress() {
    this.#muted = new Set(this.#answers.keys());
  }

  /** The last reply of the first search to end, if one has. */
  lastReply() {
    const last = this.log.find(({ data }) => data?.result?.last)?.data.result.last;
    return last && JSON.parse(last).reply.Ok;
  }

  #pass(worker, job) {
    if (job.do === "unpack") return job;
    if (job instanceof WebAssembly.Module) return (this.#listen(worker), job);
    const index = this.#swaps.findIndex(({ kind }) => kind === job.do);
    const [swap] = index < 0 ? [] : this.#swaps.splice(index, 1);
    this.#answers.get(worker)?.push({ job, resolve: swap?.resolve });
    this.log.push({ time: performance.now(), job });
    return swap ? { ...job, ...swap.job } : job;
  }

  #listen(worker) {
    this.#answers.set(worker, []);
    worker.addEventListener("message", ({ data }) => {
      const asked = "progress" in data ? undefined : this.#answers.get(worker).shift();
      this.log.push({ time: performance.now(), data, to: asked?.job });
      asked?.resolve?.(data);
    });
  }
}
