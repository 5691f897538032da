import { appendFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { resumeMatch, startMatch } from "../../src/modes/computer/computer.ts";
import { dailyStats } from "../../src/modes/solo/daily.ts";
import { formatChallenge } from "../../src/notation/challenge-code.ts";
import { findGame } from "../../src/play/find-game.ts";
import { DEFAULT_SETTINGS } from "../../src/play/settings.ts";
import { Review } from "../../src/review/review.ts";
import { PLAYERS } from "../../src/rules/game.ts";
import { unwrap } from "../../src/rules/result.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { statsReport } from "../../src/stats/stats-report.ts";
import { scratch } from "../support/files.ts";
import { begin, logAt, play, readLog, rulesOf, servicesFor } from "../support/games.ts";

const at = (log, time) => ({ ...servicesFor(log), now: () => new Date(`2026-05-${time}:00Z`) });
const solo = (services, board, rules = STANDARD_RULES) =>
  startSolo(services, { board, rules, coords: "numbers" });
const win = async (starting) => play(unwrap(await starting), { perfect: true });
const repeats = (log) => summariseLog(log).games.map(({ repeated }) => repeated);

const SEED = { kind: "solo", seed: "one" };
const FLEET = soloFleet(SEED, STANDARD_RULES);
const CODE = { kind: "challenge", code: formatChallenge({ rules: STANDARD_RULES, fleet: FLEET }) };
const DAILY = { kind: "daily", date: "2026-05-01", late: false };

describe("a fleet that has been seen sets no record", () => {
  it.each([
    [CODE, SEED],
    [SEED, CODE],
  ])("by $kind, and then by another way", async (first, second) => {
    const { log } = scratch();
    unwrap(await solo(at(log, "01T08:00"), first)).resign();
    await win(solo(at(log, "01T09:00"), second));
    expect(statsReport(log, STANDARD_RULES, "2026-05-01")).toMatchObject({
      solo: { won: 1, best: null },
      rating: undefined,
    });
  });

  it("as the person's own challenge", async () => {
    const { log } = scratch();
    rememberChallenge(at(log, "01T08:00"), STANDARD_RULES, FLEET);
    await win(solo(at(log, "01T08:00"), CODE));
    expect(repeats(log)).toEqual([true]);
  });

  it("as the person's own fleet", async () => {
    const { log } = scratch();
    await startMatch(at(log, "01T08:00"), DEFAULT_SETTINGS, "other", FLEET);
    await win(solo(at(log, "01T09:00"), CODE));
    expect(repeats(log)).toEqual([false, true]);
  });

  it("while its first game was paused", async () => {
    const { log } = scratch();
    await solo(at(log, "01T08:00"), SEED);
    unwrap(await solo(at(log, "01T09:00"), CODE)).resign();
    await win(resumeMatch(at(log, "01T10:00"), unwrap(findGame(logAt(log), "resume", 1).found)));
    expect(repeats(log)).toEqual([true, true]);
  });
});

it("calls a win a new best only when it beats the old one", async () => {
  const { log } = scratch();
  await win(solo(at(log, "01T08:00"), SEED));
  const { header } = await win(solo(at(log, "01T09:00"), { kind: "solo", seed: "two" }));
  expect(milestonesOf(log, header.id, STANDARD_RULES, "2026-05-01").record).toBeUndefined();
});

it("counts a fleet listed in another order with the standard rules", async () => {
  const { log } = scratch();
  await win(solo(servicesFor(log), SEED, rulesOf(10, 10, "2,3,3,4,5")));
  expect(summariseLog(log).games).toMatchObject([{ category: "counted", tags: "" }]);
});

describe("the daily", () => {
  it("counts the attempt that was started first, wherever it stands in a joined log", async () => {
    const [morning, evening] = [scratch(), scratch()];
    unwrap(await solo(at(morning.log, "01T08:00"), DAILY)).resign();
    await win(solo(at(evening.log, "01T20:00"), DAILY));
    const joined = morning.write("joined", evening.read() + morning.read());
    expect(dailyStats(readDailyAttempts(joined), DAILY.date)).toMatchObject({
      today: { result: "lost" },
      streak: 0,
    });
    expect(statsReport(joined, STANDARD_RULES, DAILY.date)).toMatchObject({
      daily: { streak: 0 },
      solo: { best: null },
    });
    expect(unwrap(await solo(servicesFor(joined), DAILY))).toMatchObject({
      header: { started: "2026-05-01T08:00:00Z" },
      notice: expect.stringMatching(/already/),
    });
  });

  it("names the damage in an attempt, and starts no other", async () => {
    const folder = scratch();
    await win(solo(servicesFor(folder.log), DAILY));
    const damaged = folder.write("damaged", folder.read().replace(": hit", ": miss"));
    expect((await solo(servicesFor(damaged), DAILY)).fault).toMatch(/Game 1 .* damaged at line 6/);
  });

  it("says that the day before is unfinished", async () => {
    const { log } = scratch();
    await solo(servicesFor(log), DAILY);
    const next = unwrap(await solo(servicesFor(log), { ...DAILY, date: "2026-05-02" }));
    expect(next.notice).toContain("battleship daily --date 2026-05-01");
  });

  it("is late only after its day", () => {
    const lateOn = (today) => dailyChoice("2026-05-02", today, "numbers").board.late;
    expect(["2026-05-01", "2026-05-02", "2026-05-03"].map(lateOn)).toEqual([false, false, true]);
  });
});

it("names a game whose lines pass the limit, and reads the others", async () => {
  const folder = scratch();
  const { header } = unwrap(await solo(servicesFor(folder.log), SEED));
  appendFileSync(folder.log, `${header.id} ${"note ".repeat(10_000)}\n`.repeat(400));
  await solo(servicesFor(folder.log), DAILY);
  expect(readLog(folder.log)).toMatchObject({
    records: [{ number: 2 }],
    unreadable: [{ reason: expect.stringMatching(/16 MiB/) }],
  });
});

it("shows no grade of the person's while their game can go on", async () => {
  const review = new Review(await play(begin(scratch().log, "open"), { until: 6 }));
  expect(PLAYERS.map((player) => review.showsGradeOf(player))).toEqual([false, true]);
});
