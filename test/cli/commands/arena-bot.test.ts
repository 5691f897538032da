import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { arenaFleet } from "../../../src/arena/batch.ts";
import { meanOf } from "../../../src/engine/statistics.ts";
import { cellIndex } from "../../../src/rules/cell.ts";
import { range } from "../../../src/rules/list.ts";
import { STANDARD_RULES } from "../../../src/rules/rules.ts";
import { shipCells } from "../../../src/rules/ship.ts";
import { battleship, converse } from "../../support/command.ts";
import { POSIX, scratch } from "../../support/files.ts";

const MANUAL_BOT = /```js\n([^`]|`(?!``))*/.exec(readFileSync("docs/reference/bots.md", "utf8"))[0].slice(6);
const IN_READING_ORDER = `
import { createInterface } from "node:readline";
for await (const line of createInterface({ input: process.stdin })) {
  const cell = JSON.parse(line).board.join("").indexOf("-");
  console.log(Math.floor(cell / 10), cell % 10);
}
console.error("Goodbye");`;

function arena(source: string, flags: string) {
  const folder = scratch();
  folder.write("bot.mjs", source);
  const bot = `"${process.execPath}" bot.mjs`;
  return { folder, ...battleship(folder.path, ["arena", "--bot", bot, "--seed", "s", ...flags.split(" ")]) };
}

it("runs the manual's bot, sets it beside a level, and writes no log", () => {
  const { folder, status, stdout, stderr } = arena(MANUAL_BOT, "--level easy --games 20");
  expect([status, stderr, readdirSync(folder.path)]).toEqual([0, "", ["bot.mjs"]]);
  expect(stdout).toMatch(/^easy +20 +9\d\.\d\d.*\nbot +20 +[45]\d\.\d\d/m);
  expect(stdout).toMatch(
    /^A bot.*\n.*Difference +Standard error\nbot +easy +ahead +20 +-\d\d\.\d\d +\d\.\d\d/,
  );
  expect(stdout).toMatch(/The most frequent reason is \w+ing /);
});

it("runs the manual's bot under house rules, beside every level", () => {
  const { stdout } = arena(MANUAL_BOT, "--games 4 --size 4x12 --fleet 3,2,1 --no-touch --turns salvo --json");
  expect(JSON.parse(stdout).at(-1)).toMatchObject({ level: "bot", games: 4, differences: { length: 5 } });
});

it("gives a bot the levels' fleets, pairs the games, and passes its stderr on", () => {
  const { stdout, stderr } = arena(IN_READING_ORDER, "--level hard --games 8 --json");
  const [hard, bot] = JSON.parse(stdout);
  const lastCells = range(8).map((game) =>
    Math.max(
      ...arenaFleet(STANDARD_RULES, "s", game)
        .flatMap(shipCells)
        .map((cell) => cellIndex(STANDARD_RULES, cell)),
    ),
  );
  expect(bot.shots).toEqual(lastCells.map((cell) => cell + 1));
  const differences = bot.shots.map((shots, game) => shots - hard.shots[game]);
  expect(bot.differences).toEqual([{ level: "hard", games: 8, ...meanOf(differences) }]);
  expect(bot.coaching).toMatchObject({ games: 8, commonest: { reason: expect.any(String) } });
  expect(bot.coaching.shotsLost).toBeGreaterThan(20);
  expect(stderr).toBe("Goodbye\n");
});

it("stops at a fault, with the game, the move and the position", () => {
  const source = IN_READING_ORDER.replace(
    "console.log(",
    `if (line.includes('"game":2')) console.log(0, 0); else $&`,
  );
  const { status, stdout, stderr } = arena(source, "--games 3 --level easy --json");
  expect([status, JSON.parse(stdout).map(({ games }) => games)]).toEqual([1, [1, 1]]);
  expect(stderr).toMatch(
    /In game 2, move 2, the bot answered "0 0".*\nIt was sent: \{"game":2,.*\["[m*]-{9}"/,
  );
});

it("compares two bots, each under its own command", () => {
  const folder = scratch();
  const bots = [MANUAL_BOT, IN_READING_ORDER].map(
    (source, index) => `"${process.execPath}" "${folder.write(`${index}.mjs`, source)}"`,
  );
  const args = [
    "arena",
    "--level",
    "easy",
    "--games",
    "10",
    "--seed",
    "s",
    ...bots.flatMap((bot) => ["--bot", bot]),
  ];
  const [, first, second] = JSON.parse(battleship(folder.path, [...args, "--json"]).stdout);
  expect([first, second]).toMatchObject(bots.map((command) => ({ level: "bot", command, games: 10 })));
  expect(first.differences[1]).toMatchObject({
    level: "bot",
    command: bots[1],
    mean: expect.closeTo(first.mean - second.mean),
  });
  expect(battleship(folder.path, args).stdout).toMatch(/^bot 1: .*\nbot 2: [\s\S]*^bot 1 +bot 2 +ahead/m);
});

it("takes fleets from standard input, and refuses an endless line at once", async () => {
  const { path } = scratch();
  const { stdout } = battleship(
    path,
    "arena --level easy --json --fleets -",
    "0203040506 34445464 737475 293949 1011\n",
  );
  expect(JSON.parse(stdout)).toMatchObject([{ games: 1 }]);
  const endless = converse(path, "arena --fleets -");
  endless.child.stdin.on("error", () => {}).write("0".repeat(70_000));
  expect([await endless.status, endless.heard.stderr]).toEqual([1, expect.stringMatching(/line 1.*64 KiB/)]);
});

it("takes an empty command for wrong usage", () => {
  expect(battleship(scratch().path, ["arena", "--bot", " "]).status).toBe(2);
});

it.runIf(POSIX).each([
  ["a fault", undefined, 1],
  ["Ctrl-C", "SIGINT", 0],
  ["being killed", "SIGKILL", null],
])("leaves no process behind after %s", async (_, signal, status) => {
  const folder = scratch();
  folder.write("bot", `trap '' INT TERM HUP; sleep 60 & echo $$,$! >&2; ${signal ? "" : "echo no;"} wait`);
  const run = converse(folder.path, "arena --bot sh<bot");
  await vi.waitUntil(() => run.heard.stderr.includes("\n"), 20_000);
  const pids = /^\d+,\d+/.exec(run.heard.stderr)[0];
  if (signal) run.child.kill(signal);
  expect(await run.status).toBe(status);
  // A process that has ended is listed in state Z until it is reaped.
  const states = () => spawnSync("ps", ["-o", "stat=", "-p", pids], { encoding: "utf8" }).stdout;
  await vi.waitFor(() => expect(states()).not.toMatch(/^\s*[^Z\s]/m), 20_000);
});
