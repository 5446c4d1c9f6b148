/** @import { QrCode, SharedGame } from "../types.js" */

import { phrase } from "../catalogue.js";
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
  #copier = button(phrase("page-invite-copy"), () => this.#copy(), "primary");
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
    const sharer = "share" in navigator ? [button(phrase("page-invite-share"), share)] : [];
    const question = phrase("page-invite-withdraw-sure");
    const withdrawer = cautiousButton(phrase("page-invite-withdraw"), question, withdraw);
    const tools = html("div", { class: "row" }, this.#copier, ...sharer, withdrawer);
    // Beside the seat's code, a camera might pick the wrong one.
    const summary = html("summary", {}, phrase("page-invite-code"));
    const folded = () => html("details", {}, summary, this.#code);
    const rest = [this.#field, tools];
    const parts = place === LinkCard.WATCHERS ? [...rest, folded()] : [this.#code, ...rest];
    this.element.append(html("div", {}, this.#title, this.#note), ...parts);
    this.element.classList.toggle("watchers", place === LinkCard.WATCHERS);
    this.#field.addEventListener("focus", () => this.#field.select());
  }

  /** @param {SharedGame} game */
  show(game) {
    const link = game.links[this.#place];
    const side = game.colours[this.#place];
    this.element.hidden = link === null;
    write(
      this.#title,
      phrase(side ? "page-invite-for-side" : "page-invite-for-watchers", { side }),
    );
    write(this.#note, this.#about(game));
    this.#field.ariaLabel = phrase(side ? "page-invite-side-link" : "page-invite-watchers-link", {
      side,
    });
    if (link === null || link === this.#field.value) return;
    this.#field.value = link;
    this.#code.replaceChildren();
    const show = (/** @type {QrCode} */ code) => link === this.#field.value && this.#showCode(code);
    this.#drawCode(link).then(show, () => (this.#field.value = ""));
  }

  /** @param {SharedGame} game */
  #about({ taken, names, watchers }) {
    if (this.#place === LinkCard.WATCHERS)
      return phrase("page-invite-watchers", { count: watchers });
    if (!taken[this.#place]) return phrase("page-invite-free");
    const name = names[this.#place];
    return name ? phrase("page-invite-taken", { name }) : phrase("page-invite-taken-unnamed");
  }

  /** @param {QrCode} code */
  #showCode({ width, path }) {
    const [start, size] = [-LinkCard.#QUIET, width + 2 * LinkCard.#QUIET];
    const viewBox = [start, start, size, size].join(" ");
    const attributes = { viewBox, role: "img", "aria-label": phrase("page-invite-code-picture") };
    this.#code.replaceChildren(svg("svg", attributes, svg("path", { d: path })));
  }

  /** A page that comes over plain HTTP from another machine has no `navigator.clipboard`. */
  async #copy() {
    const written = navigator.clipboard?.writeText(this.#field.value).then(() => true);
    let isCopied = await written?.catch(() => false);
    if (!isCopied) this.#field.select();
    isCopied ||= document.execCommand("copy");
    this.#copier.textContent = phrase(isCopied ? "page-invite-copied" : "page-invite-not-copied");
    setTimeout(() => (this.#copier.textContent = phrase("page-invite-copy")), LinkCard.#COPIED_MS);
  }
}
