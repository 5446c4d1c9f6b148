import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Suite } from "./support/suite.js";
import { Typing } from "./support/typing.js";

test("types.js describes exactly what the server sends", Suite.SERVER_ONLY, async (t) => {
  const program = await Suite.serve(t, ["checkers", "8"]);
  const states = [...(await inPlay(program)), ...(await inStudy(program)), await withBlast(t)];
  states.push(...(await inTraining(program)));
  const samples = [...states.map((state) => ["State", state]), ...(await lists(program))];
  assert.deepEqual([...new Set(Typing.check(samples).flat())], []);
  assert.deepEqual(Typing.hollow(samples), []);
});

test("a field too many, too few or of another type is noticed, at any depth", () => {
  const entry = { index: 0, title: "", about: "", error: null };
  const page = (it) => ["CollectionPage", { total: 1, matching: 1, entries: [it] }];
  const wrong = [{ extra: 1 }, { title: undefined }, { index: "0" }].map((it) => ({
    ...entry,
    ...it,
  }));
  const counts = Typing.check([entry, ...wrong].map(page)).map((found) => found.length);
  assert.deepEqual(counts, [0, 1, 1, 1]);
});

async function inPlay(program) {
  const setup = { game: "Checkers", rules: "english", position: "B:WK23:BK14" };
  const states = [await program.play("c3-d4")];
  await program.act({ do: "new", setup, names: ["Ada", "Bo"], clock: "5+3" });
  states.push(await program.act({ do: "draw" }), await program.play("14-18"));
  await program.act({ do: "hint" });
  states.push(await program.reaches((state) => state.advice), await program.play("23x14"));
  await program.act({ do: "review" });
  states.push(await program.reaches((state) => state.review?.running === false));
  return [...states, await program.act({ do: "rematch", how: "swap" })];
}

async function inTraining(program) {
  await program.ask("api/train", { course: "puzzles", setup: { game: "Checkers" } });
  const hinted = await program.act({ do: "hint" });
  const problems = '[FEN "B:WK32:BK23,K24"] *\n[GameType "21"][FEN "W:W1:B5"] *';
  const opened = await program.ask("api/train/file", problems);
  return [
    hinted,
    opened,
    await program.ask("api/train", { course: "next", serial: opened.serial }),
  ];
}

async function inStudy(program) {
  await program.ask("api/open", readFileSync(new URL("games.pdn", import.meta.url), "utf8"));
  await program.act({ do: "pick", index: 1 });
  const analysed = await program.reaches((state) => state.analysis);
  const known = new URLSearchParams({ known: analysed.treeVersion });
  return [analysed, await program.ask(`api/action?${known}`, { do: "step", to: "forward" })];
}

/** A finished game in which a stone changed its kind, and which could not be saved. */
async function withBlast(t) {
  const position = ["--position", "R2V/4/4/R1BB r"];
  const program = await Suite.serve(t, [
    "examples/armoured",
    ...position,
    "--save",
    "no/folder.pdn",
  ]);
  await program.play("a4-c4");
  await program.act({ do: "resign" });
  return program.reaches((state) => state.picture);
}

async function lists(program) {
  return [
    ["CollectionPage", await program.ask("api/collection?filter=&from=0&count=50")],
    ["LibraryPage", await program.ask("api/games")],
    ["Proposal", await program.ask("api/position", { setup: { game: "Fission" } })],
    ["Upload", await program.ask("api/open", "1. 32-28 *")],
  ];
}
