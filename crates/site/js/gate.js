// Runs before the page's own script, and in syntax that an old browser knows, to say that it is one.
(function () {
  const needed = ["WebAssembly", "Worker", "BroadcastChannel", "CSS"];
  const lacks = function (/** @type {string} */ name) {
    return !(name in window);
  };
  // The newest features that the page uses. Firefox had the first before the second.
  const newest = "(color: light-dark(red, blue)) and selector(:has(a))";
  if (needed.some(lacks) || !CSS.supports(newest)) {
    /** @type {HTMLElement} */ (document.getElementById("too-old")).removeAttribute("hidden");
  }
})();
