import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  constants,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmdirSync,
  rmSync,
} from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { offeredFleet } from "../../src/engine/levels/computer-player.ts";
import { resumeMatch, startMatch } from "../../src/modes/computer/computer.ts";
import { DEFAULT_SETTINGS } from "../../src/play/settings.ts";
import { unwrap } from "../../src/rules/result.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { CONFLICT, Journal } from "../../src/store/journal.ts";
import { LogFile } from "../../src/store/log-file.ts";
import { POSIX, scratch } from "../support/files.ts";
import {
  begin,
  indexOfLog,
  lookUp,
  movesIn,
  play,
  playedLog,
  readLog,
  resume,
  servicesFor,
  takeHint,
} from "../support/games.ts";

const faultAt = (path: string) => new LogFile(path).fault();

it("says why a log cannot be opened, and leaves no file behind when it can", () => {
  const folder = scratch();
  expect(faultAt(folder.log)).toBeUndefined();
  expect(readdirSync(folder.path)).toEqual([]);
  expect(faultAt(folder.path)).toBe("it is a folder");
  expect(faultAt(join(folder.path, "missing", "log"))).toBe("no such file or directory");
  expect(faultAt(folder.write("wide", Buffer.from("fffe000041000000", "hex")))).toMatch(/UTF-32/);
});

it("appends a second game, with its own id, and leaves the first untouched", async () => {
  const { log } = scratch();
  const first = await playedLog(log, "same");
  const both = await playedLog(log, "same");
  expect(both.startsWith(first)).toBe(true);
  expect(movesIn(both.slice(first.length))).toEqual(movesIn(first));
  expect(both.slice(first.length, first.length + 6)).not.toBe(first.slice(0, 6));
});

it("plays on while writes fail, and writes the backlog when it can", async () => {
  const folder = scratch();
  const match = await play(begin(folder.log, "backlog"), { until: 6 });
  renameSync(folder.log, `${folder.log}.aside`);
  mkdirSync(folder.log);
  await play(match, { until: 12 });
  expect(match.journal.failure).toBe("it is a folder");
  rmdirSync(folder.log);
  renameSync(`${folder.log}.aside`, folder.log);
  await play(match);
  expect(match.journal.failure).toBeUndefined();
  expect(readLog(folder.log)).toMatchObject({ records: [{ game: match.game }], skipped: 0 });
});

const MEDDLINGS = [
  ["deleted", (folder: ReturnType<typeof scratch>) => rmSync(folder.log)],
  [
    "put back to an older copy",
    (folder: ReturnType<typeof scratch>) =>
      folder.write("battleship.log", `${folder.read().split("\n").slice(0, 17).join("\n")}\n`),
  ],
  [
    "overwritten by a longer one",
    (folder: ReturnType<typeof scratch>) => folder.write("battleship.log", "a note\n".repeat(1000)),
  ],
  [
    "cut to its last lines",
    (folder: ReturnType<typeof scratch>) =>
      folder.write("battleship.log", folder.read().split("\n").slice(-6).join("\n")),
  ],
  [
    "saved by an editor",
    (folder: ReturnType<typeof scratch>) =>
      renameSync(folder.write("new", `a note\n${folder.read()}`), folder.log),
  ],
] as const;

it.each(MEDDLINGS)("keeps the whole game when the log is %s in the middle of it", async (_, meddle) => {
  const folder = scratch();
  const match = await play(begin(folder.log, "meddled"), { until: 10 });
  meddle(folder);
  await play(match);
  expect(readLog(folder.log)).toMatchObject({ records: [{ game: match.game }], unreadable: [] });
});

it.each(MEDDLINGS)("keeps the whole game when the log is %s just before leaving", async (_, meddle) => {
  const folder = scratch();
  await play(begin(folder.log, "meddled"), { until: 10 });
  // One is only looked at, one is played on, and one is finished.
  for (const until of [0, 20, Number.POSITIVE_INFINITY]) {
    const match = await play(resume(folder.log), { until });
    meddle(folder);
    match.leave();
    expect(readLog(folder.log)).toMatchObject({ records: [{ game: match.game }], unreadable: [] });
  }
});

