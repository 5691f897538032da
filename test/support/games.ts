import { readFileSync } from "node:fs";
import fc from "fast-check";
import { servicesAt } from "../../harness/matches.ts";
import { offeredFleet } from "../../src/engine/levels/computer-player.ts";
import { parseGame } from "../../src/log/record.ts";
import { GameSorter } from "../../src/log/sorter.ts";
import { resumeMatch, startMatch } from "../../src/modes/computer/computer.ts";
import { MODES, openLog, verifyLog } from "../../src/modes/modes.ts";
import { CHALLENGE, DAILY, SOLO } from "../../src/modes/solo/solo.ts";
import { formatChallenge } from "../../src/notation/challenge-code.ts";
import { findGame, type Purpose } from "../../src/play/find-game.ts";
import type { Flow } from "../../src/play/flow.ts";
import type { Match } from "../../src/play/match.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../src/play/settings.ts";
import { allCells, type Cell, sameCell } from "../../src/rules/cell.ts";
import { shotCount, shotsBy } from "../../src/rules/game.ts";
import { shuffled, stream } from "../../src/rules/random.ts";
import { rulesFault } from "../../src/rules/random-fleet.ts";
import { unwrap } from "../../src/rules/result.ts";
import { ANNOUNCEMENTS, type Rules, STANDARD_RULES } from "../../src/rules/rules.ts";
import { covers, type Fleet } from "../../src/rules/ship.ts";
import { parseShipList } from "../../src/rules/ship-list.ts";
import { TURN_RULES } from "../../src/rules/turn-rules.ts";
import { statsReport } from "../../src/stats/stats-report.ts";

export const logAt = (path: string) => ({ path, program: "battleship", needsFlag: false });

export const servicesFor = (logPath: string, time = "2026-01-02T03:04:05Z") =>
  servicesAt(logPath, () => new Date(time));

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
  while (match.inPlay && shotCount(match.game) < until) {
    const used = [...shotsBy(match.game, "Player1").map((shot) => shot.cell), ...match.view.chosen];
    if (match.status === "level") match.play(await match.opponent.move(match.game));
    else fireAt(match, order.filter((cell) => !used.some((other) => sameCell(cell, other))).slice(0, 1));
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
  const sorter = new GameSorter(MODES);
  const logged = [...sorter.sort(openLog(logAt(logPath)).file.lines())]
    .flatMap((grouped) => parseGame(MODES, grouped, sorter.tally) ?? [])
    .sort((a, b) => a.number - b.number);
  return {
    records: logged.filter((game) => game.kind === "game"),
    unreadable: logged.filter((game) => game.kind !== "game"),
    skipped: sorter.tally.skipped,
  };
}

export const verdictsOf = (logPath: string) => [...verifyLog(openLog(logAt(logPath)))];
export const indexOfLog = (logPath: string) => openLog(logAt(logPath)).index();

export async function reportOn(logPath: string, rules = STANDARD_RULES, time?: string) {
  const services = servicesFor(logPath, time);
  return statsReport(services, await services.log.index(), rules);
}

export async function lookUp(services, purpose: Purpose, number?: number) {
  return findGame(services.log, await services.log.index(), purpose, number);
}

/** Against the computer. */
export async function resume(logPath: string, number?: number) {
  const services = servicesFor(logPath);
  const { record, command } = unwrap(await lookUp(services, "resume", number));
  return resumeMatch(services, record, command);
}

export function fireAt(match: Match, cells: readonly Cell[]) {
  const move = match.choose(cells);
  if (move.ok && move.value) match.play(move.value);
}

export const resign = (match: Match) => match.play({ type: "resigned", player: match.viewer });
export const takeHint = (match: Match) => match.play({ type: "hinted", player: match.viewer });

export const beginSolo = (logPath: string, seed: string, rules = STANDARD_RULES, time?: string) =>
  SOLO.start(servicesFor(logPath, time), { seed }, { rules, coords: "numbers" });
export const beginDaily = (logPath: string, date: string, time?: string) =>
  DAILY.start(
    servicesFor(logPath, time),
    { date, late: false },
    { rules: STANDARD_RULES, coords: "numbers" },
  );
export const beginChallenge = (logPath: string, rules: Rules, fleet: Fleet, time?: string) =>
  CHALLENGE.start(
    servicesFor(logPath, time),
    { code: formatChallenge({ rules, fleet }) },
    { rules, coords: "numbers" },
  );

/** Runs a flow as far as its battle, and gives the match with what the mode says at its end. */
export function battleOf(services, flow: Flow) {
  return new Promise((resolve, reject) => {
    const front = {
      ...services,
      open: { leaveInShell: () => undefined },
      marks: "ascii",
      async battle(match, conclude) {
        const ending = async () => {
          const parts = [];
          await conclude(front, match, (part) => parts.push(part));
          return Object.assign({}, ...parts);
        };
        resolve({ match, ending });
      },
    };
    flow(front).catch(reject);
  });
}

export const movesIn = (log: string) => log.match(/\d+\. Player\d fires at .*/g) ?? [];

/** What someone types who fires at every cell in reading order. */
export const everyCell = (rules: Rules = STANDARD_RULES, newline = "\n") =>
  allCells(rules)
    .map(({ row, col }) => `${row} ${col}${newline}`)
    .join("");
