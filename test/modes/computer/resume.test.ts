import { appendFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { lastChoices } from "../../../src/modes/computer/last-choices.ts";
import { recentMemory } from "../../../src/modes/computer/memory.ts";
import { openLog, verifyGame } from "../../../src/modes/modes.ts";
import type { Match } from "../../../src/play/match.ts";
import { shotCount } from "../../../src/rules/game.ts";
import { scratch, utf16be } from "../../support/files.ts";
import {
  begin,
  beginSolo,
  logAt,
  lookUp,
  play,
  playedLog,
  readLog,
  resign,
  resume,
  rulesOf,
  servicesFor,
} from "../../support/games.ts";

const SMALL = rulesOf(5, 5, "3,2");

describe("a resumed game", () => {
  it.each(["easy", "medium", "hard", "expert", "nemesis"] as const)(
    "goes on against %s as the unbroken one would",
    async (level) => {
      const [whole, broken] = [scratch(), scratch()];
      for (const { log } of [whole, broken]) await playedLog(log, "earlier");
      const unbroken = await play(begin(whole.log, "resume", { level, cheat: 1 }));
      await play(begin(broken.log, "resume", { level, cheat: 1 }), { until: 9 });
      await playedLog(broken.log, "in between");
      await play(resume(broken.log), { until: 20 });
      const resumed = await play(resume(broken.log));
      expect([resumed.game, resumed.notices]).toEqual([unbroken.game, []]);
      expect(verifyGame(logAt(broken.log), 2)?.status).toBe("verified");
    },
  );

  it.each([
    ["single", (text: string) => Buffer.from(text)],
    ["salvo", (text: string) => Buffer.from(text)],
    ["streak", utf16be],
  ] as const)("survives a crash at any byte, with %s turns", async (turns, encode) => {
    const folder = scratch();
    const text = await playedLog(folder.log, "torn", { rules: rulesOf(2, 3, "船:2,1", { turns }) });
    const [{ game }] = readLog(folder.log).records;
    const [from, to] = [text.search(/\n\w+ 1\. /), text.length - 1].map(
      (end) => encode(text.slice(0, end)).length,
    );
    for (let length = from; length < to; length++) {
      folder.write("battleship.log", encode(text).subarray(0, length));
      await play(resume(folder.log));
      expect(readLog(folder.log), `cut at ${length}`).toMatchObject({
        records: [{ game, replay: { missingLines: [] } }],
        unreadable: [],
      });
    }
  });

  it("is not offered if a crash cut its header short", async () => {
    const folder = scratch();
    const text = await playedLog(folder.log, "torn");
    for (let length = 0; length < text.search(/\n\w+ 1\. /); length += 3) {
      expect(readLog(folder.write("battleship.log", text.slice(0, length)))).toMatchObject({
        records: [],
        unreadable: [],
      });
    }
  });

  it("leaves the log as it was until a move is made", async () => {
    const folder = scratch();
    await play(begin(folder.log, "look"), { until: 4 });
    const before = folder.read();
    (await resume(folder.log)).leave();
    expect(folder.read()).toBe(before);
  });

  it("says so when the level's version has changed, and plays on", async () => {
    const folder = scratch();
    await play(begin(folder.log, "older"), { until: 10 });
    folder.write("battleship.log", folder.read().replace(/Shooter: version \d+/, "Shooter: version 0"));
    const match = await play(resume(folder.log));
    expect([...match.notices, match.status]).toEqual([
      expect.stringMatching(/version 1 of medium; it was 0/),
      "over",
    ]);
    expect(verifyGame(logAt(folder.log), 1).status).toBe("verified");
  });

  it("says so when nemesis's history has changed, and plays on", async () => {
    const folder = scratch();
    const earlier = await playedLog(folder.log, "earlier", { rules: SMALL });
    await play(begin(folder.log, "learnt", { level: "nemesis", rules: SMALL }), { until: 4 });
    folder.write("battleship.log", folder.read().slice(earlier.length));
    const match = await play(resume(folder.log));
    expect([...match.notices, match.status]).toEqual([
      expect.stringMatching(/nemesis learnt from have changed/),
      "over",
    ]);
    expect(verifyGame(logAt(folder.log), 1)?.findings).toContainEqual({
      kind: "unchecked",
      text: expect.stringMatching(/history.*gone/),
    });
  });
});

describe("two processes on one game", () => {
  it("lets the first move stand, and stops the other without a line written", async () => {
    const folder = scratch();
    const original = await play(begin(folder.log, "race"), { until: 6 });
    const [quick, slow] = [await resume(folder.log), await resume(folder.log)];
    await play(quick, { until: 7 });
    const before = folder.read();
    await play(slow);
    resign(original);
    expect([slow.status, shotCount(slow.game), original.status, folder.read()]).toEqual([
      "conflict",
      6,
      "conflict",
      before,
    ]);
    await play(quick);
    expect(readLog(folder.log)).toMatchObject({ records: [{ game: quick.game }], skipped: 0 });
  });

  /** The lines that a second process would add, had it not seen the first one's. */
  async function forked(folder: ReturnType<typeof scratch>, act: (match: Match) => unknown) {
    const copy = folder.write("copy", folder.read());
    await act(await resume(copy));
    return folder.read("copy").slice(folder.read().length);
  }

  it.each([
    ["move", (match: Match) => play(match, { until: 7 }), 2],
    ["resignation", (match: Match) => resign(match), 22],
  ])("passes over the loser's %s if both got one written", async (_, act, skipped) => {
    const folder = scratch();
    await play(begin(folder.log, "race"), { until: 6 });
    const lost = await forked(folder, act);
    const quick = await play(resume(folder.log), { until: 7 });
    appendFileSync(folder.log, lost);
    await play(quick);
    expect(readLog(folder.log)).toMatchObject({ records: [{ game: quick.game }], skipped });
  });

  it("does not take a false line for a loser's", async () => {
    const folder = scratch();
    await play(begin(folder.log, "race"), { until: 6 });
    const lost = await forked(folder, (match) => resign(match));
    await play(resume(folder.log), { until: 8 });
    appendFileSync(folder.log, lost.replace("Player1 lost", "Player1 won"));
    expect(verifyGame(logAt(folder.log), 1)?.status).toBe("FAILED");
  });

  it("reads one game from two copies that went separate ways and were joined", async () => {
    const folder = scratch();
    await play(begin(folder.log, "race"), { until: 6 });
    await forked(folder, (match) => resign(match));
    await play(resume(folder.log), { until: 12 });
    for (const joined of [folder.read() + folder.read("copy"), folder.read("copy") + folder.read()]) {
      expect(readLog(folder.write("joined", joined))).toMatchObject({
        records: [{ game: { outcome: { by: "resignation" } } }],
        unreadable: [],
      });
    }
  });

  it("does not take its own torn volley for another process's move", async () => {
    const folder = scratch();
    await play(begin(folder.log, "torn", { rules: rulesOf(8, 8, "3,2,2", { turns: "salvo" }) }), {
      until: 6,
    });
    folder.write("battleship.log", folder.read().slice(0, -20));
    const match = await resume(folder.log);
    folder.write("battleship.log", `a note\n${folder.read()}`);
    expect((await play(match)).status).toBe("over");
  });
});

describe("finding a game", () => {
  it("takes the newest that suits, or the one numbered", async () => {
    const { log } = scratch();
    for (const [seed, until] of [
      ["a", 4],
      ["b", 999],
      ["c", 4],
      ["d", 999],
      ["e", 4],
    ] as const)
      await play(begin(log, seed), { until });
    const find = (purpose, number) => lookUp(servicesFor(log), purpose, number);
    const found = await Promise.all([find("resume"), find("review"), find("resume", 1), find("review", 3)]);
    expect(found.map(({ value }) => value.record.header.seed)).toEqual(["e", "d", "a", "c"]);
    expect((await find("resume", 2)).fault).toMatch(/Game 2 is finished/);
    expect((await find("review", 6)).fault).toMatch(/holds 5 games/);
  });

  it("hands nemesis the last 20 finished games under the same rules, however many others follow", async () => {
    const folder = scratch();
    const ids = [];
    for (let game = 0; game < 23; game++)
      ids.push((await play(begin(folder.log, `${game}`, { rules: SMALL }))).header.id);
    await play(begin(folder.log, "unfinished", { rules: SMALL }), { until: 2 });
    const other = await playedLog(`${folder.log}.other`, "other");
    for (let game = 0; game < 100; game++)
      appendFileSync(folder.log, other.replace(/^\w+/gm, `other${game}`));
    expect([...recentMemory(openLog(logAt(folder.log)), SMALL).keys()]).toEqual(ids.slice(3));
  });
});

it("remembers the level behind a run of solo games", async () => {
  const { log } = scratch();
  await begin(log, "left", { level: "hard" });
  for (const seed of "abcdefgh") await play(beginSolo(log, seed));
  expect(lastChoices(openLog(logAt(log))).level).toBe("hard");
});
