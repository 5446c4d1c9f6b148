import assert from "node:assert/strict";
import { after, test } from "node:test";
import { join, linkFor, meet, pressTwice, share, turn } from "./support/club.js";
import { Suite } from "./support/suite.js";

after(Suite.close);

test("a host and a phone play Checkers through a take-back, an outage and a restart", async (t) => {
  const { host, guest, program } = await meet(t, ["checkers", "8", "--clock", "5+3"]);
  await turn(host, "c3 d4", guest);
  await turn(guest, "f6 e5", host);
  await takesBack(guest, host);
  await turn(guest, "b6 c5", host);
  await losesTheNetwork(guest, host, "d4 b6");
  await outlastsARestart(program, guest, host);
  await turn(guest, "a7 c5", host);
  await host.press("Resign");
  await host.press("Ada resigns");
  await guest.sees("#headline", /wins/);
  await reviews(guest);
  const { text } = await guest.downloadFromMenu("#download");
  assert.match(text, /"<b>Bo<\/b>".*TimeControl "300\+3".*a7xc5.*%clk/s);
  await host.menu("My board");
  await host.sees("#headline", "Red to move");
  await host.menu("My games");
  await host.sees("#library-list", "Ada – <b>Bo</b>");
});

test("a game of Fission ends on time, and its rematch on the board", async (t) => {
  const { host, guest } = await meet(t, ["fission", "--clock", "1s+30"], "R2B/4/4/R3 r");
  await host.play("a1 d1");
  for (const tab of [host, guest]) await tab.sees("#detail", "Time forfeit");
  await guest.press("Rematch");
  await host.sees("#detail", "<b>Bo</b> offers a rematch.");
  await host.press("Accept the rematch");
  await guest.sees("#player-bottom", /Red.*Bo/);
  await host.sees("#player-bottom", /Blue.*Ada/);
  await guest.sees("#headline", "Your move");
  await guest.playTyped("a4-c4");
  for (const tab of [host, guest]) await tab.sees("#series", /Bo<\/b> 1, Ada 1/);
});

test("a club's games are listed, watched, withdrawn and closed", async (t) => {
  const host = await share(t, ["checkers", "8"]);
  await host.choose("Two guests, as in a club");
  await host.page.getByLabel("How many games").fill("3");
  await host.press("Start the game");
  await host.page.getByRole("group", { name: "Game 2" }).getByText("Links").click();
  const [red, white] = [await join(t, host, "Red", "Cy"), await join(t, host, "White", "Di")];
  const watcher = await Suite.visit(t, await linkFor(host, "watchers"));
  await turn(red, "c3 d4", white);
  await looksBackAlone(watcher, white, red);
  await host.audit("invitations");

  await pressTwice(host.page.locator(".link.watchers").getByRole("button").last());
  await watcher.sees("#barred", "withdrawn");
  await host.keys("Escape");
  await host.sees("#shared", "2. Cy – Di");
  await host.audit("shared games");
  await pressTwice(host.page.getByRole("group", { name: "Game 2" }).getByRole("button").last());
  await red.sees("#barred", "closed the game");
});

test("a taken seat and a bare address say what to do, and so does an unshared server", async (t) => {
  const { host, guest } = await meet(t, ["checkers", "8"]);
  const [link, plain] = [guest.page.url(), await Suite.setUp(t, ["checkers"])];
  await plain.choose("A friend");
  await plain.sees("#one-screen", "--share");
  await plain.lacks("#share-list");
  await plain.page.goto(link);
  await plain.sees("#barred", "Another browser has taken this seat");
  await plain.page.goto(new URL("/", link).href);
  await plain.sees("#barred", "opens only from a link");
  await plain.audit("barred");
  assert.doesNotMatch(host.page.url(), /host=/);
});

async function takesBack(asker, other) {
  await asker.press("Take back");
  await other.sees("#detail", "asks for a take-back");
  await other.press("Accept the take-back");
  await asker.holds("f6", "White man");
  await asker.audit("a guest's game");
  await asker.hasInView("#board", "#player-top", "#player-bottom", "#resign");
}

async function losesTheNetwork(guest, host, move) {
  await guest.page.context().setOffline(true);
  await host.play(move);
  await guest.sees("#banner", "no connection");
  await guest.page.context().setOffline(false);
  await guest.sees("#headline", "Your move");
  await guest.reload();
  await guest.holds("b6", "Red man");
}

async function outlastsARestart(program, ...tabs) {
  await program.kill();
  for (const tab of tabs) await tab.sees("#banner", "no connection");
  await program.start();
  for (const tab of tabs) await tab.lacks("#banner");
  for (const tab of tabs) await tab.lists(["c3-d4", "b6-c5", "d4xb6"]);
}

async function reviews(tab) {
  await tab.page.click("#see-review");
  await tab.sees("#summary", "Blunders");
  await tab.lacks("#engine");
}

async function looksBackAlone(watcher, mover, other) {
  await watcher.holds("d4", "Red man");
  await watcher.press("Start");
  await turn(mover, "f6 e5", other);
  await watcher.sees("#moves", "f6-e5");
  await watcher.holds("d4", "empty");
  await other.holds("e5", "White man");
}
