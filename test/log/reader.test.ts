import { appendFileSync, readFileSync, rmSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatVolley } from "../../src/log/entries.ts";
import { sittingsOf } from "../../src/modes/computer/header.ts";
import { COORDS } from "../../src/notation/notation.ts";
import { PLAYERS, shotCount } from "../../src/rules/game.ts";
import { RESAVED, scratch, utf16le } from "../support/files.ts";
import { anyRules, begin, movesIn, play, playedLog, readLog, rulesOf } from "../support/games.ts";

const games = (path: string) => readLog(path).records.map((record) => record.game);

async function twoGames() {
  const folder = scratch();
  const one = await playedLog(folder.log, "one");
  const two = (
    await playedLog(folder.log, "two", { rules: rulesOf(6, 6, "船:3,2", { turns: "salvo" }) })
  ).slice(one.length);
  return { folder, one, two, expected: games(folder.log) };
}

it("reads back exactly the game that was played, under any rules and seed", async () => {
  const { log } = scratch();
  const seeds = fc.string({ unit: "binary", maxLength: 20 });
  await fc.assert(
    fc.asyncProperty(
      anyRules(),
      seeds,
      fc.constantFrom(...COORDS),
      fc.nat(200),
      async (rules, seed, coords, until) => {
        rmSync(log, { force: true });
        const match = await play(begin(log, seed, { rules, coords }), { until });
        expect(readLog(log)).toMatchObject({
          records: [{ header: match.header, game: match.game }],
          unreadable: [],
          skipped: 0,
        });
      },
    ),
    { seed: 7, numRuns: 60 },
  );
});

describe("logs as they really are", () => {
  it.each(Object.entries(RESAVED))(
    "reads one saved with %s, and appends without spoiling it",
    async (_, resave) => {
      const { folder, one, two, expected } = await twoGames();
      const saved = Buffer.from(resave(one + two));
      folder.write("battleship.log", saved);
      expect(readLog(folder.log)).toMatchObject({ records: expected.map((game) => ({ game })), skipped: 0 });
      const third = await play(begin(folder.log, "three"));
      expect(readFileSync(folder.log).subarray(0, saved.length)).toEqual(saved);
      expect(games(folder.log)).toEqual([...expected, third.game]);
    },
  );

  it("appends UTF-16 to UTF-16, so an editor still reads all of it", async () => {
    const folder = scratch();
    folder.write("battleship.log", utf16le("my notes"));
    await play(begin(folder.log, "one"));
    expect(readFileSync(folder.log, "utf16le")).toMatch(
      /^\ufeffmy notes\n\w{6} Battleship log format 4,[\s\S]*hit rate .*\n$/,
    );
  });

  it("counts notes, another program's lines and an overlong line", async () => {
    const { folder, one, two, expected } = await twoGames();
    const lines = one.split("\n");
    lines.splice(30, 0, `${one.slice(0, 6)} was a lucky one`, "x".repeat(70_000), "Player1 is me");
    lines.splice(3, 0, "[info] started");
    folder.write("battleship.log", `INFO Player1 places Carrier: 02 03 04\n${lines.join("\n")}${two}`);
    expect(readLog(folder.log)).toMatchObject({
      records: expected.map((game) => ({ game })),
      unreadable: [],
      skipped: 5,
    });
  });

  it("starts on a fresh line after another program's unfinished one", async () => {
    const folder = scratch();
    folder.write("battleship.log", "left by another program");
    expect(await playedLog(folder.log, "one")).toMatch(/^left by another program\n\w{6} Battleship log/);
    expect(readLog(folder.log)).toMatchObject({ records: [{ number: 1 }], skipped: 1 });
  });

  it("sorts out interleaved games", async () => {
    const { folder, one, two, expected } = await twoGames();
    const second = two.split("\n");
    folder.write(
      "battleship.log",
      one
        .split("\n")
        .flatMap((line, index) => [line, second[index] ?? ""])
        .join("\n"),
    );
    expect(games(folder.log)).toEqual(expected);
  });

  it("reads joined logs, and a game that stands twice only once", async () => {
    const { folder, one, two, expected } = await twoGames();
    const backup = `${one.split("\n").slice(0, 40).join("\n")}\n`;
    folder.write(
      "battleship.log",
      Buffer.concat([Buffer.from(backup), Buffer.from(one + two), Buffer.from(`\ufeff${one}`)]),
    );
    expect(games(folder.log)).toEqual(expected);
  });

  it("reads a line that took several writes, whatever pieces they left", async () => {
    const { folder, one, expected } = await twoGames();
    const pieces = (line: string) => [line.slice(0, 30), line.slice(0, 14), line].join("\n");
    folder.write("battleship.log", one.replace(/^\w+ (?:Fleet:|9\.) .*/gm, pieces));
    expect(readLog(folder.log)).toMatchObject({ records: [{ game: expected[0] }], skipped: 4 });
  });

  it("tells apart two games that share an id", async () => {
    const { folder, one, two, expected } = await twoGames();
    folder.write("battleship.log", one + two.replace(/^\w+/gm, one.slice(0, 6)).replace("2026-", "2027-"));
    expect(games(folder.log)).toEqual(expected);
  });
});

