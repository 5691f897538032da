import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { resumeMatch } from "../../src/modes/computer/computer.ts";
import { verifyLog } from "../../src/modes/modes.ts";
import { findGame } from "../../src/play/find-game.ts";
import { range } from "../../src/rules/list.ts";
import { unwrap } from "../../src/rules/result.ts";
import { scratch } from "../support/files.ts";
import { logAt, readLog, servicesFor } from "../support/games.ts";

const frozen = (format: number) => readFileSync(`test/fixtures/format-${format}.log`, "utf8");

it.each([1, 2])("writes every line of the frozen log of format %d again, byte for byte", (version) => {
  const { records, unreadable, skipped } = readLog(`test/fixtures/format-${version}.log`);
  expect([unreadable, skipped]).toEqual([[], 0]);
  for (const { header, game } of records) {
    const format = formatOf(header);
    const lines = [
      ...format.formatHeader(header),
      ...game.volleys.flatMap((volley) => format.formatVolley(header, volley)),
      ...(game.outcome ? format.formatClosing(header, game) : []),
    ];
    const logged = frozen(version)
      .split("\n")
      .filter((line) => line.startsWith(header.id) && !/ after move /.test(line));
    expect(lines.map((line) => `${header.id} ${line}`)).toEqual(logged);
    if (game.outcome) expect(format.closingLength(header)).toBe(format.formatClosing(header, game).length);
  }
});

it("knows each kind of game in the frozen log of format 2", () => {
  expect(
    readLog("test/fixtures/format-2.log").records.map(({ header, game }) => [
      gameName(header),
      game.outcome?.winner,
      game.hints.length,
    ]),
  ).toEqual([
    ["hard", "Player2", 0],
    ["medium", "Player2", 1],
    ["solo", "Player1", 0],
    ["daily 2026-01-02", "Player2", 0],
    ["challenge", "Player1", 0],
    ["daily 2026-12-25", undefined, 0],
  ]);
});

it("resumes each game of a mixed log in the format that it began in, and verifies them all", async () => {
  const log = scratch().write("mixed", frozen(1) + frozen(2));
  for (const { number } of readLog(log).records.filter(isResumable)) {
    const match = unwrap(
      await resumeMatch(servicesFor(log), unwrap(findGame(logAt(log), "resume", number).found)),
    );
    match.resign();
    expect(readFileSync(log, "utf8").includes(`${match.header.id} Final boards`)).toBe(
      match.header.format === 2,
    );
  }
  const verdicts = [...verifyLog(logAt(log), undefined, { skipped: 0, games: 0 })];
  expect(verdicts.map(({ status }) => status)).toEqual(range(12).map(() => "verified"));
});
