import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { formatClosing, formatVolley } from "../../src/log/entries.ts";
import { descriptionOf } from "../../src/log/logged-mode.ts";
import { resumeGame } from "../../src/modes/modes.ts";
import { range } from "../../src/rules/list.ts";
import { unwrap } from "../../src/rules/result.ts";
import { scratch } from "../support/files.ts";
import { battleOf, lookUp, readLog, resign, servicesFor, verdictsOf } from "../support/games.ts";

const frozen = (format: number) => readFileSync(`test/fixtures/format-${format}.log`, "utf8");

it("knows each kind of game in the frozen log of format 2", () => {
  expect(
    readLog("test/fixtures/format-2.log").records.map(({ mode, header, game }) => [
      descriptionOf({ mode, header }).title,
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
  const services = servicesFor(log);
  for (const { number } of readLog(log).records.filter(({ replay }) => !replay.isClosed)) {
    const { match } = await battleOf(services, resumeGame(unwrap(await lookUp(services, "resume", number))));
    resign(match);
    expect(readFileSync(log, "utf8").includes(`${match.header.id} Final boards`)).toBe(
      match.header.format === 2,
    );
  }
  const verdicts = verdictsOf(log);
  expect(verdicts.map(({ status }) => status)).toEqual(
    range(12).map((game) => (game === 4 ? "partly verified" : "verified")),
  );
});

it.each([2, 3, 4])(
  "writes the moves and results of the frozen log of format %d again, byte for byte",
  (version) => {
    const { records, unreadable, skipped } = readLog(`test/fixtures/format-${version}.log`);
    expect([unreadable, skipped]).toEqual([[], 0]);
    const logged = frozen(version).split("\n");
    for (const { header, game } of records.filter(({ mode }) => !mode.unknownFleet)) {
      const lines = [
        ...game.volleys.flatMap((volley) => formatVolley(header, volley)),
        ...(game.outcome ? formatClosing(header, game) : []),
      ];
      expect(logged).toEqual(expect.arrayContaining(lines.map((line) => `${header.id} ${line}`)));
    }
  },
);
