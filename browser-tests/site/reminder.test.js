import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Suite } from "../support/suite.js";
import { Tab } from "../support/tab.js";
import { becomes } from "../support/until.js";
import { Visit } from "./visit.js";

after(() => Suite.close());

test("with nothing to lose, neither the browser nor the player is asked", async (t) => {
  const tab = await (await Visit.begin(t, answering("no"))).playing();
  await tab.reload();
  await becomes(() => requests(tab), 0);
  await tab.lacks("#reminder");
});

test("the browser is asked once at each visit until it agrees, which ends the reminder", async (t) => {
  const tab = await (await Visit.begin(t, answering("no"))).playing("c3 d4", "f6 e5");
  await tab.sees("#reminder", "may delete your games");
  await becomes(() => requests(tab), 1);
  await tab.reload();
  await tab.sees("#reminder", "may delete your games");
  await becomes(() => requests(tab), 2);
  await tab.page.evaluate(() => (localStorage.answer = "yes"));
  await tab.reload();
  await tab.page.waitForFunction(() => localStorage.isGranted);
  await tab.lacks("#reminder");
  await tab.reload();
  await tab.play("d4 f6");
  await becomes(() => requests(tab), 3);
  await tab.lacks("#reminder");
});

test("a backup ends the reminder, until a later visit has more to lose", async (t) => {
  const tab = await (await Visit.begin(t, answering("never"))).playing("c3 d4");
  const { text } = await tab.download(tab.page.getByRole("link", { name: "Save a backup" }));
  assert.match(text, /1\. c3-d4/);
  await tab.lacks("#reminder");
  await tab.reload();
  await tab.page.waitForFunction(() => localStorage.requests === "2");
  await tab.lacks("#reminder");
  await tab.play("f6 e5");
  await tab.sees("#reminder", "may delete your games");
});

test("on a phone that cannot be asked, it leaves the board alone, and can be put off", async (t) => {
  const visit = await Visit.begin(t, "delete Navigator.prototype.storage;", Tab.PHONE);
  const tab = await visit.playing();
  const place = await tab.centreOf("a1");
  await tab.play("c3 d4");
  await tab.sees("#reminder", "may delete your games");
  await becomes(() => tab.centreOf("a1"), place);
  await tab.audit("the reminder");
  await tab.press("Not now");
  await tab.playTyped("f6-e5");
  await tab.lacks("#reminder");
  await tab.reload();
  await tab.sees("#reminder", "may delete your games");
});

/** A script for a browser that says "yes" or "no" to keeping the storage, or "never" answers. */
function answering(answer) {
  return `localStorage.answer ??= "${answer}"; (${answerFromLocalStorage})();`;
}

/** Runs in the page. */
function answerFromLocalStorage() {
  navigator.storage.persisted = async () => "isGranted" in localStorage;
  navigator.storage.persist = async () => {
    localStorage.requests = Number(localStorage.requests ?? 0) + 1;
    if (localStorage.answer === "never") await new Promise(() => {});
    if (localStorage.answer === "yes") localStorage.isGranted = "yes";
    return navigator.storage.persisted();
  };
}

function requests(tab) {
  return tab.page.evaluate(() => Number(localStorage.requests ?? 0));
}
