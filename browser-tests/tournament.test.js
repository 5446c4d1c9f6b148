import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";
import { Tab } from "./support/tab.js";
import { becomes } from "./support/until.js";

after(() => Suite.close());

async function propose(t, options) {
  const tab = await Suite.start(t, ["checkers"], options);
  await tab.press("Tournaments");
  await tab.press("New tournament");
  await tab.sees("#new-title", "New tournament");
  return tab;
}

async function start(tab, round) {
  await tab.press(`Start round ${round}`);
  await tab.sees("#event-round-title", `Round ${round}`);
}

/** Presses one of a board's buttons, and waits until it is down. */
async function enter(tab, board, name) {
  const buttons = tab.page.getByRole("group", { name: `Result of board ${board}` });
  await buttons.getByRole("button", { name }).click();
  await buttons.getByRole("button", { name, pressed: true }).waitFor();
}

async function restart(tab) {
  if (!Suite.IS_SITE) await tab.program.kill().then(() => tab.program.start());
  await tab.reload();
}

async function exported(tab, name) {
  await tab.press("Export");
  return tab.download(tab.page.getByRole("link", { name }));
}

async function createSwiss(tab) {
  const buffer = Buffer.from(
    "Club night\r\nNaam;Rating\r\nAnn;900\r\n<b>René;1500\r\n=Cy\r\nDi",
    "latin1",
  );
  await tab.page.fill("#event-new-name", "Friday");
  await tab.choose("Swiss");
  await tab.page.fill("#event-new-rounds", "3");
  const file = { name: "names.csv", mimeType: "text/csv", buffer };
  await tab.page.locator("#event-new-names [type=file]").setInputFiles(file);
  await tab.sees("#event-new-names .name-reading", /4 players.*Club night.*René \(1500\)/);
  await tab.unfold();
  await tab.choose("International");
  await tab.choose("5+3");
  await tab.press("Create the tournament");
  await tab.sees("#event-summary", /Swiss.*international.*5\+3/);
}

async function playThreeRounds(tab) {
  for (const round of [1, 2, 3]) {
    await start(tab, round);
    await enter(tab, 1, "2–0");
    if (round === 2) await restart(tab);
    await tab.sees("#event-advice", `Round ${round} is waiting for 1 result`);
    await enter(tab, 2, "1–1");
  }
}

test(
  "a Swiss of three rounds is played through a restart, corrected and exported",
  Suite.BOTH_HOSTS,
  async (t) => {
    const tab = await propose(t);
    await createSwiss(tab);
    await playThreeRounds(tab);
    await tab.sees("#event-table-title", "Final standings");
    await tab.press("Earlier");
    await tab.press("Earlier");
    await enter(tab, 1, "0–2");
    await tab.reads("#event-table td[data-key=name]", ["=Cy", "Di", "Ann", "<b>René"]);
    await tab.sees("#event-advice", "=Cy has won");
    await tab.audit("a tournament");
    assert.match((await exported(tab, "The standings")).text, /\n1,'=Cy,/);
    const games = await exported(tab, "All the games");
    assert.equal(games.name, "friday.pdn");
    assert.equal(games.text.match(/\[Event "Friday"\]/g).length, 6);
  },
);

async function changePlayers(tab) {
  await tab.choose("Players");
  await tab.page.fill("#event-more-names textarea", "ann");
  await tab.press("Add these players");
  await tab.sees("#event-add-error", "entered twice");
  await tab.page.fill("#event-more-names textarea", "Di");
  await tab.press("Add these players");
  await tab.page.click("#entrant-edit-3");
  await tab.page.fill("#entrant-name", "Dido");
  await tab.keys("Enter");
  await tab.sees("#event-entrants", "Dido");
  await tab.page.click("#entrant-toggle-1");
  await tab.sees("#event-entrants", "withdrawn");
}

async function printsOnlyTheCrossTable(tab) {
  await tab.page.evaluate(() => (window.print = () => (window.isPrinted = true)));
  await tab.press("Print");
  await tab.press("Cross table");
  await becomes(() => tab.page.evaluate(() => window.isPrinted), true);
  await tab.page.emulateMedia({ media: "print" });
  await tab.lacks("#event-boards");
  await tab.sees("#event-table", "×");
  await tab.page.emulateMedia({ media: "screen" });
}

test("on a phone, players forfeit, come and go, and the tables print and project", async (t) => {
  const tab = await propose(t, Tab.PHONE);
  await tab.page.fill("#event-new-names textarea", "Ann\nBo\nCy");
  await tab.press("Create the tournament");
  await start(tab, 1);
  await tab.press("Forfeit");
  await tab.press("Bo");
  await tab.reads("#event-table td[data-key=name]", ["Cy", "Ann", "Bo"]);
  await changePlayers(tab);
  await tab.audit("a tournament on a phone");
  await printsOnlyTheCrossTable(tab);
  await tab.press("Projector");
  const [{ id }] = await tab.program.ask("api/events");
  await tab.program.ask(`api/event/change?event=${id}`, { change: "pair" });
  await tab.sees("#projector-stage", /Round 2.*Dido/);
});

test("the new-game screen is its old self after a tournament was not made", async (t) => {
  const tab = await propose(t);
  await tab.keys("Escape");
  await tab.menu("#show-new");
  await tab.sees("#new-title", "New game");
  await tab.lacks("#event-fields");
  await tab.press("Start the game");
  await tab.isOn("game");
});
