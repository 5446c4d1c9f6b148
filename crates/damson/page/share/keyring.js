/**
 * The keys that this browser has for a shared server. A link has its key in the fragment, which is
 * sent nowhere: `#host=KEY`, or `#share=GAME.KEY`. The host's `#share=GAME` needs none.
 */
export class Keyring {
  static #HOST = "damson-host-key";
  static #BROWSER = "damson-browser-key";
  static #KEY_BYTES = 16;
  static #HEX = 16;

  /** @type {string | null} The number of the shared game that the address names. */
  game = null;
  /** @type {string | null} */
  #link = null;

  constructor() {
    const [game, link] = Keyring.#field("share")?.split(".") ?? [];
    [this.game, this.#link] = [game ?? null, link ?? null];
  }

  /** Whether the page speaks for the host. With a guest's link, even the host's browser does not. */
  get isHost() {
    return this.#link === null && localStorage.getItem(Keyring.#HOST) !== null;
  }

  /** Whether the address has since been changed to one that needs another page. */
  get isOutdated() {
    const now = new Keyring();
    return now.game !== this.game || now.#link !== this.#link || Keyring.#field("host") !== null;
  }

  /** @returns {Record<string, string>} */
  get headers() {
    const guest = this.#link === null ? null : `${this.#link}.${Keyring.#browserKey()}`;
    const key = guest ?? localStorage.getItem(Keyring.#HOST);
    return key === null ? {} : { Authorization: `Bearer ${key}` };
  }

  /**
   * Takes the host's key out of the address bar, where a guest might see it or be sent it.
   * @param {(offered: string) => Promise<string>} redeem Has the server check it.
   */
  async takeHostKey(redeem) {
    const offered = Keyring.#field("host");
    if (offered === null) return;
    history.replaceState(null, "", location.pathname);
    const key = await redeem(offered).catch(() => null);
    if (key !== null) localStorage.setItem(Keyring.#HOST, key);
  }

  /** What tells this browser from another with the same link. */
  static #browserKey() {
    const bytes = () => [...crypto.getRandomValues(new Uint8Array(Keyring.#KEY_BYTES))];
    const digits = (/** @type {number} */ byte) => byte.toString(Keyring.#HEX).padStart(2, "0");
    const known = localStorage.getItem(Keyring.#BROWSER);
    const key = known ?? bytes().map(digits).join("");
    if (known === null) localStorage.setItem(Keyring.#BROWSER, key);
    return key;
  }

  /** @param {string} name A message may have put a full stop or a bracket after the link. */
  static #field(name) {
    return new RegExp(`^#${name}=(\\w*(\\.\\w+)?)`).exec(location.hash)?.[1] ?? null;
  }
}
