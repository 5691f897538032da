import {
  type ComputerPlayer,
  chooseShots,
  computerFleet,
  firstPlayer,
  shotRequest,
} from "../../engine/levels/computer-player.ts";
import { hiddenByLevel, LEVEL_TABLE, LEVELS } from "../../engine/levels/levels.ts";
import type { TaskRunner } from "../../engine/task-runner.ts";
import { descriptionOf } from "../../log/logged-mode.ts";
import type { GameRecord } from "../../log/record.ts";
import type { GameSummary } from "../../log/summary.ts";
import { houseRulesLabel } from "../../notation/rules-text.ts";
import {
  type Conclusion,
  type Flow,
  type FrontEnd,
  headerStart,
  type Mode,
  newMatch,
  type Offer,
  resumedMatch,
  type Services,
} from "../../play/flow.ts";
import type { Match, Seat } from "../../play/match.ts";
import type { Settings } from "../../play/settings.ts";
import { cheatText, newBestText, welcomeLines } from "../../review/game-text.ts";
import type { Game, GameEvent } from "../../rules/game.ts";
import { isOneOf, lastOf, present } from "../../rules/list.ts";
import type { Fleet } from "../../rules/ship.ts";
import { Failure } from "../../text/failure.ts";
import { counted } from "../../text/words.ts";
import {
  type ComputerHeader,
  formatComputerHeader,
  formatShooter,
  isAgainstComputer,
  parseComputerHeader,
  settingsOf,
  sittingsOf,
} from "./header.ts";
import { ladderGames, ladderOf, nextAbove, seriesScore } from "./ladder.ts";
import { learntFrom, type Memory, opponentAsItWas, recallMemory, recentMemory } from "./memory.ts";
import { verifyComputer } from "./verify.ts";

/** A person against one of the levels. */
export const COMPUTER: Mode<ComputerHeader> = {
  kind: "computer",
  roles: { Player1: "person", Player2: "level" },
  countsIn: "levels",
  gameLine: /^against the computer$/,
  ownLines: /^(?:Opponent|Shooter|Placement): /,
  formatHeader: formatComputerHeader,
  parseHeader: parseComputerHeader,
  describe: ({ level, cheat, shooter, placementMode }) => ({
    title: level,
    hiddenBy: isOneOf(LEVELS, level) ? hiddenByLevel(level) : "dice",
    computer: {
      level,
      cheat,
      studied: shooter.learnt?.ids.length ?? 0,
      facedRandomFleet: placementMode === "random",
    },
  }),
  opponentAsItWas,
  resume: (record, command) => (front) => battle(front, resumeMatch(front, record, command)),
  verify: verifyComputer,
};

class LevelSeat implements Seat {
  constructor(
    private readonly tasks: TaskRunner,
    readonly computer: ComputerPlayer,
  ) {}

  async move(game: Game): Promise<GameEvent> {
    return {
      type: "fired",
      player: game.toMove,
      cells: await this.tasks.run(chooseShots, shotRequest(this.computer, game)),
    };
  }
}

/** `lastFleet` is offered again. */
export function playComputer(settings: Settings, lastFleet?: Fleet): Flow {
  const { rules, level, cheat } = settings;
  return async (front) => {
    const opponent = [
      `You are Player1. The computer is Player2, at level ${level}.`,
      ...(cheat > 0 ? [cheatText(cheat)] : []),
    ];
    const placed =
      (await front.introduce([...welcomeLines(rules, "level"), ...opponent, ""], true)) &&
      (await front.placeFleet({
        ...settings,
        seed: front.seed.value,
        title: `New game against ${level}`,
        next: "start the battle",
        lastFleet,
      }));
    return placed
      ? playWithFleet({ ...settings, placementMode: placed.placementMode }, placed.fleet)
      : undefined;
  };
}

export function playWithFleet(settings: Settings, fleet: Fleet): Flow {
  return async (front) => battle(front, await startMatch(front, settings, front.seed.take(), fleet));
}

