// Runs before the page's own script, and in syntax that an old browser knows, to say that it is one.
(function () {
  const needed = ["WebAssembly", "Worker", "BroadcastChannel", "CSS"];
  const lacks = function (/** @type {string} */ name) {
    return !(name in window);
  };
  // The newest feature that the page uses.
  if (needed.some(lacks) || !CSS.supports("color", "light-dark(red, blue)")) {
    /** @type {HTMLElement} */ (document.getElementById("too-old")).removeAttribute("hidden");
  }
})();
