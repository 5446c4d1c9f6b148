import { byId, onClick } from "./dom.js";
import { LocalSetting } from "./local-setting.js";

/** Light or dark: as the system has it, until the player chooses the other. */
export class Theme {
  #choice = new LocalSetting("localStorage", "damson-theme");
  #system = matchMedia("(prefers-color-scheme: dark)");

  constructor() {
    onClick({ theme: () => this.#toggle() });
    this.#system.addEventListener("change", () => this.#apply());
    addEventListener("storage", () => this.#apply());
    this.#apply();
  }

  get #usual() {
    return this.#system.matches ? "dark" : "light";
  }

  get #chosen() {
    return this.#choice.text ?? this.#usual;
  }

  #toggle() {
    const other = this.#chosen === "dark" ? "light" : "dark";
    this.#choice.text = other === this.#usual ? null : other;
    this.#apply();
  }

  #apply() {
    document.documentElement.dataset.theme = this.#chosen;
    byId("theme").ariaPressed = String(this.#chosen === "dark");
  }
}