it("adds nothing on leaving a game that the log holds, even if another process has moved in it", async () => {
  const folder = scratch();
  const match = await play(begin(folder.log, "left"), { until: 6 });
  await play(resume(folder.log), { until: 8 });
  const before = folder.read();
  match.leave();
  expect([folder.read(), match.journal.faults]).toEqual([before, []]);
});

it("gives no hint in a game that another process has moved in", async () => {
  const { log } = scratch();
  const slow = await play(begin(log, "race"), { until: 6 });
  await play(resume(log, 1), { until: 8 });
  takeHint(slow);
  expect([slow.game.hints, slow.status, slow.journal.faults]).toEqual([[], "conflict", [CONFLICT]]);
});

it("notices a move that another process made between loading a game and resuming it", async () => {
  const { log } = scratch();
  const running = await play(begin(log, "gap"), { until: 6 });
  const services = servicesFor(log);
  const { record, command } = unwrap(await lookUp(services, "resume"));
  await play(running, { until: 8 });
  await services.log.summaries();
  const late = await play(resumeMatch(services, record, command), { until: 8 });
  expect([late.status, readLog(log).records[0].game]).toEqual(["conflict", running.game]);
});

it("lets two games share a log move by move", async () => {
  const { log } = scratch();
  const matches = [await begin(log, "left"), await begin(log, "right")];
  for (let until = 1; until <= 200; until++) for (const match of matches) await play(match, { until });
  expect(readLog(log).records.map((record) => record.game)).toEqual(matches.map((match) => match.game));
});

it.runIf(POSIX)("never reads back a pipe that it writes to", async () => {
  const { log } = scratch();
  execFileSync("mkfifo", [log]);
  const reader = openSync(log, constants.O_RDONLY | constants.O_NONBLOCK);
  const services = servicesFor(log);
  await play(startMatch(services, DEFAULT_SETTINGS, "piped", offeredFleet(STANDARD_RULES, "piped")), {
    until: 2,
  });
  expect(await services.log.summaries()).toEqual([]);
  const bytes = Buffer.alloc(2 ** 12);
  expect(movesIn(bytes.toString("utf8", 0, readSync(reader, bytes)))).toHaveLength(2);
});

it("loses the race to a move that lands between its look at the log and its write", () => {
  const { log } = scratch();
  const writer = new Journal(new LogFile(log), "abc123");
  writer.append(["Placement: random."]);
  let rival = "abc123 1. Player1 fires at 0,0: miss\n";
  // A line is made text only when it is about to be written.
  const line = {
    toString() {
      appendFileSync(log, rival);
      rival = "";
      return "1. Player1 fires at 5,5: miss";
    },
  };
  expect(writer.append([line])).toBe(false);
});

it("sends each move on to the disk, and does not wait for that", async () => {
  const match = await begin(scratch().log, "synced");
  await match.journal.synced;
  const sync = vi.spyOn(match.journal.file, "sync");
  takeHint(match);
  expect([match.game.hints.length, sync.mock.calls.length]).toEqual([1, 0]);
  await match.journal.synced;
  expect(sync).toHaveBeenCalledOnce();
});

it("does not sync again what it has just waited for", async () => {
  const match = await begin(scratch().log, "synced");
  await match.journal.synced;
  const sync = vi.spyOn(match.journal.file, "sync");
  takeHint(match);
  match.journal.syncNow();
  await match.journal.synced;
  expect(sync).not.toHaveBeenCalled();
});

it("reads only what was added since the last pass, and comes to the same index", async () => {
  const { log: path } = scratch();
  const { log } = servicesFor(path);
  const match = await play(begin(path, "grows"), { until: 6 });
  await log.index();
  await playedLog(path, "between");
  await play(match);
  const read = vi.spyOn(log.file, "read");
  expect(await log.index()).toEqual(await indexOfLog(path));
  expect(read.mock.calls.map(([from]) => from)).not.toContain(0);
});
