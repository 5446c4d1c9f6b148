import { Complaint } from "./catalogue.js";

/**
 * A record in an address's fragment, which a browser sends to no server. It is compressed with a
 * checksum, so that a link that was cut short or changed is never taken for another game.
 */
export class Link {
  static #MARK = "#pdn=";
  static #MOST_BYTES = 2 ** 20;

  /**
   * The address of this page with `record` in it.
   * @param {Blob} record
   */
  static async to(record) {
    if (record.size > Link.#MOST_BYTES) throw new Complaint("page-link-too-large");
    const packed = record.stream().pipeThrough(new CompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const safe = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    // The path of a file would only tell another person of this one's folders.
    const page =
      location.protocol === "file:" ? "damson.html" : location.href.replace(/[?#].*/, "");
    return page + Link.#MARK + safe;
  }

  /** @param {string} text */
  static isOne(text) {
    return text.includes(Link.#MARK) && !text.includes("[");
  }

  /**
   * The record in `link`. Line breaks from an email, and the end of a sentence, are no part of it.
   * @param {string} link
   */
  static async read(link) {
    try {
      const safe = decodeURIComponent(link.split(Link.#MARK)[1]).replaceAll(
        /\s|[.,;!?)>"']+$/g,
        "",
      );
      const text = atob(safe.replaceAll("-", "+").replaceAll("_", "/"));
      return await Link.#unpack(new Blob([Uint8Array.from(text, (sign) => sign.charCodeAt(0))]));
    } catch {
      throw new Complaint("page-link-damaged");
    }
  }

  /** @param {Blob} packed */
  static #unpack(packed) {
    let size = 0;
    const limit = new TransformStream({
      transform(chunk, stream) {
        if ((size += chunk.length) > Link.#MOST_BYTES) stream.error(new RangeError());
        else stream.enqueue(chunk);
      },
    });
    const bytes = packed.stream().pipeThrough(new DecompressionStream("deflate"));
    return new Response(bytes.pipeThrough(limit)).blob();
  }
}