describe("damage", () => {
  it.each([
    ["a move that is missing", (lines: string[]) => lines.splice(20, 1), 21, /move 5 should come here/],
    [
      "a mangled move",
      (lines: string[]) => lines.splice(20, 1, lines[20].replace(" at ", " a# ")),
      21,
      /cannot be read/,
    ],
    [
      "a mangled header",
      (lines: string[]) => lines.splice(2, 1, lines[2].replace("10x10", "99x99")),
      3,
      /rules line/,
    ],
    ["a lost header", (lines: string[]) => lines.splice(0, 20), 1, /header is missing/],
  ])("names %s by its line, and hides no other game", async (_, edit, line, reason) => {
    const { folder, one, two, expected } = await twoGames();
    const lines = one.split("\n");
    edit(lines);
    folder.write("battleship.log", lines.join("\n") + two);
    expect(readLog(folder.log)).toMatchObject({
      records: [{ number: 2, game: expected[1] }],
      unreadable: [{ kind: "damaged", number: 1, line, reason: expect.stringMatching(reason) }],
    });
  });

  it("asks for an upgrade for a newer format", async () => {
    const { folder, one } = await twoGames();
    appendFileSync(
      folder.log,
      one.replace(/^\w+/gm, "future").replace("format 4, started", "format 9; began"),
    );
    expect(readLog(folder.log)).toMatchObject({
      records: [{ number: 1 }, { number: 2 }],
      unreadable: [{ kind: "newer", number: 3, reason: expect.stringMatching(/Upgrade/) }],
      skipped: 0,
    });
  });

  it("never throws and never invents a move, whatever is done to the bytes", async () => {
    const { folder, one, two } = await twoGames();
    const original = Buffer.from(one + two);
    const place = fc.nat(original.length);
    const junk = fc.oneof(
      fc.uint8Array({ maxLength: 4 }).map((bytes) => Buffer.from(bytes)),
      fc.constantFrom("\n", "0", "7", "hit", " ", "Player2").map((text) => Buffer.from(text)),
      fc.tuple(place, fc.nat(300)).map(([from, length]) => original.subarray(from, from + length)),
    );
    const edits = fc.array(fc.tuple(place, fc.constantFrom(0, 1, 1, 5, 200, 9999), junk), {
      minLength: 1,
      maxLength: 3,
    });
    let movesChecked = 0;
    fc.assert(
      fc.property(edits, (splices) => {
        const bytes = splices.reduce(
          (all, [at, cut, put]) => Buffer.concat([all.subarray(0, at), put, all.subarray(at + cut)]),
          original,
        );
        const text = bytes.toString();
        for (const { header, game } of readLog(folder.write("battleship.log", bytes)).records) {
          const moves = game.volleys.flatMap((volley) => formatVolley(header, volley));
          expect(moves.filter((move) => !text.includes(`${header.id} ${move}`))).toEqual([]);
          movesChecked += moves.length;
        }
      }),
      { seed: 8, numRuns: 300 },
    );
    expect(movesChecked).toBeGreaterThan(10_000);
  });
});

describe("the frozen log of format 1", () => {
  const path = "test/fixtures/format-1.log";

  it("opens whole", () => {
    const { records, unreadable, skipped } = readLog(path);
    expect({ unreadable, skipped }).toEqual({ unreadable: [], skipped: 0 });
    const lines = readFileSync(path, "utf8").split("\n");
    expect(records).toHaveLength(6);
    for (const { game, header } of records) {
      const logged = movesIn(lines.filter((line) => line.startsWith(header.id)).join("\n"));
      expect(game.volleys.flatMap((volley) => formatVolley(header, volley))).toEqual(logged);
    }
  });

  it("means what it meant", () => {
    const facts = readLog(path).records.map(
      ({ header: { format, kind, fleets, shooter, placementMode, ...header }, game, replay }) => ({
        ...header,
        computerFleet: fleets.Player2,
        stamp: shooter,
        placement: placementMode,
        rules: { ...game.rules, announce: undefined },
        fleets: PLAYERS.map((player) => game.boards[player].fleet),
        shots: shotCount(game),
        hints: game.hints.length,
        outcome: game.outcome
          ? { winner: game.outcome.winner, resigned: game.outcome.by !== "sinking" }
          : null,
        resumptions: sittingsOf({ header: { shooter }, replay })
          .slice(1)
          .map(({ after, shooter }) => ({ after, stamp: shooter })),
      }),
    );
    expect(facts).toEqual(JSON.parse(readFileSync("test/fixtures/format-1.json", "utf8")));
  });
});
