/** Carries the page's requests to the program that served it. */
export class Http {
  /**
   * @param {string} route With its query, and relative to the page.
   * @param {RequestInit} options
   */
  async request(route, options) {
    const response = await fetch(route, options).catch(() => null);
    if (!response) throw new Error("the program is not answering: start it again to go on");
    return response;
  }
}
