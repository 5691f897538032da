import { expect, it } from "vitest";
import { shotsLost } from "../../src/engine/coach/shots-lost.ts";
import type { Level } from "../../src/engine/levels/levels.ts";
import { Par } from "../../src/engine/levels/mean-shots.ts";
import { inlineRunner } from "../../src/engine/task-runner.ts";
import { sharedBoard } from "../../src/modes/solo/sharing.ts";
import { formatChallenge } from "../../src/notation/challenge-code.ts";
import { lessonsFrom } from "../../src/review/lessons.ts";
import { Review } from "../../src/review/review.ts";
import { PRESET_TABLE } from "../../src/rules/presets.ts";
import { unwrap } from "../../src/rules/result.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { percent } from "../../src/text/words.ts";
import { scratch } from "../support/files.ts";
import { begin, play, playedLog, servicesFor } from "../support/games.ts";
import { cellsOf, fleetOf, shotsAt } from "../support/positions.ts";

const explained = async (played) => {
  const review = new Review(played);
  await review.explain(inlineRunner);
  return review;
};

/** A solo game on a small board, played by a level. */
async function playedBy(level: Level, seed: string, rules = PRESET_TABLE.quick) {
  const match = await startSolo(servicesFor(scratch().log), {
    board: { kind: "solo", seed },
    rules,
    coords: "numbers",
  }).then(unwrap);
  for (const cell of shotsAt(level, rules, match.header.fleets.Player2, seed)) match.target([cell]);
  return match;
}

it("explains a win in figures that add up", async () => {
  for (const [seed, level] of ["easy", "medium", "hard", "expert"].entries()) {
    const text = explanation(await explained(await playedBy(level, `${seed}`)));
    const figure = (pattern: RegExp) => Number(pattern.exec(text)?.[1] ?? 0);
    const luck = figure(/(?:the other|cost you) (\d+)/) - figure(/saved you (\d+)/);
    expect(figure(/fleet is (\d+)/) + figure(/choices lost (\d+)/) + luck, text).toBe(
      figure(/You took (\d+)/),
    );
  }
});

it("gives the same par in every release, on any number of workers", async () => {
  const fleet = fleetOf(STANDARD_RULES, "42H 07V 70V 95H 53H");
  const par = new Par("expert", STANDARD_RULES, fleet);
  let chunks = 0;
  await par.find(inlineRunner, () => chunks++ < 3);
  expect(par.value).toBeUndefined();
  await par.find({ ...inlineRunner, width: 3 });
  expect(par.value).toBe(46.28125);
});

it("finds no fault in a good game, and gives each kind of mistake in a poor one once", async () => {
  const [good, poor] = [
    await explained(await playedBy("expert", "good")),
    await explained(await playedBy("easy", "poor")),
  ];
  expect(lessonsFrom(good.header, good.gradesOf("Player1"))).toEqual([]);
  const lessons = lessonsFrom(poor.header, poor.gradesOf("Player1"));
  expect(new Set(lessons.map(({ kind }) => kind)).size).toBe(3);
  expect(lessons.map(({ cost }) => cost)).toEqual(
    lessons.map(({ moves }) => shotsLost(moves)).sort((a, b) => b - a),
  );
});

// Under the standard rules the coach expects people to use the edge. Under others it cannot know.
const HOUSE_RULES = { ...STANDARD_RULES, ships: STANDARD_RULES.ships.slice(0, 4) };

it("makes one lesson of a run along the edge, but not against a hider who may favour it", async () => {
  const match = await startSolo(
    servicesFor(scratch().log),
    sharedBoard(
      formatChallenge({ rules: HOUSE_RULES, fleet: fleetOf(HOUSE_RULES, "42H 27V 60V 95H") }),
      new Date(),
      "numbers",
    ).value,
  ).then(unwrap);
  for (const cell of cellsOf("00 02 09 90 97")) match.target([cell]);
  match.resign();
  const review = new Review(match);
  await review.grade("Player1");
  const grades = review.gradesOf("Player1");
  const [lesson, ...more] = lessonsFrom({ ...match.header, kind: "solo" }, grades);
  expect([lessonHeading(lesson), more]).toEqual([
    expect.stringMatching(/^Start near the middle\. \d\.\d shots lost in turns 1 to 5\.$/),
    [],
  ]);
  expect(mistakeText("numbers", grades[4])).toMatch(/Your hit at 9,7 was lucky\.$/);
  expect(lessonsFrom(match.header, grades)).toEqual([]);
});

it("does not call what nemesis knew luck", async () => {
  const { log } = scratch();
  await playedLog(log, "earlier", { rules: PRESET_TABLE.quick });
  const review = await explained(
    await play(begin(log, "later", { rules: PRESET_TABLE.quick, level: "nemesis" }), { perfect: true }),
  );
  await review.grade("Player2");
  expect([explanation(review), opponentText(review)]).toEqual([
    expect.stringMatching(/luck and nemesis's hiding/),
    expect.stringMatching(/having studied 1 game/),
  ]);
});

it("never rounds a chance to certainty", () => {
  expect([0.996, 1, 0.004, 0].map(percent)).toEqual([">99%", "100%", "<1%", "0%"]);
});

it("does not praise a game whose lost shots were only excused", async () => {
  const code = formatChallenge({
    rules: HOUSE_RULES,
    fleet: fleetOf(HOUSE_RULES, "22H 32H 42H 52H"),
  });
  const match = await startSolo(
    servicesFor(scratch().log),
    sharedBoard(code, new Date(), "numbers").value,
  ).then(unwrap);
  for (const cell of cellsOf("00 99 09 90 01 98 10 89")) match.target([cell]);
  match.resign();
  const printed = reviewLines(await explained(match)).join("\n");
  expect(printed).toContain("Searching the edge cost you most");
  expect(printed).not.toMatch(/Well played|miss; /);
});
