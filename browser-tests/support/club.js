/** The steps of a game between devices. */

import { Suite } from "./suite.js";
import { Tab } from "./tab.js";
import { until } from "./until.js";

export function share(t, command) {
  return Suite.setUp(t, [...command, "--share", "127.0.0.1"]);
}

/** Ada, who moves first, invites a phone. */
export async function meet(t, command, position = "") {
  const host = await share(t, command);
  await host.choose("A friend, on another device");
  await host.page.fill("#new-position", position);
  await host.page.fill("#name-0", "Ada");
  await host.press("Start the game");
  await host.page.locator("#invite[open] .qr svg:visible").waitFor();
  const guest = await join(t, host, /White|Blue/, "<b>Bo</b>", Tab.PHONE);
  await host.sees("#player-top", /<b>Bo<\/b>connected/);
  await host.lacks("#invite");
  return { host, guest, program: host.program };
}

export async function linkFor(host, name) {
  const field = host.page.locator("#invite[open]").getByRole("textbox", { name }).first();
  return until(async () => new URL(await field.inputValue()).href);
}

export async function join(t, host, colour, name, options = {}) {
  const guest = await Suite.visit(t, await linkFor(host, colour), options);
  await guest.sees("#join", colour);
  await guest.page.fill("#join-name", name);
  await guest.press("Join the game");
  await guest.lacks("#join");
  await guest.sees("#player-bottom", name);
  return guest;
}

export async function turn(mover, move, other) {
  await mover.sees("#headline", "Your move");
  await mover.play(move);
  await other.holds(move.split(" ")[0], "empty");
  await other.sees("#headline", "Your move");
}

export async function pressTwice(button) {
  await button.click();
  await button.click();
}
