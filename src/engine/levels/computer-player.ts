import type { Cell } from "../../rules/cell.ts";
import {
  type Game,
  opponentOf,
  PLAYERS,
  type Player,
  shotCount,
  viewFor,
  volleySize,
} from "../../rules/game.ts";
import { range } from "../../rules/list.ts";
import { pick, type Random, stream } from "../../rules/random.ts";
import { randomFleet } from "../../rules/random-fleet.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Fleet } from "../../rules/ship.ts";
import type { View } from "../../rules/view.ts";
import type { PastGame } from "../shooter.ts";
import { cheatingShooter, peeksAt } from "./cheat.ts";
import { LEVEL_TABLE, type Level, shooterFor } from "./levels.ts";

// Every decision that a game draws from its seed. Play makes them here, and verify makes them again.

export interface ComputerPlayer {
  readonly level: Level;
  readonly cheat: number;
  readonly seed: string;
  readonly history: readonly PastGame[];
}

/** All that the computer is told when it is to fire. */
export interface ShotRequest {
  readonly computer: ComputerPlayer;
  readonly view: View;
  readonly firstNumber: number;
  readonly count: number;
  /** The person's fleet, present only when the cheat is on. */
  readonly stolenFleet: Fleet | undefined;
}

export function firstPlayer(seed: string): Player {
  return pick(stream(seed, "first"), PLAYERS);
}

export function computerFleet({ level, seed, history }: ComputerPlayer, rules: Rules): Fleet {
  return LEVEL_TABLE[level].hider(rules, history, computerFleetStream(seed));
}

export function computerFleetStream(seed: string): Random {
  return stream(seed, "fleet:Player2");
}

/** The random fleet offered to the person after `rerolls` refusals. */
export function offeredFleet(rules: Rules, seed: string, rerolls = 0, placed: Fleet = []): Fleet {
  return randomFleet(rules, stream(seed, `fleet:Player1:${rerolls}`), placed);
}

export function shotRequest(computer: ComputerPlayer, game: Game): ShotRequest {
  return {
    computer,
    view: viewFor(game, game.toMove),
    firstNumber: shotCount(game) + 1,
    count: volleySize(game),
    stolenFleet: computer.cheat > 0 ? game.boards[opponentOf(game.toMove)].fleet : undefined,
  };
}

export function chooseShots({ computer, view, firstNumber, count, stolenFleet }: ShotRequest): Cell[] {
  const { level, cheat, seed, history } = computer;
  const honest = shooterFor(level, view.rules, history);
  const peeks = range(count).map((index) => peeksAt(seed, cheat, firstNumber + index));
  const shooter = stolenFleet
    ? cheatingShooter(honest, stolenFleet, peeks, stream(seed, `cheat:${firstNumber}`))
    : honest;
  return shooter(view, count, stream(seed, `shot:${firstNumber}`));
}
