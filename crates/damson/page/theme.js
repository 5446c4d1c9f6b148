import { byId, onClick } from "./dom.js";

/** Light or dark: as the system has it, until the player chooses the other. */
export class Theme {
  static #KEY = "damson-theme";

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
    return localStorage.getItem(Theme.#KEY) ?? this.#usual;
  }

  #toggle() {
    const other = this.#chosen === "dark" ? "light" : "dark";
    if (other === this.#usual) localStorage.removeItem(Theme.#KEY);
    else localStorage.setItem(Theme.#KEY, other);
    this.#apply();
  }

  #apply() {
    document.documentElement.dataset.theme = this.#chosen;
    byId("theme").ariaPressed = String(this.#chosen === "dark");
  }
}
