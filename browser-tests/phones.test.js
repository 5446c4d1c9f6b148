import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pressTwice } from "./support/club.js";
import { Suite } from "./support/suite.js";
import { Tab } from "./support/tab.js";
import { until } from "./support/until.js";

after(Suite.close);

test("phones and the computer play three rounds through a restart", async (t) => {
  const host = await organise(t);
  const [ada, bo, cy] = await signUp(t, host, ["Ada", "<b>Bo</b>", "Cy"]);
  await host.press("Add the computer");
  await host.sees("#event-entrants", "Computer, level 4");
  await host.keys("Escape");
  await firstRound(host, ada, bo, cy);
  await secondRound(host, ada, bo, cy);
  await lastRound(t, host, ada, bo, cy);
  await ada.press("See the table");
  await ada.sees("#hall-status", "The tournament is over.");
  await ada.reads("#hall-table td[data-key=points]", ["2", "2", "1", "1"]);
  await showsPoints(ada);
  await ada.reads("#hall-games .result", ["0–1", "0–1", "0–1"]);
  await ada.audit("a player's table");
  await ada.page.getByRole("group", { name: "Round 1" }).getByText("Open").click();
  await ada.sees("#player-top", "Computer");
  const { text } = await ada.downloadFromMenu("#download");
  assert.match(text, /Event "Cup".*Round "1".*11x18.*22x15/s);
});

async function showsPoints(phone) {
  const points = phone.page.locator("#hall-table td[data-key=points]").first();
  const { x, width } = await points.boundingBox();
  const table = await phone.page.locator("#hall-table .scroller").boundingBox();
  assert.ok(x + width <= table.x + table.width + 1, "the points are off the screen");
}

/** In its games Red must take from c3, and then White must take Red's last man. */
async function organise(t) {
  const host = await Suite.start(t, ["checkers", "--share", "127.0.0.1"]);
  const setup = { game: "Checkers", rules: "english", position: "B:W15,22,25:B11" };
  const event = { name: "Cup", system: "round-robin", setup, clock: "30+0" };
  assert.ok((await host.program.send("api/events/new", JSON.stringify(event))).ok);
  await host.menu("#show-events");
  await host.page.locator("#events-list").getByText("Cup").click();
  await host.press("Play on phones");
  return host;
}

/** A phone that opens the link in the organiser's field of this `name`. */
async function scan(t, host, name) {
  const field = host.page.getByRole("textbox", { name });
  const url = await until(async () => new URL(await field.inputValue()).href);
  const openTab = async (browser) => {
    const context = await browser.newContext(Tab.touchScreen(375, 553));
    const tab = new Tab(await context.newPage());
    return tab.page.goto(url).then(() => tab);
  };
  return Suite.join(t, { openTab });
}

async function signUp(t, host, names) {
  const phones = await Promise.all(names.map(() => scan(t, host, "Link to sign up")));
  for (const [index, phone] of phones.entries()) {
    await phone.page.fill("#hall-name", names[index]);
    await phone.press("Sign up");
    await phone.sees("#hall-status", "the organiser will let you in");
  }
  await host.sees("#hall-waiting", "(3)");
  await host.audit("signing up");
  await host.press("Admit all");
  for (const phone of phones) await phone.sees("#hall-status", "when round 1 starts");
  return phones;
}

function start(host, round) {
  return host.page.locator("#hall-panel").getByText(`Start round ${round}`).click();
}

function board(host, player) {
  return host.page.locator("#hall-boards [role=group]").filter({ hasText: player });
}

/** Makes the one legal move, once the phone is at the board against `opponent`. */
async function take(phone, opponent) {
  await phone.sees("#player-top", opponent);
  await phone.sees("#headline", "Your move");
  const isRed = (await phone.page.textContent("#player-bottom")).includes("Red");
  await phone.tap(...(isRed ? ["11", "18"] : ["22", "15"]));
}

async function firstRound(host, ada, bo, cy) {
  await start(host, 1);
  await take(ada, "Computer");
  await take(bo, "Cy");
  await take(cy, "<b>Bo</b>");
  for (const phone of [ada, bo, cy]) await phone.sees("#headline", "White wins");
  await bo.lacks("#swap");
  await bo.press("See the table");
  await bo.sees("#hall-games", /Round 1, board 2.*0–1/);
}

async function secondRound(host, ada, bo, cy) {
  await start(host, 2);
  await take(cy, "Computer");
  await cy.sees("#headline", "You win!");
  await take(ada, "<b>Bo</b>");
  await bo.sees("#headline", "Your move");
  await board(host, "Ada").getByTitle("Give <b>Bo</b> another minute").click();
  await ada.sees("#player-top .clock", /^3[01]:/);
  await host.press("Pause all");
  await bo.sees("#detail", "The organiser has paused the game.");
  await host.program.kill();
  await bo.sees("#banner", "no connection");
  await host.program.start();
  await bo.lacks("#banner");
  await host.audit("the boards");
  await host.press("Resume all");
  await take(bo, "Ada");
}

async function lastRound(t, host, ada, bo, cy) {
  await start(host, 3);
  await bo.sees("#player-top", "Computer");
  await board(host, "Computer").getByLabel("Result").selectOption("0-1");
  await bo.sees("#detail", "Decided by the organiser");
  await host.press("Sign-up and phones");
  const row = host.page.locator("#hall-devices").getByRole("group", { name: "Cy" });
  await pressTwice(row.getByRole("button"));
  const tablet = await scan(t, host, "The player's link");
  await cy.sees("#barred", "withdrawn");
  await tablet.press("Play on this device");
  await take(tablet, "Ada");
  await take(ada, "Cy");
  await ada.sees("#headline", "White wins");
}
