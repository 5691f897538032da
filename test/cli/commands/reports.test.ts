import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { sum } from "../../../src/rules/list.ts";
import { battleship } from "../../support/command.ts";
import { scratch } from "../../support/files.ts";
import { everyCell, movesIn } from "../../support/games.ts";

const EXAMPLE = readFileSync("battleship.log.example", "utf8");

function withExample(edit = (text: string) => text) {
  const folder = scratch();
  folder.write("battleship.log", edit(EXAMPLE));
  return folder;
}

it("keeps the example log true: its seed and shots give its very lines today", () => {
  const folder = scratch();
  const seed = /Seed: "(.*)"/.exec(EXAMPLE)?.[1];
  const shots = EXAMPLE.match(/(?<=Player1 fires at )\d,\d/g)?.join("\n");
  battleship(folder.path, `--level expert --placement random --seed ${seed}`, shots);
  const timeless = (log: string) => log.replace(/^\w+ |started .*/gm, "");
  expect(timeless(folder.read())).toBe(timeless(EXAMPLE));
  expect(EXAMPLE).toMatch(/Player[12] won/);
});

describe("review", () => {
  it("gives every move as JSON, the same on every run", () => {
    const { path } = withExample();
    const [first, second] = [1, 2].map(() => battleship(path, "review --json").stdout);
    expect(second).toBe(first);
    const { moves, players, par } = JSON.parse(first);
    const asLogged = moves.map(
      (move) => `${move.number}. ${move.player} fires at ${move.row},${move.col}: ${move.result}`,
    );
    expect(asLogged).toEqual(movesIn(EXAMPLE).map((move) => move.replace(/hit, sunk.*/, "sunk")));

    const own = moves.filter((move) => move.player === "Player1");
    expect(players.Player1.shotsLost).toBeCloseTo(sum(own.map((move) => move.cost)));
    expect(new Set(own.map((move) => move.reason === null))).toEqual(new Set([true, false]));
    expect(Math.abs(par - 44)).toBeLessThan(15);
  });

  it("prints a report, and calls out a shot that could not have hit", () => {
    const folder = scratch();
    battleship(
      folder.path,
      "--placement random --seed corner --size 6x6 --fleet 3,2",
      "01\n10\n00\n55\n50\nresign\n",
    );

    expect(battleship(folder.path, "review --plain").stdout).toMatch(
      /You resigned to medium after 5 shots[\s\S]*Count the gap[\s\S]*at 0,0: You fired into a gap too small[\s\S]*Par for/,
    );
  });

  it("never shows the computer's fleet in an unfinished game", () => {
    const { path } = withExample((log) => log.slice(0, log.search(/\w+ 7\. /)));
    expect(battleship(path, "review")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/No finished game/),
    });
    const { stdout } = battleship(path, "review --game 1");
    expect(stdout).toMatch(/Player2's Board\n.*\n(\d( [-m*]){10}\n){10}/);
    expect(stdout.match(/You +\d,\d +\w+/g).join()).not.toMatch(/\d\.\d|<| {2}0/);
    expect(JSON.parse(battleship(path, "review --game 1 --json").stdout).par).toBeNull();
  });
});

describe("verify", () => {
  it("passes an honest game", () => {
    expect(battleship(withExample().path, "verify")).toMatchObject({
      status: 0,
      stderr: "",
      stdout: expect.stringMatching(/1 game verified/),
    });
  });

  it("fails with the line's number, and still checks the other games", () => {
    const { path } = withExample((log) => log.replace(": miss", ": hit") + log.replace(/^\w+/gm, "second"));
    const line = EXAMPLE.split("\n").findIndex((text) => text.endsWith(": miss")) + 1;
    const { status, stdout, stderr } = battleship(path, "verify");
    expect([status, stderr]).toEqual([1, expect.stringContaining(`line ${line}:`)]);
    expect(stdout).toMatch(/1 game FAILED, 1 game verified/);
    expect(battleship(path, "verify --game 2").status).toBe(0);
  });
});

describe("stats", () => {
  it("counts games by level, as JSON and as a report, and says what it skipped", () => {
    const folder = scratch();
    folder.write("battleship.log", "a note\nand another");
    battleship(folder.path, "--placement random --seed one --level hard", everyCell());
    battleship(folder.path, "--placement random --seed two", "00\n");
    const { stdout, stderr } = battleship(folder.path, "stats --json");
    expect(JSON.parse(stdout)).toMatchObject({
      games: 2,
      won: 0,
      lost: 1,
      unfinished: 1,
      levels: { hard: { games: 1, won: 0 }, medium: { unfinished: 1 } },
    });
    expect(stderr).toMatch(/Skipped 2 lines/);
    expect(battleship(folder.path, "stats").stdout).toMatch(
      /^Against the computer you have won 0 and lost 1[\s\S]*hard +series 0-1 +0 +1\n/,
    );
  });
});

describe.each(["stats", "review", "verify", "resume"])("%s", (command) => {
  it("is friendly about a missing or empty log, and clear about an unreadable one", () => {
    const folder = scratch();
    folder.write("empty", "");
    for (const log of ["missing", "empty"]) {
      const { stdout, stderr } = battleship(folder.path, `${command} --log ${log}`);
      expect(stdout + stderr).toMatch(
        new RegExp(`^No games in ${folder.path}/${log} yet.*BATTLESHIP_LOG.*: battleship --log ${log}\n$`),
      );
    }
    expect(battleship(folder.path, `${command} --log .`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Cannot .* \.: it is a folder\./),
    });
  });

  it("asks for an upgrade for a newer format", () => {
    const { path } = withExample((log) => log.replace("format 4", "format 9"));
    expect(battleship(path, command).stderr).toMatch(/format 9.*Upgrade/);
  });

  it("lets no control character through from the log", () => {
    const { path } = withExample(
      (log) =>
        log.replace("sunk ", "sunk \x1b[2J") + log.replace(/^\w+/gm, "second").replace("Carrier 5", "\x07 5"),
    );
    const { stdout, stderr } = battleship(path, command);
    expect(stdout + stderr).toMatch(/^[\P{Cc}\n]+$/u);
  });
});