export async function startMatch(
  services: Services,
  settings: Settings,
  seed: string,
  fleet: Fleet,
): Promise<Match> {
  const { level, cheat, rules, placementMode } = settings;
  const start = headerStart(services, settings);
  const memory: Memory = LEVEL_TABLE[level].learns ? recentMemory(services.log, rules) : new Map();
  const computer = { level, cheat, seed, history: [...memory.values()] };
  const fleets = { Player1: fleet, Player2: await services.tasks.run(computerFleet, computer, rules) };
  const shooter = { version: LEVEL_TABLE[level].version, learnt: learntFrom(memory) };
  const header: ComputerHeader = {
    ...start,
    kind: "computer",
    level,
    cheat,
    shooter,
    seed,
    placementMode,
    first: firstPlayer(seed),
    fleets,
  };
  return newMatch(services, COMPUTER, header, {
    seatFor: () => new LevelSeat(services.tasks, computer),
    notices: memory.size > 0 ? [`Nemesis remembers ${counted(memory.size, "game")}.`] : [],
  });
}

/** A game goes on against today's version of its level, with whatever is left of the games that it learnt from. */
export function resumeMatch(services: Services, record: GameRecord<ComputerHeader>, command: string): Match {
  const { level, cheat, seed, rules, shooter: first } = record.header;
  if (!isOneOf(LEVELS, level))
    throw new Failure(`This version has no level ${level}. Upgrade Battleship to resume.`);
  const memory = recallMemory(services.log, rules, first.learnt?.ids ?? []);
  const [before, now] = [
    lastOf(sittingsOf(record)).shooter,
    { version: LEVEL_TABLE[level].version, learnt: learntFrom(memory) },
  ];
  const setup = {
    resumeCommand: command,
    seatFor: () => new LevelSeat(services.tasks, { level, cheat, seed, history: [...memory.values()] }),
    notices: present([
      now.version !== before.version &&
        `You now play version ${now.version} of ${level}; it was ${before.version}.`,
      now.learnt?.digest !== before.learnt?.digest && `The games that ${level} learnt from have changed.`,
    ]),
  };
  return resumedMatch(services, record, setup, `shooter ${formatShooter(now)}`);
}

function battle(front: FrontEnd, match: Match): Promise<Flow | undefined> {
  return front.battle(match, conclude, () => seriesBefore(front, match));
}

/** How the series stands while a game is played. */
async function seriesBefore({ log }: Services, match: Match): Promise<string | undefined> {
  const { level, cheat = 0 } = descriptionOf(match).computer ?? {};
  if (!isOneOf(LEVELS, level) || cheat > 0) return undefined;
  return seriesScore(ladderOf(await log.summaries(), match.game.rules)[level].series);
}

const conclude: Conclusion = async ({ log }, match, show) => {
  if (!isAgainstComputer(match) || !match.opponent?.computer) return;
  const { header, game } = match;
  const { level } = match.opponent.computer;
  const settings = settingsOf(header);
  const again: Offer[] = [
    { key: "r", label: "rematch", flow: playComputer(settings, header.fleets.Player1) },
    { key: "f", label: "same fleet", flow: playWithFleet(settings, header.fleets.Player1) },
  ];
  show({ offers: again });
  const games = await log.summaries();
  const counted = ladderGames(games, game.rules);
  const own = counted.find((other) => other.header.id === header.id);
  const soFar = own ? counted.slice(0, counted.indexOf(own) + 1) : games;
  const { beaten, series, ended } = ladderOf(soFar, game.rules)[level];
  const next = beaten ? nextAbove(ladderOf(games, game.rules), level) : undefined;
  const onward = next && playComputer({ ...settings, level: next }, header.fleets.Player1);
  const verdict =
    ended && `you ${ended.won > ended.lost ? "win" : "lose"} the series ${ended.won}-${ended.lost}`;
  show({
    series: own && (verdict ?? seriesScore(series)),
    news:
      own?.result === "won" ? (ended ? `You have beaten ${level}!` : recordText(own, counted)) : undefined,
    offers: present([onward && { key: "n", label: `play ${next}`, flow: onward }, ...again]),
  });
};

function recordText(
  game: GameSummary & { header: ComputerHeader },
  counted: readonly (typeof game)[],
): string | undefined {
  const wins = counted.filter((other) => other !== game && other.result === "won");
  const { level } = game.header;
  const rules = houseRulesLabel(game.header.rules) && " under these rules";
  return wins.some(({ header }) => header.level === level)
    ? newBestText(game, wins)
    : `Your first win against ${level}${rules}! Three wins take the series.`;
}
