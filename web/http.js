import { Catalogue, Complaint } from "./catalogue.js";

/** Carries the page's requests to the program that served it. */
export class Http {
  /**
   * @param {string} route With its query, and relative to the page.
   * @param {RequestInit} options
   */
  async request(route, options) {
    const headers = { ...options.headers, "Accept-Language": Catalogue.current.language };
    const response = await fetch(route, { ...options, headers }).catch(() => null);
    if (!response) throw new Complaint("page-program-silent");
    if (!Http.#isOurs(response)) throw new Complaint("page-proxy", { status: response.status });
    return response;
  }

  /** @param {Response} response The program refuses in plain text, and its only pages are downloads. */
  static #isOurs({ ok, headers }) {
    const type = headers.get("content-type") ?? "";
    if (!ok) return type.startsWith("text/plain");
    return !type.startsWith("text/html") || headers.has("content-disposition");
  }
}
