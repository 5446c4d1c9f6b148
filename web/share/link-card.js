/** @import { QrCode, SharedGame } from "../types.js" */

import { html, svg } from "../dom.js";
import { button, cautiousButton, write } from "./parts.js";

/** One link to a shared game, with the ways to pass it on. */
export class LinkCard {
  /** A link's place in a game's `links`, after those of the sides. */
  static WATCHERS = 2;
  /** The blank modules that a scanner needs round a code. */
  static #QUIET = 4;
  static #COPIED_MS = 2000;

  #title = html("h3");
  #note = html("p", { class: "note" });
  #code = html("div", { class: "qr" });
  #field = html("input", { readonly: true });
  #copier = button("Copy link", () => this.#copy(), "primary");
  element = html("section", { class: "link form" });
  #place;
  #drawCode;

  /**
   * @param {number} place
   * @param {(link: string) => Promise<QrCode>} drawCode
   * @param {() => unknown} withdraw
   */
  constructor(place, drawCode, withdraw) {
    this.#place = place;
    this.#drawCode = drawCode;
    const share = () => navigator.share({ url: this.#field.value }).catch(() => null);
    const sharer = "share" in navigator ? [button("Share", share)] : [];
    const withdrawer = cautiousButton("Withdraw", "Shut this link out?", withdraw);
    const tools = html("div", { class: "row" }, this.#copier, ...sharer, withdrawer);
    // Beside the seat's code, a camera might pick the wrong one.
    const folded = () => html("details", {}, html("summary", {}, "QR code"), this.#code);
    const rest = [this.#field, tools];
    const parts = place === LinkCard.WATCHERS ? [...rest, folded()] : [this.#code, ...rest];
    this.element.append(html("div", {}, this.#title, this.#note), ...parts);
    this.element.classList.toggle("watchers", place === LinkCard.WATCHERS);
    this.#field.addEventListener("focus", () => this.#field.select());
  }

  /** @param {SharedGame} game */
  show(game) {
    const link = game.links[this.#place];
    const title = this.#place === LinkCard.WATCHERS ? "watchers" : game.colours[this.#place];
    this.element.hidden = link === null;
    write(this.#title, `For ${title}`);
    write(this.#note, this.#about(game));
    this.#field.ariaLabel = `The link for ${title}`;
    if (link === null || link === this.#field.value) return;
    this.#field.value = link;
    this.#code.replaceChildren();
    const show = (/** @type {QrCode} */ code) => link === this.#field.value && this.#showCode(code);
    this.#drawCode(link).then(show, () => (this.#field.value = ""));
  }

  /** @param {SharedGame} game */
  #about({ taken, names, watchers }) {
    if (this.#place === LinkCard.WATCHERS)
      return `Anyone with it can watch. Watching: ${watchers}.`;
    if (!taken[this.#place]) return "The first to join by it has the seat.";
    return `Taken by ${names[this.#place] ?? "a guest"}. Withdraw it to free the seat.`;
  }

  /** @param {QrCode} code */
  #showCode({ width, path }) {
    const [start, size] = [-LinkCard.#QUIET, width + 2 * LinkCard.#QUIET];
    const viewBox = [start, start, size, size].join(" ");
    const attributes = { viewBox, role: "img", "aria-label": "The link as a QR code" };
    this.#code.replaceChildren(svg("svg", attributes, svg("path", { d: path })));
  }

  /** A page that comes over plain HTTP from another machine has no `navigator.clipboard`. */
  async #copy() {
    const written = navigator.clipboard?.writeText(this.#field.value).then(() => true);
    let isCopied = await written?.catch(() => false);
    if (!isCopied) this.#field.select();
    isCopied ||= document.execCommand("copy");
    this.#copier.textContent = isCopied ? "Copied" : "Copy it yourself";
    setTimeout(() => (this.#copier.textContent = "Copy link"), LinkCard.#COPIED_MS);
  }
}
