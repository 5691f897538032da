import { appendFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { judgeInstead, MISTAKE } from "../../../src/engine/coach/judgement.ts";
import { dealRound } from "../../../src/modes/practice/deal.ts";
import { NO_PAST, readPast } from "../../../src/modes/practice/past.ts";
import { judgeAnswer, madeUpShooting } from "../../../src/modes/practice/positions.ts";
import { PracticeRound } from "../../../src/modes/practice/round.ts";
import { turnedView } from "../../../src/modes/practice/symmetry.ts";
import * as freshNames from "../../../src/play/fresh-names.ts";
import { tryText } from "../../../src/review/review-text.ts";
import { candidatesOf } from "../../../src/rules/candidates.ts";
import { isOnEdge } from "../../../src/rules/cell.ts";
import { viewOf } from "../../../src/rules/deduce.ts";
import { shotsBy } from "../../../src/rules/game.ts";
import { range, sum } from "../../../src/rules/list.ts";
import { positionFault } from "../../../src/rules/position-fault.ts";
import { STANDARD_RULES } from "../../../src/rules/rules.ts";
import { openCells } from "../../../src/rules/view.ts";
import { battleship } from "../../support/command.ts";
import { scratch } from "../../support/files.ts";
import { beginSolo, everyCell, play, readLog, rulesOf, servicesFor } from "../../support/games.ts";
import { pair, playSide } from "../../support/live.ts";
import { largestGap } from "../../support/positions.ts";

const SETTINGS = { rules: STANDARD_RULES, coords: "numbers" };
const solo = (log, seed, until) => play(beginSolo(log, seed), { until });
const pastIn = (log, rules = STANDARD_RULES) => readPast(servicesFor(log), rules, "2026-01-02");
const costsOf = ({ view }) => openCells(view).map((cell) => judgeInstead(view, cell, []));

describe("a round", () => {
  it.each([STANDARD_RULES, rulesOf(5, 8, "4,3,2", { announce: "sinkings", turns: "salvo" })])(
    "has ten sound positions, each with few right cells and a tempting wrong one: case %#",
    (rules) => {
      const round = dealRound(rules, "clear", NO_PAST);
      expect(new Set(round.map(({ name }) => name)).size).toBe(10);
      for (const position of round) {
        const grades = costsOf(position);
        expect(positionFault(position.view)).toBeUndefined();
        expect(grades.filter(({ reason }) => !reason).map(({ cell }) => cell)).toEqual(
          expect.arrayContaining(position.right),
        );
        expect(position.right.length).toBeLessThanOrEqual(6);
        expect(grades.some(({ cost, reason }) => cost >= 0.3 && reason.kind === position.kind)).toBe(true);
      }
    },
  );

  it("is a puzzle, even from the person's own games: few cells are right, they keep the habit that is taught, and each has its reason", async () => {
    const { log } = scratch();
    for (const seed of "ab") await solo(log, seed);
    const past = await pastIn(log);
    for (const position of [past, NO_PAST].flatMap((each) => dealRound(STANDARD_RULES, "puzzle", each))) {
      const { view, right, isChase } = position;
      const answers = openCells(view).map((cell) => judgeAnswer(position, cell));
      expect(answers.filter(({ reason }) => !reason).map(({ cell }) => cell)).toEqual(right);
      const beside = (cell, hit) =>
        view.shots.filter(
          (shot) =>
            shot.hit === hit && Math.abs(shot.cell.row - cell.row) + Math.abs(shot.cell.col - cell.col) === 1,
        ).length;
      expect(8 * right.length).toBeLessThanOrEqual(openCells(view).length);
      for (const tried of answers) {
        expect(tryText(tried)).toMatch(/\. .+\.$/);
        if (tried.reason?.kind === "edge")
          expect(right.filter((cell) => isOnEdge(STANDARD_RULES, cell))).toEqual([]);
        if (tried.reason?.kind === "beside-miss")
          expect(right.filter((cell) => beside(cell, false) >= beside(tried.cell, false))).toEqual([]);
      }
      if (isChase) expect(right.filter((cell) => beside(cell, true) === 0)).toEqual([]);
    }
  });

  it("turns a board without changing what its cells cost", () => {
    const { rules, shots } = madeUpShooting(STANDARD_RULES, "turn");
    const view = viewOf(rules, { shots: shots.slice(0, 35) });
    const [costs, ...turned] = range(8).map((symmetry) =>
      costsOf({ view: turnedView(view, symmetry) }).map(({ cost }) => cost),
    );
    for (const other of turned) {
      expect(other).not.toEqual(costs);
      // The odds behind a cost are sampled.
      expect(largestGap(...[other, costs].map((each) => each.toSorted((a, b) => a - b)))).toBeLessThan(
        MISTAKE,
      );
    }
  });

  it("gets harder as more is solved", () => {
    const easeAt = (solvedShare) =>
      sum(dealRound(STANDARD_RULES, "ease", { ...NO_PAST, solvedShare }).map(({ ease }) => ease));
    expect(easeAt(0.95)).toBeLessThan(easeAt(0.6));
    expect(easeAt(0.6)).toBeLessThan(easeAt(0.2));
  });

  it("is mostly the person's own mistakes, turned, and the costliest kind comes up most", async () => {
    const { log } = scratch();
    const games = [await solo(log, "a"), await solo(log, "b")];
    const round = dealRound(STANDARD_RULES, "own", await pastIn(log));
    const { costliest } = await pastIn(log);
    expect(costliest).toBe("no-fit");
    expect(round.filter(({ kind }) => kind === costliest).length).toBeGreaterThanOrEqual(5);
    const own = round.filter((position) => position.own);
    expect(own.length).toBeGreaterThan(5);
    for (const { name, view } of own) {
      const played = shotsBy(games.find(({ header }) => name.startsWith(header.id)).game, "Player1").slice(
        0,
        view.shots.length,
      );
      expect(view.shots.map(({ hit }) => hit)).toEqual(played.map(({ hit }) => hit));
      expect(view.shots.map(({ cell }) => cell)).not.toEqual(played.map(({ cell }) => cell));
    }
  });

  it("puts the person's own positions first, and has chases among them", async () => {
    const { log } = scratch();
    for (const seed of "abc") await solo(log, seed);
    const round = dealRound(STANDARD_RULES, "own", await pastIn(log));
    expect(round.filter(({ own }) => own).length).toBeGreaterThan(6);
    expect(round.some(({ view }) => candidatesOf(view).hits.length > 0)).toBe(true);
  });

  it("takes nothing from an unfinished game, nor from a finished one with the same fleet", async () => {
    const { log } = scratch();
    await solo(log, "a");
    await solo(log, "a", 60);
    await solo(log, "b", 60);
    expect((await pastIn(log)).mistakes).toEqual([]);
  });

  it("takes from a live game while an advised one is open, though neither fleet is known", async () => {
    const rules = rulesOf(6, 6, "3,2");
    const { host, guest, hostFolder } = await pair(rules);
    await Promise.all([playSide(host), playSide(guest)]);
    battleship(hostFolder.path, "advise --size 6x6 --fleet 3,2", "miss\n");
    expect(readLog(hostFolder.log).records.length).toBe(2);
    expect((await pastIn(hostFolder.log, rules)).mistakes.length).toBeGreaterThan(0);
  });
});

it.each([[false], [true]])(
  "brings a failed position back on later days, until it is solved twice; own: %s",
  async (own) => {
    const { log } = scratch();
    if (own) await solo(log, "a");
    const roundOn = async (day, fails) => {
      const services = servicesFor(log, `2026-02-0${day}T12:00:00Z`);
      vi.spyOn(freshNames, "freshSeed").mockReturnValueOnce(`day ${day}`);
      const round = await PracticeRound.deal(services, SETTINGS, undefined);
      const failed = fails ? round.positions.find((position) => position.own === own) : undefined;
      for (const position of round.positions)
        round.answer(
          position === failed ? costsOf(position).find(({ reason }) => reason).cell : position.right[0],
        );
      return { names: round.positions.map(({ name }) => name), failed: failed?.name };
    };
    const { failed } = await roundOn(1, true);
    const returns = [];
    for (const day of [1, 2, 2, 4, 5]) returns.push((await roundOn(day, false)).names.includes(failed));
    expect(returns).toEqual([false, true, false, true, false]);
  },
);

it("brings back a position that is due, even if the shot in it now seems no mistake", () => {
  const due = range(5).map((fired) => `~due.${fired}`);
  const round = dealRound(STANDARD_RULES, "due", { ...NO_PAST, due });
  expect(round.map(({ name }) => name)).toEqual(expect.arrayContaining(due));
});

it("plays in plain mode, the same for everyone with a seed, and is one line of the log and no game", async () => {
  const [fresh, used] = [scratch(), scratch()];
  await solo(used.log, "a");
  const [one, other] = [fresh, used].map(({ path }) =>
    battleship(path, "practice --seed class", `nonsense\n${everyCell().repeat(2)}`),
  );
  expect([one.status, one.stdout.match(/Player2's Board/g).length, other.stdout]).toEqual([
    0,
    10,
    one.stdout,
  ]);
  const solved = Number(/\nSolved (\d+) of 10\.\n$/.exec(one.stdout)[1]);
  expect(readLog(fresh.log)).toEqual({ records: [], unreadable: [], skipped: 0 });
  // As in joined logs.
  appendFileSync(fresh.log, fresh.read());
  expect(JSON.parse(battleship(fresh.path, "stats --json").stdout)).toMatchObject({
    games: 0,
    practice: { rounds: 1, positions: 10, solved },
  });
});

it("says so when the rules leave nothing to practise", () => {
  const { status, stderr } = battleship(scratch().path, "practice --size 1x2 --fleet 2");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/too few clear choices/)]);
});
