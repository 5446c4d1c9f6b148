/** Whole journeys in the pseudo-language. What a person types here is Greek, so it is not English. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { linkFor } from "./support/club.js";
import { Proofreader } from "./support/proofreader.js";
import { Suite } from "./support/suite.js";
import { Tab } from "./support/tab.js";
import { becomes } from "./support/until.js";

after(Suite.close);

/** Someone who reads the pseudo-language, and so finds things by their selectors. */
class Reader {
  #names;

  constructor(tab, names) {
    this.#names = names;
    this.tab = tab;
    this.page = tab.page;
  }

  /** A `device` with a `locale` of its own reads a real language, where only the fit is checked. */
  static async start(t, command, device) {
    const program = await Suite.serve(t, command);
    const tab = await Suite.join(t, program, ...Reader.#browser(device));
    if (Reader.#isReal(device)) return new Reader(tab, null);
    const { games } = await program.ask("api/state");
    const named = games.flatMap((game) => [game, ...game.ruleSets]);
    return new Reader(tab, ["damson", "pdn", ...named.map(({ name }) => name.toLowerCase())]);
  }

  /** Another such reader, who follows a link. */
  async sends(t, url, device) {
    return new Reader(await Suite.visit(t, url, ...Reader.#browser(device)), this.#names);
  }

  static #isReal({ locale }) {
    return ["de", "ru"].includes(locale);
  }

  static #browser(device) {
    const locale = Reader.#isReal(device) ? device.locale : "en-XA";
    const options = { ...device, locale, reducedMotion: "reduce" };
    return [options, Proofreader.script];
  }

  /** Waits for `selector` to show, and fails if any text is English or does not fit. */
  async checks(selector) {
    await this.page.locator(selector).first().waitFor();
    const faults = () => this.page.evaluate((it) => window.proofreader.faults(it), this.#names);
    await becomes(faults, []);
  }

  /** Clicks `control`, and checks the page once it shows `outcome`. */
  async opens(control, outcome) {
    const isInMenu = (await this.page.locator("#menu").locator(control).count()) > 0;
    await (isInMenu ? this.tab.menu(control) : this.page.click(control));
    await this.checks(outcome);
  }

  /** The same for a dialog, which is then closed. */
  async glancesAt(control, outcome) {
    await this.opens(control, outcome);
    await this.tab.keys("Escape");
  }

  pick(group, value) {
    return this.page.check(`#${group} [value="${value}"]`);
  }
}

for (const [name, device] of [
  ["a desktop", Tab.DESKTOP],
  ["a phone", Tab.PHONE],
  ["a phone on its side", Tab.touchScreen(667, 375)],
]) {
  test(`Checkers is played and studied in another language on ${name}`, async (t) => {
    await tours(await Reader.start(t, ["checkers"], device), "en-XA");
  });

  test(`so is Fission against the computer, on ${name}`, Suite.BOTH_HOSTS, async (t) => {
    const command = ["fission", "--position", "R2BB1/2B3/6/1R2B1/R1B2R/RB1R1B r", "--level", "1"];
    const reader = await Reader.start(t, command, device);
    await reader.glancesAt("#show-help", "figcaption");
    await reader.glancesAt("#show-new", "#new-side label");
    await reader.tab.play("a6 c6");
    await reader.checks("#moves .reply");
    await reader.opens("#resign", "#confirm");
    await reader.opens("#confirm-choices button", "#afterwards");
  });

  test(`a host and a guest each have their own language, on ${name}`, async (t) => {
    const host = await Reader.start(
      t,
      ["checkers", "8", "--clock", "5+3", "--share", "127.0.0.1"],
      device,
    );
    await host.glancesAt("#share-list", "#shared");
    const link = await invites(host);
    await (await host.sends(t, link, device)).checks("#join");
    const guest = await Suite.visit(t, link);
    await guest.page.fill("#join-name", "Βίων");
    await guest.press("Join the game");
    await playsAGuest(host, guest);
  });
}

for (const locale of ["de", "ru"]) {
  test(`nothing is cut off on a phone in ${locale}`, async (t) => {
    const phone = { ...Tab.touchScreen(360, 640), locale };
    await tours(await Reader.start(t, ["checkers"], phone), locale);
  });
}

test("a language brings its country's rules, until one chooses", async (t) => {
  const file = fileURLToPath(new URL("fy.ftl", import.meta.url));
  const tab = await Suite.start(t, ["checkers", "--seed", "1", "--lang", file]);
  await tab.sees("html[lang=fy] #home-play-note", /frysk damjen/);
  await tab.newGame();
  await tab.page.locator("#new-rules [value=frisian]:checked").waitFor();
  assert.equal(await tab.page.locator("#new-rules label:has(:checked) .aside").count(), 0);
  await tab.page.check("#new-rules [value=russian]");
  await tab.page.check("#new-opponent [value=friend]");
  await tab.page.click("#start");
  await tab.sees("#headline", "De wite is oan set");
  await tab.reload();
  await tab.page.click("#show-home");
  await tab.sees("#home-play-note", /russian/);
});

test(
  "the menu names each language in itself, and the choice is remembered",
  Suite.BOTH_HOSTS,
  async (t) => {
    const file = fileURLToPath(new URL("fy.ftl", import.meta.url));
    const tab = await Suite.start(t, ["checkers", "8", ...(Suite.IS_SITE ? [] : ["--lang", file])]);
    await tab.play("c3 d4");
    const options = tab.page.locator("#language option");
    assert.equal(await options.first().textContent(), "English");
    const tags = new Set([await options.last().getAttribute("value"), "en"]);
    tags.delete(await tab.page.getAttribute("html", "lang"));
    for (const tag of tags) {
      await (await tab.menuItem("#language")).selectOption(tag);
      await tab.page.locator(`html[lang=${tag}] #moves .move`).waitFor();
      await tab.reload();
      assert.equal(await tab.page.getAttribute("html", "lang"), tag);
    }
  },
);

test("the words need no key, and follow the browser's languages", async (t) => {
  const address = new URL("words.json", (await Suite.serve(t, ["checkers"])).url);
  const cases = { "tlh, en-XA;q=0.5": "en-XA", "en-GB": "en", tlh: "en", ";;=": "en" };
  for (const [accepted, language] of Object.entries(cases)) {
    const response = await fetch(address, { headers: { "Accept-Language": accepted } });
    assert.equal(response.headers.get("vary"), "accept-language");
    assert.equal((await response.json()).language, language);
  }
});

test("the site says in that language where the games have gone", Suite.SITE_ONLY, async (t) => {
  const reader = await Reader.start(t, ["checkers", "8"], Tab.PHONE);
  await reader.tab.play("c3 d4");
  await reader.checks("#reminder");
  await Tab.openIn(reader.page.context(), reader.tab.program.url);
  await reader.checks("#elsewhere");
});

async function tours(reader, language) {
  await reader.checks(`html[lang=${language}] #home-daily`);
  const game = [looksAround, playsOnTheClock, resigns, studies];
  const study = [browses, explores, searches, edits, trains, prepares];
  for (const step of [...game, ...study, organises, learns]) await step(reader);
}

async function looksAround(reader) {
  await reader.glancesAt("#show-menu", "#menu");
  await reader.glancesAt("#show-progress", "#ladder li");
  await reader.glancesAt("#show-looks", ".sample");
  await reader.opens("#show-new", "#new-side label");
  await reader.tab.unfold();
}

async function learns(reader) {
  await reader.opens("#show-home", "#home-daily");
  await reader.opens("#home-learn", "#exercise-progress");
  await reader.glancesAt("#show-lessons", "#lessons li");
  await reader.opens("#exercise-solution", "#exercise-next");
}

async function playsOnTheClock(reader) {
  await reader.pick("new-rules", "english");
  await reader.pick("new-opponent", "friend");
  await reader.pick("new-clock", "custom");
  await reader.page.fill("#name-0", "Άννα");
  await reader.page.fill("#clock-minutes", "");
  await reader.opens("#start", "#new-error:not(:empty)");
  await reader.page.fill("#clock-minutes", "30");
  await reader.opens("#start", ".clock");
  await reader.tab.play("9 13", "24 20", "13 17");
  await reader.tab.click("20");
  await reader.checks("#toast:not(:empty)");
  await reader.opens("#hint", ".arrow.hint");
  await reader.tab.play("22 13");
  await reader.tab.keys("p");
  await reader.opens("#pause", "#resume");
  await reader.opens("#resume", ".clock.running");
}

async function resigns(reader) {
  await reader.opens("#draw", "#confirm");
  await reader.opens("#confirm-choices button", "#accept");
  await reader.opens("#resign", "#confirm");
  await reader.opens("#confirm-choices .danger", "#afterwards");
}

async function studies(reader) {
  await reader.opens("#see-review", "#summary table");
  await reader.opens("#back", ".line:not(.vacant)");
  await reader.glancesAt("#show-analyser", "#analyser");
  await reader.glancesAt("#lines .read >> nth=0", "#reader");
  await reader.opens("#write", "#comment");
  await reader.page.fill("#comment-text", "Λάθος");
  await reader.opens("#comment-form button", "#moves :text('Λάθος')");
  await annotates(reader);
  await reader.glancesAt("#play-on", "#onward");
  await reader.glancesAt("#show-links", "#links");
  await reader.glancesAt("#show-help", "figcaption");
}

async function annotates(reader) {
  await reader.opens("#show-signs", "#signs");
  await reader.glancesAt("#signs-diagram", "#moves .figure");
  await reader.opens("#show-pen", "#pen");
  await reader.tab.click("5", "9");
  await reader.opens("#pen-done", ".drawn .green");
  await reader.opens("#show-details", "#details");
  await reader.page.fill("#details-date", "Μάιος");
  await reader.glancesAt("#details-form button", "#details-error:not(:empty)");
}

async function browses(reader) {
  await reader.opens("#show-library", ".kept");
  await reader.opens(".kept button:last-child", "#library-undo");
  await reader.glancesAt("#library-undo", ".kept");
  await reader.tab.upload('[White "Άννα"]\n1. 32-28 *\n[Black "Βίων"]\n1. 32-28 19-23 2-0\n');
  await reader.checks("#collection-list button");
}

async function explores(reader) {
  await reader.opens("#explore-opened", "#explorer-moves button");
  await reader.page.fill("#explorer-player", "Ζήνων");
  await reader.checks("#explorer-note:not(:empty)");
}

async function searches(reader) {
  await reader.opens("#show-search", "#search-list button");
  await reader.page.fill("#search-date", "1/2/1995");
  await reader.opens("#search-submit", "#search-error:not(:empty)");
  await reader.page.fill("#search-date", "");
  await reader.opens("#search-draw", "#palette .vacant");
  await reader.glancesAt("#editor-search", "#search-list button");
  await reader.page.click("#editor-cancel");
}

async function edits(reader) {
  await reader.opens("#show-editor", "#palette label");
  await reader.page.fill("#editor-text", "?");
  await reader.checks("#editor-error:not(:empty)");
  await reader.page.click("#editor-cancel");
}

async function trains(reader) {
  await reader.tab.menu("#show-train");
  await reader.page.selectOption("#train-rules", "Checkers english");
  await reader.checks("#train-puzzles");
  await reader.opens("#train-puzzles", "#exercise-tools");
  await reader.opens("#exercise-solution", "#exercise-next");
}

async function prepares(reader) {
  const buffer = Buffer.from('[GameType "21"] 1. 11-15 23-19 2. 8-11 *');
  await reader.tab.menu("#show-train");
  await reader.opens("#choice summary", "#choice-print");
  await reader.page.click("#repertoire summary");
  await reader.page.setInputFiles("#repertoire-file", {
    name: "α",
    mimeType: "text/plain",
    buffer,
  });
  await reader.checks("#repertoire-games li");
  await reader.opens("#repertoire-drill", "[data-course=repertoire] #exercise-tools");
  await reader.opens("#exercise-solution", "#exercise-next");
}

/** Gives the link for the other seat. */
async function invites(host) {
  await host.tab.newGame();
  await host.pick("new-opponent", "guests");
  await host.checks("#new-rules label");
  await host.pick("new-opponent", "remote");
  await host.page.fill("#name-0", "Άννα");
  await host.opens("#start", "#invite[open] .qr svg:visible");
  return linkFor(host.tab, /./);
}

async function playsAGuest(host, guest) {
  await host.checks(".presence.connected");
  await host.tab.play("c3 d4");
  await guest.sees("#headline", "Your move");
  await guest.press("Offer draw");
  await host.checks("#accept");
  await host.opens("#accept", "#afterwards");
  const sent = host.page.waitForRequest(/action/);
  await host.page.click("#swap");
  assert.equal((await sent).headers()["accept-language"], "en-XA");
  await guest.sees("#detail", "Άννα offers a rematch.");
  await guest.press("Accept the rematch");
  await host.opens("#earlier summary", "#earlier .kept");
  await host.glancesAt("#share-list", "#shared .kept");
}

test("an unfinished game can be gone on with in any language", async (t) => {
  const reader = await Reader.start(t, ["checkers", "8"], Tab.DESKTOP);
  await reader.tab.playTyped("c3-d4");
  await reader.opens("#show-library", ".kept");
  await reader.opens(".kept button:has-text('Ĝĝó')", "#moves .move");
});

async function organises(reader) {
  await reader.opens("#show-events", "#events-none");
  await reader.opens("#events-new", "#event-fields");
  await reader.pick("event-system", "swiss");
  await reader.page.fill("#event-new-names textarea", "Άννα\nΒίων,1200\nΓάια");
  await reader.checks("#event-new-names li");
  await reader.opens("#start", "#event-entrants");
  await reader.opens("#event-pair", "#forfeit-1");
  await reader.opens("#event-tab-cross", "#event-legend");
  await reader.glancesAt("#event-export", "#event-files");
  await reader.glancesAt("#event-project", "#projector table");
  await reader.glancesAt("#show-events", "#events-list li");
}
