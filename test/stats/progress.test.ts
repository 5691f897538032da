import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { playOn } from "../../harness/matches.ts";
import { REASON_KINDS } from "../../src/engine/coach/reasons.ts";
import { judgeBoard, shotsLost } from "../../src/engine/coach/shots-lost.ts";
import { hard } from "../../src/engine/levels/hard.ts";
import { medium } from "../../src/engine/levels/medium.ts";
import { spreadOf } from "../../src/modes/solo/daily.ts";
import { shareLines } from "../../src/modes/solo/sharing.ts";
import { SOLO } from "../../src/modes/solo/solo.ts";
import { marginOf } from "../../src/review/rating.ts";
import { habitFor } from "../../src/review/review-text.ts";
import { viewFor } from "../../src/rules/game.ts";
import { range } from "../../src/rules/list.ts";
import { stream } from "../../src/rules/random.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { statsFacts } from "../../src/stats/stats-text.ts";
import { scratch } from "../support/files.ts";
import { beginDaily, reportOn } from "../support/games.ts";

/** One daily for each shooter, from the first of a month on. */
async function career(shooters) {
  const { log } = scratch();
  const games = [];
  for (const [index, shooter] of shooters.entries()) {
    const date = `2025-03-${String(index + 1).padStart(2, "0")}`;
    const [match, random] = [beginDaily(log, date), stream("career", date)];
    await playOn(match, (game) => shooter(viewFor(game, "Player1"), 1, random));
    games.push(match.game);
  }
  const report = await reportOn(log);
  return { games, form: report.form, facts: Object.fromEntries(statsFacts(report)) };
}

const ten = (shooter) => Array(10).fill(shooter);

it("shows no rating, grade or habit after two games", async () => {
  expect(Object.keys((await career([medium, hard])).facts)).toEqual(["Solo", "Daily"]);
});

it.each([
  [medium, medium, /give or take \d+\. The levels/],
  [medium, hard, /You have improved: the 10 games before gave \d\d/],
  [hard, medium, /You have slipped/],
])("claims a change only when there is one: case %#", async (before, after, said) => {
  expect((await career([...ten(before), ...ten(after)])).facts.Rating).toMatch(said);
});

it("gives a margin that allows for the coach's error, even if every game goes alike", () => {
  const game = { judgements: range(50).map(() => ({ cost: 0.2 })), unhit: 0 };
  // Losing a fifth of each shot turns 44 shots into 55, and a fifth of those 11 is in doubt.
  expect(marginOf(STANDARD_RULES, ten(game), 44)).toBeCloseTo(2.2);
});

it("names the costliest mistake to work on, and gives the grade of the same games", async () => {
  const { form, games, facts } = await career(ten(medium));
  const judgements = games.flatMap(({ rules, boards }) => judgeBoard(rules, boards.Player2));
  const costs = REASON_KINDS.map(
    (kind) => shotsLost(judgements.filter(({ reason }) => reason?.kind === kind)) / 10,
  );
  expect(form.worst.cost).toBeCloseTo(Math.max(...costs));
  expect(facts["Work on"]).toContain(habitFor(form.worst));
  expect(form.grade).toBeCloseTo(100 * (1 - shotsLost(judgements) / judgements.length));
});

it("shares the grade and the streak, over lines of even length", () => {
  const game = {
    rules: STANDARD_RULES,
    roles: SOLO.roles,
    hints: [],
    boards: { Player1: { shots: [] }, Player2: { shots: range(51).map(() => ({ hit: false })) } },
  };
  const [, facts, ...rows] = shareLines(
    { title: "solo", game, par: 44, grade: 93, streak: 2, command: "" },
    "ascii",
  );
  expect([facts, rows[0].length, rows[1].length]).toEqual(["51 shots, par 44, grade 93, streak 2", 26, 25]);
});

it("puts each score in one band against par", () => {
  expect(spreadOf([-9, -6, -5, -1, 0, 4, 5, 14, 15]).map(({ name, boards }) => `${name}: ${boards}`)).toEqual(
    ["6+ under: 2", "1-5 under: 2", "0-4 over: 2", "5-9 over: 1", "10-14 over: 1", "15+ over: 1"],
  );
});

it("words each habit as the manual does", () => {
  const manual = readFileSync("docs/manual/ladder.md", "utf8");
  for (const kind of REASON_KINDS) expect(manual).toContain(`**${habitFor({ kind })}`);
});
