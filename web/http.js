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
    return response;
  }
}
