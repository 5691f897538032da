import { rmSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { offeredFleet } from "../../src/engine/levels/computer-player.ts";
import { LEVELS } from "../../src/engine/levels/levels.ts";
import { seal } from "../../src/log/seal.ts";
import { verifyGame } from "../../src/modes/modes.ts";
import { shotsBy } from "../../src/rules/game.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { scratch } from "../support/files.ts";
import { anyRules, begin, logAt, play, playedLog, resign, verdictsOf } from "../support/games.ts";

it("verifies whole games of every level under random rules", async () => {
  const { log } = scratch();
  await fc.assert(
    fc.asyncProperty(
      anyRules(),
      fc.constantFrom(...LEVELS),
      fc.constantFrom(0, 0, 3),
      fc.string(),
      async (rules, level, cheat, seed) => {
        rmSync(log, { force: true });
        await play(begin(log, `${seed} before`, { rules, level: "easy" }));
        const match = await play(begin(log, seed, { rules, level, cheat }));
        expect(match.status).toBe("over");
        expect(verdictsOf(log).map(({ status }) => status)).toEqual(["verified", "verified"]);
      },
    ),
    { seed: 9, numRuns: 60 },
  );
});

describe("a line that contradicts the game", () => {
  const edits: [string, RegExp, (line: string, log: string) => string][] = [
    ["a miss made a hit", /Player1 fires.*miss/, (line) => line.replace("miss", "hit")],
    ["a hit made a miss", /Player2 fires.*hit$/, (line) => line.replace("hit", "miss")],
    ["a sinking left out", /sunk/, (line) => line.replace(/, sunk.*/, "")],
    ["the wrong ship sunk", /sunk Carrier/, (line) => line.replace("Carrier", "Cruiser")],
    ["a statistic", /Player1 (won|lost)/, (line) => line.replace(/misses \d+/, "misses 1")],
    ["the last statistic", /Player2 (won|lost)/, (line) => line.replace(/rate [\d.]+/, "rate 99.9")],
    ["the winner", /Player1 lost/, (line) => line.replace("lost", "won")],
    ["a ship shown elsewhere", /Player2 places Destroyer/, (line) => line.replace(/: .*/, ": 0,0 0,1")],
    ["who went first", /^\w+ 1\. /, (line) => line.replace(/Player(\d)/, (_, digit) => `Player${3 - digit}`)],
    ["a drawing with a ship moved", /\| 0 {2}[-m]/, (line) => line.replace(/0 {2}[-m]/, "0  c")],
    ["a broken seal", /Sealed/, (line) => `${line}A`],
  ];

  it.each(edits)("fails with its number: %s", async (_, where, edit) => {
    const folder = scratch();
    const log = await playedLog(folder.log, "honest", { level: "hard" });
    const lines = log.split("\n");
    const index = lines.findIndex((line) => where.test(line));
    folder.write("battleship.log", lines.with(index, edit(lines[index], log)).join("\n"));
    expect(verifyGame(logAt(folder.log), 1)).toMatchObject({
      status: "FAILED",
      findings: [{ text: expect.stringMatching(`^line ${index + 1}:`) }],
    });
  });

  it("fails a computer shot that the seed does not give, even with a true result", async () => {
    const folder = scratch();
    const { game } = await play(begin(folder.log, "honest", { level: "hard" }), { until: 2 });
    const { row, col } = game.boards.Player1.fleet[0];
    const lines = folder.read().split("\n");
    const index = lines.findIndex((line) => line.includes("Player2 fires"));
    folder.write(
      "battleship.log",
      lines.with(index, lines[index].replace(/at .*/, `at ${row},${col}: hit`)).join("\n"),
    );
    expect(verifyGame(logAt(folder.log), 1)?.findings).toContainEqual({
      kind: "failed",
      text: expect.stringMatching(`^line ${index + 1}: from this seed`),
    });
  });

  it("fails a sealed fleet that is not the seed's", async () => {
    const folder = scratch();
    await begin(folder.log, "honest");
    folder.write(
      "battleship.log",
      folder.read().replace(/(?<=Sealed fleet of Player2: ).*/, seal(offeredFleet(STANDARD_RULES, "other"))),
    );
    expect(verifyGame(logAt(folder.log), 1)?.findings).toContainEqual({
      kind: "failed",
      text: expect.stringMatching(/^line 10: the sealed fleet/),
    });
  });

  it.each([
    [
      "a late line about another shooter",
      (log: string) =>
        `${log}${log.slice(0, 6)} Resumed 2026-01-01T00:00:00Z after move 0, shooter version 0.\n`,
    ],
    [
      "a history that the level does not have",
      (log: string) => log.replace(/Shooter: version \d+/, "$&, learnt from x (digest 0)"),
    ],
  ])("is not excused by %s", async (_, excuse) => {
    const folder = scratch();
    const log = await playedLog(folder.log, "honest", { level: "hard" });
    folder.write("battleship.log", excuse(log.replace("level hard", "level easy")));
    expect(verifyGame(logAt(folder.log), 1)?.status).toBe("FAILED");
  });

  it("fails a resignation by the computer", async () => {
    const folder = scratch();
    resign(await begin(folder.log, "honest"));
    folder.write("battleship.log", folder.read().replace("Player1 resigns", "Player2 resigns"));
    expect(verifyGame(logAt(folder.log), 1)?.status).toBe("FAILED");
  });

  it("fails a move added after the end", async () => {
    const folder = scratch();
    const log = await playedLog(folder.log, "honest");
    folder.write("battleship.log", `${log}${log.slice(0, 6)} 999. Player1 fires at 0,0: miss\n`);
    expect(verifyGame(logAt(folder.log), 1)?.status).toBe("FAILED");
  });
});

describe("a game with the cheat", () => {
  it("names the shots that peeked, all of which hit", async () => {
    const { log } = scratch();
    const { game } = await play(begin(log, "peeks", { level: "easy", cheat: 4 }));
    const text = verifyGame(logAt(log), 1)?.findings.find(({ kind }) => kind === "cheat")?.text ?? "";
    const peeked =
      text
        .split("moves ")[1]
        .match(/\d+/g)
        ?.map((number) => game.volleys[Number(number) - 1]) ?? [];
    expect(peeked.length).toBeGreaterThan(5);
    expect(peeked.length).toBeLessThan(shotsBy(game, "Player2").length);
    for (const volley of peeked) expect(volley).toMatchObject({ player: "Player2", shots: [{ hit: true }] });
  });

  it("fails once the log denies it", async () => {
    const folder = scratch();
    const log = await playedLog(folder.log, "peeks", { cheat: 4 });
    folder.write("battleship.log", log.replace(/cheat 4 .*/, "cheat off."));
    expect(verifyGame(logAt(folder.log), 1)?.status).toBe("FAILED");
  });
});

it("fails a game that the wrong player began, though every shot follows from that", async () => {
  const folder = scratch();
  await begin(folder.log, "honest");
  folder.write(
    "battleship.log",
    folder.read().replace(/(?<=First: Player)\d/, (digit) => `${3 - digit}`),
  );
  expect(verifyGame(logAt(folder.log), 1)).toMatchObject({
    status: "FAILED",
    findings: expect.arrayContaining([
      { kind: "failed", text: expect.stringMatching(/other player to go first/) },
    ]),
  });
});
