import assert from "node:assert/strict";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { FileServer } from "../support/file-server.js";
import { Suite } from "../support/suite.js";
import { becomes, until } from "../support/until.js";
import { Visit } from "./visit.js";

after(() => Suite.close());

test("a whole game is played in the one file, alone on a disk, with no network", async (t) => {
  const [visit, file] = [await Visit.begin(t), join(scratch(t), "my damson.html")];
  cpSync(join(FileServer.SITE, "damson.html"), file);
  const asked = [];
  visit.context.on("request", (request) => asked.push(new URL(request.url()).protocol));
  await visit.context.setOffline(true);
  const tab = await visit.open(pathToFileURL(file).href);
  await tab.challenge("English");
  while (await tab.awaitsMove()) await tab.playAnyMove();
  await tab.sees("#headline", "wins");
  const moves = await tab.moves();
  await tab.reload();
  await tab.lists(moves);
  await tab.menu("#show-links");
  await tab.sees("#links", "Copy");
  assert.match(await tab.page.inputValue("#link-game"), /^damson\.html#pdn=/);
  assert.deepEqual([...new Set(asked.filter((it) => it !== "blob:"))], ["file:"]);
});

test("once visited, the site plays other rules with its server gone", async (t) => {
  const visit = await Visit.begin(t);
  const first = await visit.open();
  await first.page.waitForFunction(() => navigator.serviceWorker.controller);
  await first.page.close();
  visit.files.stop();
  await visit.context.setOffline(true);
  const tab = await visit.open(`${visit.files.url}index.html?from=home`);
  await tab.challenge("Russian");
  await tab.playAnyMove();
  await tab.counts("#moves .move", 2);
  await tab.lacks("#site-alert");
});

test("only the language in use is downloaded, and it is there offline", async (t) => {
  const visit = await Visit.begin(t, "", { locale: "en-XA" });
  const first = await visit.open();
  await first.page.waitForFunction(() => navigator.serviceWorker.controller);
  const names = visit.files.sent.map(({ name }) => name.replace(/-\w+\.bin/, ""));
  const languages = new Set(names.filter((name) => name.startsWith("language-")));
  assert.deepEqual([...languages], ["language-en-XA"]);
  await first.page.close();
  visit.files.stop();
  await visit.context.setOffline(true);
  await (await visit.open()).sees("html[lang=en-XA] #home-play-note", /⟦/);
});

test("a language that does not download leaves English, and says so", async (t) => {
  const visit = await Visit.begin(t, "", { locale: "en-XA", serviceWorkers: "block" });
  await visit.context.route("**/language-*", (route) => route.abort());
  await (await visit.open()).sees("html[lang=en] #site-alert", /language did not download/);
});

test("a new build takes over at the next visit, and the game goes on in it", async (t) => {
  const visit = await Visit.begin(t);
  cpSync(FileServer.SITE, (visit.files.folder = scratch(t)), { recursive: true });
  const tab = await visit.playing("c3 d4");
  const version = () => tab.page.getAttribute("meta[name=version]", "content");
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  renumber(visit.files.folder, await version(), "0123456789abcdef");
  await tab.page.evaluate(update);
  await tab.play("f6 e5");
  visit.files.stop();
  await tab.reload();
  assert.equal(await version(), "0123456789abcdef");
  await tab.lists(["c3-d4", "f6-e5"]);
});

test("a network that came damaged is not kept for use offline", async (t) => {
  const visit = await Visit.begin(t);
  cpSync(FileServer.SITE, (visit.files.folder = scratch(t)), { recursive: true });
  const name = readdirSync(FileServer.SITE).find((it) => it.startsWith("network-russian"));
  writeFileSync(join(visit.files.folder, name), "Sign in to use this wireless network");
  const first = await visit.open();
  assert.equal(await first.page.evaluate(installOutcome), "redundant");
  visit.files.folder = FileServer.SITE;
  await first.reload();
  await first.page.waitForFunction(() => navigator.serviceWorker.controller);
  const kept = await first.page.evaluate(async (it) => (await (await fetch(it)).blob()).size, name);
  assert.equal(kept, statSync(join(FileServer.SITE, name)).size);
});

test("Chromium finds nothing against installing the site", async (t) => {
  const tab = await (await Visit.begin(t)).open();
  const session = await tab.page.context().newCDPSession(tab.page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  const objections = async () => {
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    return installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
  };
  await becomes(objections, []);
});

test("the policy lets the page run no stray script, and reach no other server", async (t) => {
  const [visit, other] = [await Visit.begin(t), await new FileServer().start()];
  t.after(() => other.stop());
  const tab = await visit.open();
  await tab.page.addScriptTag({ content: "document.title = 'run'" }).catch(() => null);
  await tab.page.evaluate((url) => fetch(url, { mode: "no-cors" }).catch(() => null), other.url);
  assert.notEqual(await tab.page.title(), "run");
  assert.deepEqual(other.sent, []);
  await until(() => assert.match(tab.faults.join(), /script-src.*connect-src/s));
  // No more reports can come after this.
  await tab.page.close();
  tab.faults.length = 0;
});

function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), "damson-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

function renumber(folder, old, version) {
  for (const file of ["index.html", "offline.js"].map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replace(old, version));
  }
}

/** Runs in the page, and does at once what a browser does after each visit. */
async function update() {
  const { serviceWorker } = navigator;
  const changed = new Promise((done) => serviceWorker.addEventListener("controllerchange", done));
  await (await serviceWorker.ready).update();
  await changed;
}

/** Runs in the page, and gives the state in which the service worker ends its installation. */
async function installOutcome() {
  const { installing, active } = await navigator.serviceWorker.register("offline.js");
  if (!installing) return active?.state ?? "redundant";
  await new Promise((done) => installing.addEventListener("statechange", done));
  return installing.state;
}
