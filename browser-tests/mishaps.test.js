import assert from "node:assert/strict";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Suite } from "./support/suite.js";

after(Suite.close);

test("a comment that could not be saved is offered again, for its own move alone", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.play("c3 d4", "f6 e5");
  await tab.keys("a");
  await writeComment(tab, "A draft");
  await tab.program.kill();
  await tab.press("Save the comment");
  await tab.sees("#toast", /\w/);
  await tab.sees("#banner", "The program has stopped");
  await tab.program.start();
  await tab.lacks("#banner");
  assert.deepEqual([await commentOn(tab, "c3-d4"), await commentOn(tab, "f6-e5")], ["", "A draft"]);
});

test("a comment is saved on its move though another page has moved meanwhile", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.keys("a");
  await tab.play("c3 d4");
  await writeComment(tab, "Solid");
  await tab.program.play("f6-e5");
  await tab.sees("#moves", "f6-e5");
  await tab.press("Save the comment");
  await tab.sees("#moves", "Solid");
  assert.match(await tab.program.text("api/record"), /c3-d4 \{Solid\}/);
});

test("moves that cannot be saved are offered, and saved later though the game was left", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.play("c3 d4");
  const unblock = block(join(tab.program.folder, "data/damson/games/checkers"));
  await tab.play("f6 e5");
  await tab.page.locator("#download-unsaved").waitFor();
  await tab.program.act({ do: "new", setup: { game: "Checkers", rules: "english" } });
  await tab.sees("#title", "english");
  await tab.audit("a failed save");
  const { text } = await tab.download(tab.page.getByText("Download what is not saved"));
  assert.match(text, /1\. c3-d4 f6-e5 \*/);
  unblock();
  await tab.lacks("#banner");
  assert.match(await tab.program.text("api/games/export"), /1\. c3-d4 f6-e5 \*/);
});

test("a move on a board that is out of date is refused, with the reason", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  await tab.page.route(/api\/state\?.*after=/, () => {});
  await tab.reload();
  await tab.program.play("a3-b4");
  await tab.click("c3", "d4");
  await tab.sees("#toast", "position changed");
  await tab.lists(["a3-b4"]);
});

test("a flag that falls while one looks back is announced, and the clock stays at zero", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8", "--clock", "3s"]);
  await tab.play("c3 d4");
  await tab.press("Start");
  await tab.sees("#detail", /The game is over: Red wins.*Time forfeit/);
  await tab.holds("d4", "empty");
  await tab.sees("#player-top .clock", "0:00");
});

test("one bookmark opens each program that the browser has seen on its port", async (t) => {
  const tab = await Suite.start(t, ["checkers", "8"]);
  const [checkers, fission] = [tab.program, await Suite.serve(t, ["fission", "8", "8"])];
  await Promise.all([checkers.kill(), fission.kill()]);
  fission.url = checkers.url;
  await tab.page.goto((await fission.start()).url);
  await tab.sees("#title", "Fission");
  await fission.kill();
  await checkers.start();
  await tab.page.goto(new URL("/", checkers.url).href);
  await tab.sees("#title", "Checkers");
  await tab.play("c3 d4");
});

async function writeComment(tab, text) {
  await tab.press("Comment");
  await tab.page.fill("#comment-text", text);
}

/** What the dialog offers for `move`. */
async function commentOn(tab, move) {
  await tab.page.click("#mode-analysis");
  await tab.page.locator("#moves .move", { hasText: move }).click();
  await tab.sees("#moves [aria-current]", move);
  await tab.press("Comment");
  const text = await tab.page.inputValue("#comment-text");
  await tab.keys("Escape");
  return text;
}

/** Has every save to `folder` fail, as on a full disk, until the function returned is called. */
function block(folder) {
  renameSync(folder, `${folder}.aside`);
  writeFileSync(folder, "");
  return () => {
    rmSync(folder);
    renameSync(`${folder}.aside`, folder);
  };
}
