import { expect, it, vi } from "vitest";
import { recentMemory } from "../../../src/modes/computer/memory.ts";
import { openLog } from "../../../src/modes/modes.ts";
import { PRESET_TABLE } from "../../../src/rules/presets.ts";
import { scratch } from "../../support/files.ts";
import { begin, logAt, play, playedLog, readLog, resume } from "../../support/games.ts";

const rules = PRESET_TABLE.quick;
const opponentOf = (played, log: string) => played.mode.opponentAsItWas(openLog(logAt(log)), played);

it("gives nemesis as it was in a game, whatever has been played since", async () => {
  const { log } = scratch();
  for (const seed of "ab") await playedLog(log, seed, { rules });
  const match = await play(begin(log, "c", { rules, level: "nemesis" }), { until: 2 });
  await playedLog(log, "d", { rules });
  const asItWas = { ok: true, value: match.opponent.computer };
  expect(asItWas.value.history).toHaveLength(2);
  expect(opponentOf(readLog(log).records[2], log)).toEqual(asItWas);
  // A match has its opponent at hand, and needs no log.
  expect(opponentOf(match, scratch().log)).toEqual(asItWas);
});

it("says so if a game that nemesis learnt from is gone, in a review and after resuming alike", async () => {
  const folder = scratch();
  const first = await playedLog(folder.log, "a", { rules });
  await playedLog(folder.log, "b", { rules });
  await play(begin(folder.log, "c", { rules, level: "nemesis" }), { until: 2 });
  const log = folder.write("cut.log", folder.read().slice(first.length));
  for (const played of [readLog(log).records[1], await resume(log)])
    expect(opponentOf(played, log).fault).toBe("the history that nemesis learnt from is gone or changed");
});

it("does not pass today's nemesis off as an older one", () => {
  const log = "test/fixtures/format-1.log";
  const old = readLog(log).records.find(({ header }) => header.level === "nemesis");
  expect(opponentOf(old, log).fault).toMatch(/version 1 of nemesis, which has changed since/);
});

it("finds the same games with the log's summaries, and then reads no further back than the first of them", async () => {
  const { log: path } = scratch();
  await playedLog(path, "standard");
  for (const seed of "ab") await playedLog(path, seed, { rules });
  const log = openLog(logAt(path));
  const [summaries, memory] = [await log.summaries(), recentMemory(log, rules)];
  const newest = [...log.newestFirst(2 ** 20)].values();
  vi.spyOn(log, "newestFirst").mockReturnValue(newest);
  expect([memory.size, recentMemory(log, rules, summaries)]).toEqual([2, memory]);
  expect([...newest].map(({ header }) => header.seed)).toEqual(["standard"]);
});
