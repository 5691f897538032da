import { expect, it } from "vitest";
import { judgeShots } from "../../src/engine/coach/judgement.ts";
import { firstPlayer, offeredFleet } from "../../src/engine/levels/computer-player.ts";
import { Par } from "../../src/engine/levels/mean-shots.ts";
import { inlineRunner } from "../../src/engine/task-runner.ts";
import { dealRound } from "../../src/modes/practice/deal.ts";
import { readPast } from "../../src/modes/practice/past.ts";
import { DAILY_BOARD, SEEDED_BOARD } from "../../src/modes/solo/boards.ts";
import { formatChallenge, parseChallenge } from "../../src/notation/challenge-code.ts";
import { range } from "../../src/rules/list.ts";
import { PRESET_TABLE } from "../../src/rules/presets.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { scratch } from "../support/files.ts";
import { movesIn, playedLog, rulesOf, servicesFor, verdictsOf } from "../support/games.ts";
import { expectPinned, fleetText } from "../support/pins.ts";
import { shotsAt, viewAfter } from "../support/positions.ts";

// All of this is drawn from a seed again by `verify`, or passed between friends, so none of it may change.

const PRESETS = ["classic", "quick", "salvo", "russian"].map((name) => [name, PRESET_TABLE[name]]);

it("deals from a seed as it always has, on cramped boards too", () => {
  const boards = {
    standard: STANDARD_RULES,
    "drawn whole after many tries": rulesOf(10, 10, "4,3,3,2,2,2,1,1,1,1", { touching: false }),
    "placed ship by ship": rulesOf(8, 8, "5,5,4,4,4,4,3,3,3,3,3,2,2,2,2"),
    "packed solid": rulesOf(6, 6, "4,4,4,3,3,3,3,3,3,2,2,2"),
    "packed apart": rulesOf(7, 7, "3,3,3,3,3,3,3,3", { touching: false }),
  };
  const lines = Object.entries(boards).flatMap(([name, rules]) =>
    range(2).map((rerolls) => `${name}: ${fleetText(offeredFleet(rules, "pinned", rerolls))}`),
  );
  const first = range(12).map((seed) => firstPlayer(`${seed}`).at(-1));
  expectPinned("deals", [...lines, `first: ${first.join(" ")}`]);
});

it("cheats as it always has", async () => {
  const lines = [];
  for (const turns of ["single", "salvo"] as const) {
    const log = await playedLog(scratch().log, "pinned", { cheat: 3, rules: { ...STANDARD_RULES, turns } });
    const shots = movesIn(log).flatMap((move) => /Player2 fires at (\S+):/.exec(move)?.[1] ?? []);
    lines.push(`${turns}: ${shots.join(" ")}`);
  }
  expectPinned("cheat", lines);
});

it("gives each day of a year the fleet that it always has", () => {
  const dates = range(365).map((day) => new Date(Date.UTC(2026, 11, 25 + day)).toISOString().slice(0, 10));
  const fleetOn = (date) => DAILY_BOARD.fleet({ date, late: false }, STANDARD_RULES);
  expectPinned(
    "daily",
    dates.map((date) => `${date} ${fleetText(fleetOn(date))}`),
  );
});

it("writes and reads the code of each solo seed as it always has", () => {
  const lines = PRESETS.flatMap(([name, rules]) =>
    range(5).map((seed) => {
      const fleet = SEEDED_BOARD.fleet({ seed: `${seed}` }, rules);
      const code = formatChallenge({ rules, fleet });
      expect(parseChallenge(code).value).toEqual({ rules, fleet });
      return `${name}: ${fleetText(fleet)} ${code}`;
    }),
  );
  expectPinned("codes", lines);
});

it("gives the par that it always has", async () => {
  const lines = [];
  for (const [name, rules] of [
    ...PRESETS,
    ["14x14", rulesOf(14, 14, "5,4,3,3,2")],
    ["six ships", rulesOf(10, 10, "5,4,3,3,2,2")],
  ]) {
    const par = new Par(rules, offeredFleet(rules, "pinned"));
    await par.find(inlineRunner);
    lines.push(`${name}: ${par.value}`);
  }
  expectPinned("par", lines);
});

it("grades a search for a person's fleet as it always has", () => {
  const fleet = offeredFleet(STANDARD_RULES, "pinned");
  const shots = shotsAt("hard", STANDARD_RULES, fleet, "pinned");
  const lines = shots.map((cell, fired) => {
    const [{ cost, best }] = judgeShots(
      viewAfter(STANDARD_RULES, fleet, shots.slice(0, fired)),
      [cell],
      "person",
    );
    return `${cell.row}${cell.col}: ${cost.toFixed(4)}, best ${best.row}${best.col}`;
  });
  expectPinned("stranger", lines);
});

it("makes the failed positions of a frozen log again", async () => {
  const past = await readPast(servicesFor("test/fixtures/format-3-people.log"), STANDARD_RULES, "2027-01-01");
  expect(dealRound(STANDARD_RULES, "due", past).map(({ name }) => name)).toEqual(
    expect.arrayContaining(["~t2ej8e.54", "~hkvvct.27", "~wcmna3.72", "~jld2j8.42", "~r4u78y.33"]),
  );
});

it.each([
  ["format-1", 6],
  ["format-2", 6],
  ["format-2-nemesis-2", 6],
  ["format-3", 6],
  ["format-3-people", 3],
  ["format-4", 10],
])("verifies every game of the frozen log %s", (name, games) => {
  const verdicts = verdictsOf(`test/fixtures/${name}.log`);
  // Only an older nemesis can have played otherwise than today's.
  const doubts = verdicts
    .flatMap(({ findings }) => findings)
    .filter(({ kind }) => kind === "failed" || kind === "unchecked");
  expect([verdicts.length, doubts.filter(({ text }) => !/version [12] of nemesis/.test(text))]).toEqual([
    games,
    [],
  ]);
  expect(verdicts.filter(({ status }) => status !== "verified").map(({ status }) => status)).toEqual(
    name === "format-1" ? ["partly verified"] : [],
  );
});
