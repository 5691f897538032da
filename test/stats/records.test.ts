import { appendFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { startMatch } from "../../src/modes/computer/computer.ts";
import { resumeGame } from "../../src/modes/modes.ts";
import { SEEDED_BOARD } from "../../src/modes/solo/boards.ts";
import { playDaily } from "../../src/modes/solo/solo.ts";
import { parseChallenge } from "../../src/notation/challenge-code.ts";
import { DEFAULT_SETTINGS } from "../../src/play/settings.ts";
import { newBestText } from "../../src/review/game-text.ts";
import { unwrap } from "../../src/rules/result.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { battleship } from "../support/command.ts";
import { scratch } from "../support/files.ts";
import {
  battleOf,
  beginChallenge,
  beginDaily,
  beginSolo,
  indexOfLog,
  lookUp,
  play,
  readLog,
  reportOn,
  resign,
  rulesOf,
  servicesFor,
} from "../support/games.ts";

const at = (time) => `2026-05-01T${time}:00Z`;
const FLEET = SEEDED_BOARD.fleet({ seed: "one" }, STANDARD_RULES);
const DAY = "2026-05-01";
const WAYS = {
  seed: (log, time) => beginSolo(log, "one", STANDARD_RULES, at(time)),
  code: (log, time) => beginChallenge(log, STANDARD_RULES, FLEET, at(time)),
};
const win = (match) => play(match, { perfect: true });
const repeats = async (log) => (await indexOfLog(log)).games.map(({ repeated }) => repeated);
const daily = (log, date = DAY, today = DAY) =>
  battleOf(servicesFor(log, `${today}T12:00:00Z`), playDaily("numbers", date));

describe("a fleet that has been seen sets no record", () => {
  it.each([
    ["code", "seed"],
    ["seed", "code"],
  ])("by its %s, and then by its %s", async (first, second) => {
    const { log } = scratch();
    resign(WAYS[first](log, "08:00"));
    await win(WAYS[second](log, "09:00"));
    expect(await reportOn(log)).toMatchObject({ solo: { won: 1, best: null }, form: undefined });
  });

  it("as the person's own challenge", async () => {
    const { log, path } = scratch();
    const [code] = /(?<=battleship solo )\S+/.exec(battleship(path, "challenge --placement random").stdout);
    await win(beginChallenge(log, STANDARD_RULES, parseChallenge(code).value.fleet, "2099-01-01T00:00:00Z"));
    expect(await repeats(log)).toEqual([true]);
  });

  it("as the person's own fleet", async () => {
    const { log } = scratch();
    await startMatch(servicesFor(log, at("08:00")), DEFAULT_SETTINGS, "other", FLEET);
    await win(WAYS.code(log, "09:00"));
    expect(await repeats(log)).toEqual([false, true]);
  });

  it("while its first game was paused", async () => {
    const { log } = scratch();
    WAYS.seed(log, "08:00");
    resign(WAYS.code(log, "09:00"));
    const services = servicesFor(log, at("10:00"));
    await win((await battleOf(services, resumeGame(unwrap(await lookUp(services, "resume", 1))))).match);
    expect(await repeats(log)).toEqual([true, true]);
  });
});

it("calls a win a new best only when it beats the old one", () => {
  expect(
    [[], [41], [40, 50]].map((earlier) =>
      newBestText(
        { shots: 40 },
        earlier.map((shots) => ({ shots })),
      ),
    ),
  ).toEqual([undefined, expect.stringContaining("41"), undefined]);
});

it("counts a fleet listed in another order with the standard rules", async () => {
  const { log } = scratch();
  await win(beginSolo(log, "one", rulesOf(10, 10, "2,3,3,4,5")));
  expect((await reportOn(log)).solo.best).toBe(17);
});

describe("the daily", () => {
  it("counts the attempt that was started first, wherever it stands in a joined log", async () => {
    const [morning, evening] = [scratch(), scratch()];
    resign(beginDaily(morning.log, DAY, at("08:00")));
    await win(beginDaily(evening.log, DAY, at("20:00")));
    const joined = morning.write("joined", evening.read() + morning.read());
    expect(await reportOn(joined, STANDARD_RULES, at("21:00"))).toMatchObject({
      daily: { today: { result: "lost" }, streak: 0 },
      solo: { best: null },
    });
    expect((await daily(joined)).match).toMatchObject({
      header: { started: at("08:00") },
      notices: [expect.stringMatching(/already/)],
    });
  });

  it("names the damage in an attempt, and starts no other", async () => {
    const folder = scratch();
    await win(beginDaily(folder.log, DAY));
    await expect(daily(folder.write("damaged", folder.read().replace(": hit", ": miss")))).rejects.toThrow(
      /Game 1 .* damaged at line \d/,
    );
  });

  it("says that the day before is unfinished", async () => {
    const { log } = scratch();
    beginDaily(log, DAY);
    expect((await daily(log, "2026-05-02")).match.notices[0]).toContain("battleship daily --date 2026-05-01");
  });

  it.each([
    ["2026-04-30", false],
    [DAY, false],
    ["2026-05-02", true],
  ])("on %s, is late: %s", async (today, late) => {
    expect((await daily(scratch().log, DAY, today)).match.header.late).toBe(late);
  });
});

it("names a game whose lines pass the limit, and reads the others", () => {
  const { log } = scratch();
  const { header } = beginSolo(log, "one");
  appendFileSync(log, `${header.id} ${"note ".repeat(10_000)}\n`.repeat(400));
  beginDaily(log, DAY);
  expect(readLog(log)).toMatchObject({
    records: [{ number: 2 }],
    unreadable: [{ reason: expect.stringMatching(/16 MiB/) }],
  });
});
