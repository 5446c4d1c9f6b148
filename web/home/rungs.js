import { phrase } from "../catalogue.js";
import { html, icon, singly } from "../dom.js";

/**
 * One step of a course or a ladder, which has a star once it is done.
 * @param {{number: number, name: string, isDone: boolean, isNext: boolean}} step
 * @param {() => unknown} work
 */
export function rung({ number, name, isDone, isNext }, work) {
  const sign = isDone
    ? html("span", { role: "img", "aria-label": phrase("page-rung-done") }, icon("star"))
    : html("span", { "aria-hidden": "true" }, String(number));
  const attributes = { class: isDone ? "done" : null, "aria-current": isNext ? "step" : null };
  const button = html("button", attributes, sign, html("span", {}, name));
  button.addEventListener("click", singly(work));
  return html("li", {}, button);
}
