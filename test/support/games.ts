import { readFileSync } from "node:fs";
import fc from "fast-check";
import { offeredFleet } from "../../src/engine/levels/computer-player.ts";
import { inlineRunner } from "../../src/engine/task-runner.ts";
import { startMatch } from "../../src/modes/computer/computer.ts";
import type { Match } from "../../src/play/match.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../src/play/settings.ts";
import { allCells, sameCell } from "../../src/rules/cell.ts";
import { shotCount, shotsBy } from "../../src/rules/game.ts";
import { shuffled, stream } from "../../src/rules/random.ts";
import { rulesFault } from "../../src/rules/random-fleet.ts";
import { unwrap } from "../../src/rules/result.ts";
import { ANNOUNCEMENTS, type Rules, STANDARD_RULES } from "../../src/rules/rules.ts";
import { covers } from "../../src/rules/ship.ts";
import { parseShipList } from "../../src/rules/ship-list.ts";
import { TURN_RULES } from "../../src/rules/turn-rules.ts";

export const logAt = (path: string) => ({ path, program: "battleship", needsFlag: false });

export const servicesFor = (logPath: string) => ({
  log: logAt(logPath),
  tasks: inlineRunner,
  now: () => new Date("2026-01-02T03:04:05Z"),
});

export function rulesOf(rows: number, cols: number, fleet: string, more: Partial<Rules> = {}): Rules {
  return { ...STANDARD_RULES, rows, cols, ships: unwrap(parseShipList(fleet)), ...more };
}

/** Any playable rules within these bounds. */
export function anyRules(maxSide = 12, maxShips = 5): fc.Arbitrary<Rules> {
  const side = fc.integer({ min: 1, max: maxSide });
  const lengths = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: maxShips });
  return fc
    .tuple(
      side,
      side,
      lengths,
      fc.constantFrom(...TURN_RULES),
      fc.boolean(),
      fc.constantFrom(...ANNOUNCEMENTS),
    )
    .map(([rows, cols, ships, turns, touching, announce]) =>
      rulesOf(rows, cols, ships.join(), { turns, touching, announce }),
    )
    .filter((rules) => rulesFault(rules) === undefined);
}

export function begin(logPath: string, seed: string, settings: Partial<Settings> = {}): Promise<Match> {
  const all = { ...DEFAULT_SETTINGS, ...settings };
  return startMatch(servicesFor(logPath), all, seed, offeredFleet(all.rules, seed));
}

/** Plays on to the end, or to at least `until` shots. The person's choices depend on the seed and the position alone. */
export async function play(
  starting: Match | Promise<Match>,
  { until = Number.POSITIVE_INFINITY, perfect = false } = {},
): Promise<Match> {
  const match = await starting;
  const cells = shuffled(stream(match.header.seed ?? "", "person"), allCells(match.game.rules));
  const order = perfect
    ? cells.filter((cell) => match.header.fleets.Player2.some((ship) => covers(ship, cell)))
    : cells;
  while (["person", "level"].includes(match.status) && shotCount(match.game) < until) {
    const used = [...shotsBy(match.game, "Player1").map((shot) => shot.cell), ...match.view.chosen];
    if (match.status === "level") await match.computerFires();
    else match.target(order.filter((cell) => !used.some((other) => sameCell(cell, other))).slice(0, 1));
  }
  return match;
}

export async function playedLog(
  logPath: string,
  seed: string,
  settings: Partial<Settings> = {},
): Promise<string> {
  await play(begin(logPath, seed, settings));
  return readFileSync(logPath, "utf8");
}

export function readLog(logPath: string) {
  const count = { skipped: 0 };
  const logged = [...readGames(logPath, count)].sort((a, b) => a.number - b.number);
  return {
    records: logged.filter((game) => game.kind === "game"),
    unreadable: logged.filter((game) => game.kind !== "game"),
    skipped: count.skipped,
  };
}

export const movesIn = (log: string) => log.match(/\d+\. Player\d fires at .*/g) ?? [];

/** What someone types who fires at every cell in reading order. */
export const everyCell = (rules: Rules = STANDARD_RULES, newline = "\n") =>
  allCells(rules)
    .map(({ row, col }) => `${row} ${col}${newline}`)
    .join("");
