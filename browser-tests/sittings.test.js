import assert from "node:assert/strict";
import { after, test } from "node:test";
import { join, linkFor, meet, pressTwice, share, turn } from "./support/club.js";
import { Suite } from "./support/suite.js";

after(Suite.close);

test("a guest goes back to the game before a rematch, and downloads it", async (t) => {
  const { host, guest } = await meet(t, ["checkers", "8"]);
  await turn(host, "c3 d4", guest);
  await resign(host, "Ada");
  await guest.press("Rematch");
  await host.press("Accept the rematch");
  await turn(guest, "a3 b4", host);
  await guest.page.getByText("Earlier games (1)").click();
  await guest.audit("the earlier games");
  const game = guest.page.getByRole("group", { name: "Game 1" });
  assert.match((await guest.download(game.getByText("Download"))).text, /Red resigns.*1\. c3-d4/s);
  await guest.press("Open");
  await guest.sees("#detail", "game 1, an earlier one");
  await guest.lists(["c3-d4"]);
  await host.lists(["a3-b4"]);
  await guest.press("Back to the present game");
  await guest.sees("#moves", "a3-b4");
  await host.menu("Shared games");
  await host.sees("#shared", /Score: <b>Bo<\/b> 1, Ada 0/);
});

test("a double click opens a club's games once, and a withdrawn winner is still named", async (t) => {
  const host = await share(t, ["checkers", "8"]);
  await host.choose("Two guests, as in a club");
  await host.page.fill("#new-position", "");
  await host.page.getByRole("button", { name: "Start the game" }).dblclick();
  const [red] = [await join(t, host, "Red", "Cy"), await join(t, host, "White", "Di")];
  assert.equal((await host.program.ask("api/shared")).games.length, 1);
  await resign(red, "Cy");
  await pressTwice(host.page.locator(".link", { hasText: "White" }).getByRole("button").last());
  await host.keys("Escape");
  await host.sees("#shared", /Cy – Di.*White wins/);
  await red.sees("#player-top", "Di");
});

test("the clock of a guest who is cut off counts on", async (t) => {
  const { host, guest } = await meet(t, ["checkers", "8", "--clock", "5"]);
  await turn(host, "c3 d4", guest);
  await guest.page.context().setOffline(true);
  await guest.type("f6 e5");
  await guest.sees("#banner", "no connection");
  const clock = guest.page.locator("#player-bottom .clock");
  const shown = await clock.textContent();
  await clock.filter({ hasNotText: shown }).waitFor();
  assert.ok((await clock.textContent()) < shown);
});

test("a guest whose browser blocks storage is told so, plays, and outlasts a reload", async (t) => {
  const host = await share(t, ["checkers", "8"]);
  await host.choose("A friend, on another device");
  await host.press("Start the game");
  const guest = await Suite.visit(t, await linkFor(host, "White"), {}, blockStorage);
  await guest.sees("#join", "blocks storage");
  await guest.page.fill("#join-name", "Bo");
  await guest.press("Join the game");
  await host.lacks("#invite");
  await turn(host, "c3 d4", guest);
  await guest.reload();
  await turn(guest, "f6 e5", host);
  await host.lists(["c3-d4", "f6-e5"]);
});

async function resign(tab, name) {
  await tab.press("Resign");
  await tab.press(`${name} resigns`);
}

/** Runs in the page, and does what Chromium's "Block all cookies" does. */
function blockStorage() {
  const get = () => {
    throw new DOMException("Access is denied for this document.", "SecurityError");
  };
  for (const area of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, area, { get });
}
