import { appendFileSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { scratch, utf16le } from "../support/files.ts";
import {
  begin,
  lookUp,
  play,
  playedLog,
  readLog,
  reportOn,
  resign,
  resume,
  rulesOf,
  servicesFor,
  takeHint,
  verdictsOf,
} from "../support/games.ts";

const statuses = (log: string) => verdictsOf(log).map(({ status }) => status);

/** Games that interleave, with a hint, a resumption, a salvo, a resignation, and one left unfinished. */
async function busyLog() {
  const { log } = scratch();
  const rules = rulesOf(4, 4, "船:3,2");
  const first = await play(begin(log, "first", { rules }), { until: 4 });
  await play(begin(log, "salvo", { rules: { ...rules, turns: "salvo" } }));
  takeHint(first);
  await play(first, { until: 8 });
  resign(await play(begin(log, "resigned", { rules }), { until: 4 }));
  await play(resume(log, 1));
  await play(begin(log, "unfinished", { rules }), { until: 9 });
  return readFileSync(log);
}

it("reads each game as its longest copy, resumes from there and verifies, however copies are joined", async () => {
  const whole = await busyLog();
  const folder = scratch();
  const firstLine = whole.indexOf("\n");
  const lineEnds = [...whole.keys()].filter((at) => whole[at] === 10).map((at) => at + 1);
  const length = fc.oneof(
    fc.integer({ min: firstLine, max: whole.length }),
    fc.constantFrom(...lineEnds),
    fc.constant(whole.length),
  );
  const gamesIn = (log: string) =>
    readLog(log).records.map(({ header, game, replay }) => ({
      header,
      game,
      missingLines: replay.missingLines,
    }));
  await fc.assert(
    fc.asyncProperty(fc.array(length, { minLength: 2, maxLength: 4 }), async (lengths) => {
      const longest = folder.write("longest", whole.subarray(0, Math.max(...lengths)));
      const joined = folder.write("joined", Buffer.concat(lengths.map((end) => whole.subarray(0, end))));
      expect(readLog(joined).unreadable).toEqual([]);
      expect(gamesIn(joined)).toEqual(gamesIn(longest));
      for (const log of [longest, joined])
        for (const record of readLog(log).records.filter(({ replay }) => !replay.isClosed))
          await play(resume(log, record.number));
      expect(gamesIn(joined)).toEqual(gamesIn(longest));
      expect(statuses(joined).filter((status) => status !== "verified")).toEqual([]);
      const twice = folder.write("twice", Buffer.concat([readFileSync(joined), readFileSync(joined)]));
      expect(gamesIn(twice)).toEqual(gamesIn(longest));
    }),
    { seed: 15, numRuns: 60 },
  );
});

it("goes on with a running game when an older copy is joined on behind it", async () => {
  const folder = scratch();
  const match = await play(begin(folder.log, "running"), { until: 4 });
  const older = folder.read();
  await play(match, { until: 10 });
  appendFileSync(folder.log, older.slice(0, -5));
  await play(match);
  expect(readLog(folder.log)).toMatchObject({ records: [{ game: match.game }], unreadable: [] });
});

it("parts two logs joined with no newline", async () => {
  const [one, two] = [await playedLog(scratch().log, "one"), await playedLog(scratch().log, "two")];
  for (const second of [Buffer.from(two), Buffer.from(`\ufeff${two}`)]) {
    const log = scratch().write("joined", Buffer.concat([Buffer.from(one.trimEnd()), second]));
    expect(statuses(log)).toEqual(["verified", "verified"]);
  }
});

it("takes no first line from inside a seed", async () => {
  const { log } = scratch();
  await playedLog(log, "zzzzzz Battleship log format 9");
  expect(statuses(log)).toEqual(["verified"]);
});

it.each([
  ["no-break spaces", (text: string) => text.replaceAll(" ", "\u00a0")],
  ["colour codes", (text: string) => text.replace(/Player\d|^\w+/gm, "\x1b[01;31m\x1b[K$&\x1b[m\x1b[K")],
  ["UTF-16 and a name whose bytes look like a line of ASCII", utf16le],
])("verifies a log with %s", async (_, change) => {
  const folder = scratch();
  const text = await playedLog(folder.log, "a seed", { rules: rulesOf(5, 5, "上海张江舰:2") });
  expect(statuses(folder.write("changed", change(text)))).toEqual(["verified"]);
});

it("keeps a no-break space that belongs to the seed", async () => {
  const { log } = scratch();
  await playedLog(log, "a\u00a0seed");
  expect(statuses(log)).toEqual(["verified"]);
});

it("goes by time for streaks and for the newest game, when a newer log is joined in front", async () => {
  const logOf = async (results: string, year: string) => {
    const folder = scratch();
    for (const [game, result] of [...results].entries()) {
      const match = await begin(folder.log, `${year} ${game}`);
      if (result === "w") await play(match, { perfect: true });
      if (result === "l") resign(match);
    }
    return folder.read().replaceAll("started 2026", `started ${year}`);
  };
  const log = scratch().write("joined.log", (await logOf("ww-", "2025")) + (await logOf("lw-", "2024")));
  expect((await reportOn(log)).computer.streaks).toEqual({ current: 3, longestWinning: 3, longestLosing: 1 });
  const found = await Promise.all(["resume", "review"].map((purpose) => lookUp(servicesFor(log), purpose)));
  expect(found.map(({ value }) => value.record.number)).toEqual([3, 2]);
});
