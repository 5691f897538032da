import { expect, it } from "vitest";
import { playOn } from "../../harness/matches.ts";
import { hintFor } from "../../src/engine/coach/judgement.ts";
import { shotsLost } from "../../src/engine/coach/shots-lost.ts";
import type { Level } from "../../src/engine/levels/levels.ts";
import { Par } from "../../src/engine/levels/mean-shots.ts";
import { inlineRunner } from "../../src/engine/task-runner.ts";
import { SOLO } from "../../src/modes/solo/solo.ts";
import { lessonText } from "../../src/review/lesson-text.ts";
import { lessonsFrom, mistakesIn } from "../../src/review/lessons.ts";
import { Review } from "../../src/review/review.ts";
import { gradeText, noLessonText, parText, UNFINISHED_REVIEW } from "../../src/review/review-text.ts";
import { viewFor } from "../../src/rules/game.ts";
import { PRESET_TABLE } from "../../src/rules/presets.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { percent } from "../../src/text/words.ts";
import { battleship } from "../support/command.ts";
import { scratch } from "../support/files.ts";
import {
  begin,
  beginChallenge,
  beginSolo,
  fireAt,
  play,
  playedLog,
  resign,
  servicesFor,
} from "../support/games.ts";
import { cellsOf, fleetOf, shotsAt } from "../support/positions.ts";

async function explained(played) {
  const review = new Review(servicesFor(played.journal.path), played);
  await review.workOut("whole");
  return review;
}

/** A solo game on a small board, played by a level. */
async function playedBy(level: Level, seed: string, rules = PRESET_TABLE.quick) {
  const match = beginSolo(scratch().log, seed, rules);
  for (const cell of shotsAt(level, rules, match.header.fleets.Player2, seed)) fireAt(match, [cell]);
  return match;
}

it("explains a win in figures that add up", async () => {
  for (const [seed, level] of ["easy", "medium", "hard", "expert"].entries()) {
    const text = parText(await explained(await playedBy(level, `${seed}`)));
    const figure = (pattern: RegExp) => Number(pattern.exec(text)?.[1] ?? 0);
    const luck = figure(/cost you (\d+)/) - figure(/saved you (\d+)/);
    expect(figure(/fired at is (\d+)/) + figure(/choices lost (\d+)/) + luck, text).toBe(
      figure(/You took (\d+)/),
    );
  }
});

it("gives the same par in every release, on any number of workers", async () => {
  const fleet = fleetOf(STANDARD_RULES, "42H 07V 70V 95H 53H");
  const par = new Par(STANDARD_RULES, fleet);
  let chunks = 0;
  await par.find(inlineRunner, () => chunks++ < 3);
  expect(par.value).toBeUndefined();
  await par.find({ ...inlineRunner, width: 3 });
  expect(par.value).toBe(46.28125);
});

it("gives each kind of mistake in a poor game once, on its costliest shot", async () => {
  const { lessons } = await explained(await playedBy("easy", "poor"));
  expect(new Set(lessons.map(({ kind }) => kind)).size).toBe(3);
  expect(lessons.map(({ cost }) => cost)).toEqual(
    lessons.map(({ moves }) => shotsLost(moves)).sort((a, b) => b - a),
  );
  expect(lessons.map(({ worst }) => worst.cost)).toEqual(
    lessons.map(({ moves }) => Math.max(...moves.map(({ cost }) => cost))),
  );
  expect(lessons.some(({ moves, worst }) => moves.some(({ cost }) => cost < worst.cost))).toBe(true);
});

it("offers the costliest of a few small mistakes, and says so if it hit", () => {
  const mistake = (kind, cost, hit) => ({ reason: { kind }, cost, shot: { hit } });
  const lessons = lessonsFrom(
    [mistake("edge", 0.11, false), mistake("cramped", 0.2, true), mistake("edge", 0.12, false)],
    [],
  );
  expect(lessons.map((lesson) => lessonText(STANDARD_RULES, lesson))).toMatchObject([
    {
      deed: "It worked, but you fired where there was little room for a ship.",
      cost: "It cost you less than half a shot.",
    },
  ]);
});

it("is proud of a game with no mistake", async () => {
  const match = beginSolo(scratch().log, "flawless", PRESET_TABLE.quick);
  await playOn(match, (game) => [hintFor(viewFor(game, "Player1"), [], "dice").advice.best]);
  const review = await explained(match);
  expect([review.lessons, noLessonText(review), gradeText(review, "Player1")]).toEqual([
    [],
    expect.stringContaining("Not one mistake"),
    "Grade 100 out of 100: you shot like expert.",
  ]);
});

// Under the standard rules the coach expects people to use the edge. Under others it cannot know.
const HOUSE_RULES = { ...STANDARD_RULES, ships: STANDARD_RULES.ships.slice(0, 4) };

it("never rounds a chance to certainty", () => {
  expect([0.996, 1, 0.004, 0].map(percent)).toEqual([">99%", "100%", "<1%", "0%"]);
});

it("makes one lesson of a run along the edge, but not against a hider who may favour it", async () => {
  const match = beginChallenge(scratch().log, HOUSE_RULES, fleetOf(HOUSE_RULES, "42H 27V 60V 95H"));
  for (const cell of cellsOf("00 02 09 90 97")) fireAt(match, [cell]);
  resign(match);
  const review = await explained(match);
  expect(
    lessonsFrom(mistakesIn({ mode: SOLO, header: match.header }, await review.judge()), []),
  ).toMatchObject([{ kind: "edge", moves: { length: 5 } }]);
  expect(review.lessons).toEqual([]);
});

it("does not call what nemesis knew luck, nor judge its shots", async () => {
  const { log } = scratch();
  await playedLog(log, "earlier", { rules: PRESET_TABLE.quick });
  const review = await explained(
    await play(begin(log, "later", { rules: PRESET_TABLE.quick, level: "nemesis" }), { perfect: true }),
  );
  expect([parText(review), review.showsJudgementOf("Player2")]).toEqual([
    expect.stringContaining("luck and its hiding"),
    false,
  ]);
});

it("gives no verdict on a game that was given up at once, nor on one that can go on", async () => {
  const match = await play(begin(scratch().log, "open"), { until: 2 });
  const open = await explained(match);
  resign(match);
  const short = await explained(match);
  expect([open, short].map((review) => [review.gradeOf("Player1"), noLessonText(review)])).toEqual([
    [undefined, UNFINISHED_REVIEW],
    [undefined, expect.stringContaining("too short")],
  ]);
});

it("gives the grade, the coach's cell and the course in JSON, and none of the keys that release 2 took out", async () => {
  const folder = scratch();
  await playedLog(folder.log, "json");
  const { moves, players } = JSON.parse(battleship(folder.path, "review --json").stdout);
  const { shotsLost, grade } = players.Player1;
  const shots = moves.filter(({ player }) => player === "Player1").length;
  expect(grade).toBeCloseTo(100 * (1 - shotsLost / shots), 1);
  expect(moves.map(({ winChance }) => winChance > 0 && winChance < 1)).toEqual([
    ...moves.slice(1).map(() => true),
    false,
  ]);
  expect(moves[0].best).toEqual({ row: expect.any(Number), col: expect.any(Number) });
  expect(JSON.stringify([moves, players])).not.toMatch(
    /"(skill|luck|costliest|chance|likeliest|likeliestCell|couldNotHit)"/,
  );
});
