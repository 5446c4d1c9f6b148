import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Suite } from "../support/suite.js";
import { becomes } from "../support/until.js";
import { Visit } from "./visit.js";

after(() => Suite.close());

test("a second tab takes the game over, and the first takes it back", async (t) => {
  const visit = await Visit.begin(t);
  const first = await visit.playing("c3 d4");
  const second = await (await visit.open()).toBoard();
  await first.sees("#elsewhere", "open in another tab");
  await first.audit("the other tab");
  await second.play("f6 e5");
  await first.press("Play here");
  await second.sees("#elsewhere", "open in another tab");
  await first.holds("e5", "White man");
  await first.play("d4 f6");
  await first.reload();
  await first.lists(["c3-d4", "f6-e5", "d4xf6"]);
});

test("a tab that has not heard of the other overwrites nothing, and loses nothing", async (t) => {
  const visit = await Visit.begin(t, "BroadcastChannel.prototype.postMessage = () => {};");
  const first = await visit.playing("c3 d4");
  await (await (await visit.open()).toBoard()).play("f6 e5");
  await first.click("b6", "a5");
  await first.sees("#elsewhere", "could not be stored");
  await first.press("Play here");
  await first.holds("e5", "White man");
  const games = await exported(first);
  assert.deepEqual(games.match(/c3-d4 \S+/g).sort(), ["c3-d4 b6-a5", "c3-d4 f6-e5"]);
});

test("full storage is named, and the moves are stored once there is room, unasked", async (t) => {
  const visit = await Visit.begin(t);
  const session = await visit.context.newCDPSession(await visit.context.newPage());
  const origin = new URL(visit.files.url).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const tab = await visit.playing("c3 d4");
  await tab.sees("#storage-problem", "storage is full");
  assert.match(await exported(tab), /1\. c3-d4/);
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.lacks("#storage-problem");
  await tab.reload();
  await tab.lists(["c3-d4"]);
});

test("forbidden storage is named, and a game is still played and exported", async (t) => {
  const tab = await (await Visit.begin(t, `(${forbidStorage})();`)).playing("c3 d4", "f6 e5");
  await tab.sees("#storage-problem", "does not let Damson store");
  await tab.menu("Dark theme");
  await tab.keys("Escape");
  await becomes(() => tab.page.getAttribute("html", "data-theme"), "dark");
  assert.match(await exported(tab), /1\. c3-d4 f6-e5/);
  const warned = tab.page.waitForEvent("dialog");
  await tab.page.close({ runBeforeUnload: true });
  assert.equal((await warned).type(), "beforeunload");
  // Chromium can crash if it is closed with the question open.
  await Promise.all([tab.page.waitForEvent("close"), (await warned).accept()]);
});

test("games that could not be read at first are not written over once they can", async (t) => {
  const visit = await Visit.begin(t);
  await (await visit.playing("c3 d4")).page.close();
  await visit.context.addInitScript(`indexedDB.open = () => { throw new Error(); };`);
  const tab = await visit.playing("a3 b4", "f6 e5");
  await tab.sees("#storage-problem", "does not let");
  await tab.page.evaluate(() => delete indexedDB.open);
  await tab.sees("#site-alert", "can be read again");
  await tab.holds("d4", "Red man");
  assert.match(await exported(tab), /1\. c3-d4 \*.*1\. a3-b4 f6-e5/s);
});

test("version 1 of the site's storage opens", async (t) => {
  const visit = await Visit.begin(t);
  const files = JSON.parse(readFileSync(new URL("storage-1.json", import.meta.url)));
  const page = await visit.context.newPage();
  await page.goto(`${visit.files.url}manifest.json`);
  await page.evaluate(seed, files);
  const tab = await visit.open();
  await tab.lists(["c3-d4", "f6-e5"]);
  await tab.menu("#show-library");
  await tab.sees("#library-list", "Ada – Bo");
  await tab.sees("#library-list", "Fission");
});

async function exported(tab) {
  await tab.menu("#show-library");
  const { text } = await tab.download(tab.page.locator("#library-export"));
  await tab.keys("Escape");
  return text;
}

/** Runs in the page. */
function forbidStorage() {
  const get = () => {
    throw new DOMException("Access is denied", "SecurityError");
  };
  for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get });
  }
}

/** Runs in the page. */
function seed(files) {
  const opening = indexedDB.open("damson", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("owner");
    const store = opening.result.createObjectStore("files", { keyPath: "path" });
    for (const { text, ...file } of files) {
      store.put({ ...file, bytes: new TextEncoder().encode(text) });
    }
  };
  return new Promise((done) => (opening.onsuccess = () => done()));
}
