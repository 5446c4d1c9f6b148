/** @import { Transport } from "../types.js" */

/**
 * The answer to a GET of `route`, or to a POST of `data`. A refusal is thrown with its reason.
 * @param {Transport} transport
 * @param {string} route
 * @param {unknown} [data]
 * @param {Record<string, string>} [headers]
 */
export async function call(transport, route, data, headers = {}) {
  const json = { ...headers, "Content-Type": "application/json" };
  const post = { method: "POST", headers: json, body: JSON.stringify(data) };
  const response = await transport.request(route, data === undefined ? {} : post);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
