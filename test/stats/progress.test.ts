import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { judgeInstead } from "../../src/engine/coach/judgement.ts";
import { shotsLost } from "../../src/engine/coach/shots-lost.ts";
import { hard } from "../../src/engine/levels/hard.ts";
import { medium } from "../../src/engine/levels/medium.ts";
import { spreadOf } from "../../src/modes/solo/daily.ts";
import { shareLines } from "../../src/modes/solo/sharing.ts";
import { Review } from "../../src/review/review.ts";
import { viewOf } from "../../src/rules/deduce.ts";
import { viewFor } from "../../src/rules/game.ts";
import { range, sum } from "../../src/rules/list.ts";
import { stream } from "../../src/rules/random.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { statsReport } from "../../src/stats/stats-report.ts";
import { statsFacts } from "../../src/stats/stats-text.ts";
import { scratch } from "../support/files.ts";
import { servicesFor } from "../support/games.ts";

/** One daily for each shooter, from the first of a month on. */
async function career(shooters) {
  const { log } = scratch();
  const matches = [];
  for (const [index, shooter] of shooters.entries()) {
    const date = `2025-03-${String(index + 1).padStart(2, "0")}`;
    const match = (await startSolo(servicesFor(log), dailyChoice(date, date, "numbers"))).value;
    const random = stream("career", date);
    while (match.inPlay) match.target(shooter(viewFor(match.game, "Player1"), 1, random));
    matches.push(match);
  }
  return { log, matches, ...statsReport(log, STANDARD_RULES, "2025-04-01") };
}

const ten = (shooter) => Array(10).fill(shooter);

it("calls two games too few to tell, and counts a daily's shots among the habits", async () => {
  const report = await career([medium, hard]);
  expect(changeText(report.rating)).toBe("Too few games to tell a change: that takes 18 more.");
  expect(ratingText(report.rating)).toMatch(/very roughly/);
  expect(statsFacts(report).join()).not.toMatch(/improving/i);
  expect([sum(report.summary.openings.counts), sum(report.summary.firstShots)]).toEqual([20, 0]);
});

it.each([
  [medium, medium, /^No change/],
  [medium, hard, /^You have improved: the 10 games before gave \d\d shots/],
  [hard, medium, /^You have slipped/],
])("claims a change only when there is one: case %#", async (before, after, said) => {
  const { rating } = await career([...ten(before), ...ten(after)]);
  expect([changeText(rating), ratingText(rating)]).toEqual([
    expect.stringMatching(said),
    expect.stringMatching(/give or take \d/),
  ]);
});

it("names the costliest mistake to work on, and not the commonest", async () => {
  const { rating, matches } = await career(ten(medium));
  const grades = matches.flatMap((match) => {
    const review = new Review(match);
    return review.moves.map((move) => review.judgementAt(move));
  });
  const of = (kind) => grades.filter(({ reason }) => reason?.kind === kind);
  for (const { kind, lately } of rating.mistakes) expect(lately).toBeCloseTo(shotsLost(of(kind)) / 10);
  const costs = rating.mistakes.map(({ lately }) => lately);
  const counts = rating.mistakes.map(({ kind }) => of(kind).length);
  expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  expect(counts).not.toEqual(counts.toSorted((a, b) => b - a));
  expect(workOnText(rating)).toContain(HABITS[rating.mistakes[0].kind]);
});

it("lists the shots lost that the review gives, and shares even lines with the streak", async () => {
  const { log, matches } = await career([medium, medium]);
  const review = new Review(matches[1]);
  await review.grade("Player1");
  expect([...shotsLostIn(log, [2])]).toEqual([[2, shotsLost(review.gradesOf("Player1"))]]);

  const shots = range(51).map(() => ({ hit: false }));
  const game = { ...review.game, boards: { ...review.game.boards, Player2: { shots } } };
  const [, facts, ...rows] = shareLines({ header: review.header, game, par: 44, shotsLost: 3 }, "ascii", 2);
  expect([facts, rows[0].length, rows[1].length]).toEqual([
    "51 shots, par 44, 3 shots lost, streak 2",
    26,
    25,
  ]);
});

it("puts each score in one band against par", () => {
  expect(spreadOf([-9, -6, -5, -1, 0, 4, 5, 14, 15]).map(({ name, boards }) => `${name}: ${boards}`)).toEqual(
    ["6+ under: 2", "1-5 under: 2", "0-4 over: 2", "5-9 over: 1", "10-14 over: 1", "15+ over: 1"],
  );
});

it("words each habit as the manual does", () => {
  const manual = readFileSync("docs/playing-well.md", "utf8");
  for (const habit of Object.values(HABITS)) expect(manual).toContain(`**${habit}**`);
});

it("shows the gap that is too short, and the miss that was too near", () => {
  const at = (text) => ({ row: Number(text[0]), col: Number(text[1]) });
  const rules = { ...STANDARD_RULES, ships: STANDARD_RULES.ships.slice(0, 3) };
  const view = viewOf(rules, { shots: ["02", "10", "11"].map((cell) => ({ cell: at(cell), hit: false })) });
  expect(["00", "03"].map((cell) => reasonCells(view, judgeInstead(view, at(cell), [])))).toEqual([
    { name: "the gap", cells: [at("01")] },
    { name: "the old miss", cells: [at("02")] },
  ]);
});
