import { Resvg } from "@resvg/resvg-js";
import { Bundler } from "./bundler.js";

/** The manifest and the icons, by their names. */
export function homeScreenFiles() {
  const [sides, background] = [[180, 192, 512], "#efebe9"];
  const icons = sides.map((side) => ({
    src: `icon-${side}.png`,
    sizes: `${side}x${side}`,
    type: "image/png",
    purpose: "any maskable",
  }));
  const names = { name: "Damson", short_name: "Damson", description: "Checkers and Fission" };
  const look = { display: "standalone", background_color: background, theme_color: background };
  return {
    "manifest.json": JSON.stringify({ ...names, ...look, start_url: "./", scope: "./", icons }),
    ...Object.fromEntries(icons.map(({ src }, index) => [src, icon(sides[index], background)])),
  };
}

/**
 * The page's icon, with the margin that a phone may cut off.
 * @param {number} side
 * @param {string} background
 */
function icon(side, background) {
  const drawing = Bundler.text(`${Bundler.PAGE}/icon.svg`).replace(
    "<svg",
    '<svg width="32" height="32"',
  );
  const framed = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -8 48 48">${drawing}</svg>`;
  const options = { background, font: { loadSystemFonts: false } };
  return new Resvg(framed, { ...options, fitTo: { mode: "width", value: side } }).render().asPng();
}
