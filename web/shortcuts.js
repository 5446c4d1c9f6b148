/**
 * Gives keys their work in the game screen, except where a field or a dialog needs them.
 * @param {HTMLElement} screen
 * @param {Record<string, () => unknown>} handlers By `KeyboardEvent.key`, in lower case.
 */
export function listenForKeys(screen, handlers) {
  const byKey = new Map(Object.entries(handlers));
  document.addEventListener("keydown", (event) => {
    const handler = byKey.get(event.key?.toLowerCase());
    if (!handler || screen.hidden || isSpokenFor(event)) return;
    event.preventDefault();
    handler();
  });
}

/** @param {KeyboardEvent} event */
function isSpokenFor(event) {
  const inField =
    event.target instanceof Element && event.target.matches("input, textarea, select");
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  const inDialog = document.querySelector("dialog[open]") !== null;
  return event.defaultPrevented || modified || inField || inDialog;
}
