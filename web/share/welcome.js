/** @import { State, Transport } from "../types.js" */
/** @import { Keyring } from "./keyring.js" */

import { Art } from "../board/art.js";
import { html, setText } from "../dom.js";
import { LocalSetting } from "../local-setting.js";
import { explain } from "../words.js";
import { call } from "./calls.js";
import { dialog } from "./parts.js";

/** A guest's first screen. Opening a link takes no seat, so a preview in a chat cannot. */
export class Welcome {
  static #LONGEST_NAME = 60;
  static #SECOND_MS = 1000;

  #lastName = new LocalSetting("localStorage", "damson-guest-name");
  #warning = html(
    "p",
    { class: "note" },
    "This browser blocks storage, so your seat lasts only as long as this tab. Keep it open.",
  );
  #terms = html("div", { class: "terms" });
  #name = html("input", {
    id: "join-name",
    maxlength: Welcome.#LONGEST_NAME,
    autocomplete: "nickname",
    enterkeyhint: "go",
    required: true,
    autofocus: true,
  });
  #form = html(
    "form",
    { class: "body form" },
    this.#terms,
    html("label", { class: "field" }, "Your name", this.#name),
    this.#warning,
    html("p", { id: "join-error", class: "error", role: "alert" }),
    html("button", { class: "primary" }, "Join the game"),
  );
  #dialog = dialog("join", "medium", "", this.#form);
  #isInvited = false;
  #transport;
  #keyring;

  /**
   * @param {Transport} transport
   * @param {Keyring} keyring
   */
  constructor(transport, keyring) {
    this.#transport = transport;
    this.#keyring = keyring;
    this.#dialog.querySelector(".close")?.remove();
    this.#form.addEventListener("submit", (event) => this.#join(event));
    this.#dialog.addEventListener("close", () => {
      if (this.#isInvited && !document.getElementById("barred")) this.#dialog.showModal();
    });
  }

  /** @param {State} state */
  show(state) {
    const side = state.shared?.invited ?? null;
    this.#isInvited = side !== null;
    if (side === null) return this.#dialog.close();
    const other = state.names[1 - side];
    setText("join-title", other ? `Play against ${other}` : "You are invited to play");
    this.#terms.replaceChildren(...Welcome.#termsOf(state, side));
    this.#warning.hidden = !this.#keyring.isFleeting;
    if (this.#dialog.open) return;
    this.#name.value ||= state.names[side] ?? this.#lastName.text ?? "";
    this.#dialog.showModal();
  }

  /**
   * @param {State} state
   * @param {number} side
   */
  static #termsOf({ position: { profile }, clock }, side) {
    const { text, increment = 0 } = clock?.control ?? {};
    const more = increment > 0 ? `, which adds ${increment / Welcome.#SECOND_MS} s a move` : "";
    return [
      Art.piece(profile, { side, kind: 0 }),
      html("strong", {}, `You play ${profile.sides[side].name}`),
      html("span", {}, profile.title),
      html("span", {}, text ? `Clock ${text}${more}` : "No clock"),
    ];
  }

  /** @param {Event} event The state that follows closes the dialog. */
  async #join(event) {
    event.preventDefault();
    const name = this.#name.value.trim();
    this.#lastName.text = name;
    const failure = await call(this.#transport, "api/join", { name }).then(() => "", explain);
    setText("join-error", failure);
  }
}
