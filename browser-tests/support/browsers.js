import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Starts the browser that `CHROMIUM` names, or else the one on the path. */
export function launch() {
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const executablePath = locate("CHROMIUM", names);
  // Fewer processes pass fewer messages.
  const lean = ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2"];
  const args = ["--disable-gpu", "--disable-quic", "--disable-audio-output", ...lean];
  return chromium.launch({ executablePath, args });
}

/** The program that `variable` names, or else the first of `names` on the path. */
export function locate(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((it) => join(it, name))).find(existsSync);
  const path = process.env[variable] ?? found;
  if (!path) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  return path;
}
