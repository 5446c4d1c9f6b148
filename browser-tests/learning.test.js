import { after, test } from "node:test";
import { Suite } from "./support/suite.js";
import { Tab } from "./support/tab.js";

after(() => Suite.close());

/** Taps the moves that the hints show, until the exercise is solved. */
async function followHints(tab) {
  for (;;) {
    const isSettled = ({ training, locked }) => !training.busy && (!locked || !training.mayReveal);
    const { training, node } = await tab.program.reaches(isSettled);
    if (!training.mayReveal) return;
    let state = await tab.program.act({ do: "hint" });
    if (state.training.hint.length < 2) state = await tab.program.act({ do: "hint" });
    await tab.page.locator(".arrow.hint polygon").waitFor();
    await tab.tap(...state.training.hint.map((at) => state.position.profile.squares[at].name));
    await tab.program.reaches((it) => it.node !== node);
  }
}

test("a child goes from the first screen through the lessons to a game", async (t) => {
  const options = { ...Tab.touchScreen(375, 553), reducedMotion: "reduce" };
  const tab = await Suite.start(t, ["checkers"], options);
  await tab.hasInView("#home-play", "#home-learn", "#home-puzzles");
  await tab.page.tap("#home-learn");
  await tab.isOn("game");
  const { total } = (await tab.program.ask("api/state")).training.place;
  for (let number = 1; number <= total; number++) {
    await tab.program.reaches(({ training }) => training.place.number === number);
    await takeLesson(tab, number < total ? "#exercise-next" : "#exercise-play");
  }
  await tab.sees("#player-top", "Computer, level 1");
  await tab.press("Home");
  await tab.sees("#home-learn", `${total} of ${total} lessons done`);
  await tab.page.click("#home-learn");
  await tab.counts("#lessons .done", total);
});

async function takeLesson(tab, onward) {
  await tab.hasInView("#board", "#exercise-task", "#exercise-hint");
  await followHints(tab);
  await tab.hasInView("#board", "[data-tone=right] #headline", "#detail", onward);
  await tab.page.click(onward);
}

test("a double tap on Next presses nothing that takes its place", async (t) => {
  const tab = await Suite.start(t, ["checkers"], Tab.touchScreen(375, 553));
  await tab.page.tap("#home-learn");
  await tab.isOn("game");
  await followHints(tab);
  const tapAt = await toucher(tab, "#exercise-next");
  await tapAt(0);
  await tab.sees("#exercise-title", "Capturing");
  await tapAt(0.4);
  await tab.press("Hint");
  await tab.page.locator(".arrow.hint").waitFor();
  await tab.sees("#exercise-title", "Capturing");
});

/** Gives a function that taps where `selector` now is, as if so many seconds from now. */
async function toucher(tab, selector) {
  await tab.hasInView(selector);
  const { x, y, width, height } = await tab.page.locator(selector).boundingBox();
  const [session, now] = [await tab.page.context().newCDPSession(tab.page), Date.now() / 1000];
  const touchPoints = [{ x: x + width / 2, y: y + height / 4 }];
  return async (seconds) => {
    const timestamp = now + seconds;
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await session.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp,
    });
  };
}

test("the coach shows what a move would lose, and leaves the choice", async (t) => {
  const tab = await Suite.setUp(t, ["checkers"], Tab.touchScreen(375, 553));
  await tab.page.fill("#new-position", "B:We5,b8:Bc3,h2");
  await tab.press("Start the game");
  await tab.tap("c3", "d4");
  await tab.sees("#status", /Are you sure\?.*d4/s);
  await tab.marks("doomed", ["d4"]);
  await tab.hasInView("#board", ".arrow.threat", "#detail", "#reconsider", "#insist");
  await tab.audit("the coach's question");
  await tab.press("Choose again");
  await tab.holds("c3", "Red man");
  await tab.tap("c3", "d4");
  await tab.press("Play it anyway");
  await tab.sees("#moves", "c3-d4");
  await tab.menu("Coach");
  await tab.program.reaches(({ coach }) => coach === false);
});

test("today's puzzle starts a streak, and a rated one asks before analysis", async (t) => {
  const tab = await Suite.start(t, ["checkers"], Tab.PHONE);
  await tab.page.click("#home-daily");
  await tab.isOn("game");
  await followHints(tab);
  await tab.press("More puzzles");
  await tab.sees("#exercise-standing", "rating");
  await tab.sees("#headline", "Your move");
  await tab.press("Explorer");
  await tab.sees("#confirm", "costs rating");
  await tab.press("Play on");
  await tab.sees("#mode-play[aria-pressed=true]", "Play");
  await tab.press("Solution");
  await tab.sees("#exercise-standing", "(-");
  await tab.press("Home");
  await tab.sees("#home-daily", "Solved · 1 day in a row");
  await tab.press("Progress");
  await tab.page.getByRole("img", { name: "A graph of your rating" }).waitFor();
});
