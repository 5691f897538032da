import type { ReasonKind } from "../engine/coach/reasons.ts";
import { commonestReason, judgeBoard, shotsLost } from "../engine/coach/shots-lost.ts";
import type { Board } from "../rules/board.ts";
import { itemAt } from "../rules/list.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import type { Rules } from "../rules/rules.ts";
import type { Fleet } from "../rules/ship.ts";
import { turnsAt } from "../rules/sink-fleet.ts";
import { printable } from "../text/printable.ts";
import { type ArenaResult, arenaFleet, MoveClock, summarise } from "./batch.ts";
import { BotProcess } from "./bot-process.ts";
import { parseAnswer, positionLine } from "./bot-protocol.ts";
import type { ArenaGames } from "./runner.ts";

export interface BotRun {
  readonly result: ArenaResult;
  readonly coaching: BotCoaching;
  /** Why it stopped early, as a whole message. */
  readonly fault: string | undefined;
}

/**
 * Lets one run of `command` play every game in order. If it fails, or `stopped` settles first, the result
 * covers the games that it had finished.
 */
export async function playBot(
  command: string,
  { rules, seed, count, fleets }: ArenaGames,
  onProgress: (played: number) => void,
  stopped: Promise<void>,
): Promise<BotRun> {
  const bot = new BotProcess(command);
  const clock = new MoveClock();
  const shots: number[] = [];
  const sample: Board[] = [];
  let sampledShots = 0;
  const playAll = async (): Promise<string | undefined> => {
    for (let game = 0; game < count; game++) {
      onProgress(game);
      const fleet = fleets ? itemAt(fleets, game) : arenaFleet(rules, seed, game);
      const board = await playGame(bot, clock, rules, fleet, game + 1);
      if (!board.ok) return `${board.fault}\nThe seed, to meet the same fleets again: ${printable(seed)}`;
      shots.push(board.value.shots.length);
      if (sampledShots >= SAMPLE_SHOTS) continue;
      sample.push(board.value);
      sampledShots += board.value.shots.length;
    }
    return undefined;
  };
  const fault = await Promise.race([playAll(), stopped]).finally(() => bot.stop());
  const result = { ...summarise("bot", [{ ...clock, shots }]), command };
  return { result, coaching: coachBot(rules, sample), fault: fault || undefined };
}

async function playGame(
  bot: BotProcess,
  clock: MoveClock,
  rules: Rules,
  fleet: Fleet,
  game: number,
): Promise<Result<Board, string>> {
  const turns = turnsAt(rules, fleet);
  let turn = turns.next();
  for (let move = 1; !turn.done; move++) {
    const position = positionLine(game, turn.value);
    const start = performance.now();
    const answer = await bot.ask(position);
    clock.addMoveSince(start);
    const cells = answer.ok ? parseAnswer(turn.value, answer.value) : answer;
    if (!cells.ok)
      return refuse(`In game ${game}, move ${move}, the bot ${cells.fault}\nIt was sent: ${position}`);
    turn = turns.next(cells.value);
  }
  return accept(turn.value);
}

/** The sample takes whole games until it has this many shots, so a large board takes little longer to grade. */
const SAMPLE_SHOTS = 2000;

/** What the coach makes of a bot's first `games` games. The other figures are means for one game. */
export interface BotCoaching {
  readonly games: number;
  readonly shotsLost: number;
  readonly commonest: { readonly reason: ReasonKind; readonly shots: number; readonly cost: number } | null;
}

function coachBot(rules: Rules, sample: readonly Board[]): BotCoaching {
  const games = sample.length;
  const grades = sample.flatMap((board) => judgeBoard(rules, board));
  const commonest = commonestReason(grades);
  return {
    games,
    shotsLost: shotsLost(grades) / Math.max(1, games),
    commonest: commonest
      ? { reason: commonest.kind, shots: commonest.shots / games, cost: commonest.cost / games }
      : null,
  };
}
