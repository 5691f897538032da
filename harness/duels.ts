import { judgeBoard } from "../src/engine/coach/shots-lost.ts";
import { computerFleet, firstPlayer, offeredFleet } from "../src/engine/levels/computer-player.ts";
import { LEVELS, type Level, shooterFor } from "../src/engine/levels/levels.ts";
import { isCrowded } from "../src/engine/search/crowded.ts";
import type { Shooter } from "../src/engine/shooter.ts";
import { RATED_GAMES, shareLostIn } from "../src/review/rating.ts";
import { fire, type Shot, shipsAfloat } from "../src/rules/board.ts";
import { viewOf } from "../src/rules/deduce.ts";
import {
  apply,
  byPlayer,
  type Game,
  newGame,
  opponentOf,
  PLAYERS,
  type Player,
  viewFor,
  volleySize,
} from "../src/rules/game.ts";
import { itemAt, range } from "../src/rules/list.ts";
import { shuffled, stream } from "../src/rules/random.ts";
import { randomFleet } from "../src/rules/random-fleet.ts";
import { unwrap } from "../src/rules/result.ts";
import type { Rules } from "../src/rules/rules.ts";
import { sinkFleet } from "../src/rules/sink-fleet.ts";

// Whole games between a scripted person and a level, for fitting and testing the forecast.

export interface Duel {
  /** The game before each volley, up to the last. */
  readonly states: readonly Game[];
  readonly winner: Player;
  /** Each player's shots, with the loser firing on alone until the other fleet has sunk too. */
  readonly allShots: Readonly<Record<Player, readonly Shot[]>>;
}

export function playDuel(rules: Rules, person: Shooter, level: Level, seed: string): Duel {
  const computer = { level, cheat: 0, seed, history: [] };
  const shooters = { Player1: person, Player2: shooterFor(level, rules, []) };
  const fleets = { Player1: offeredFleet(rules, seed), Player2: computerFleet(computer, rules) };
  const random = stream(seed, "duel");
  let game = newGame(rules, { Player1: "person", Player2: "level" }, firstPlayer(seed));
  for (const player of PLAYERS)
    for (const ship of fleets[player]) game = unwrap(apply(game, { type: "placed", player, ship }));

  const states: Game[] = [];
  while (!game.outcome) {
    states.push(game);
    const player = game.toMove;
    const cells = shooters[player](viewFor(game, player), volleySize(game), random);
    game = unwrap(apply(game, { type: "fired", player, cells }));
  }
  const { boards, outcome } = game;
  const allShots = byPlayer((player) => {
    let board = boards[opponentOf(player)];
    // The loser had at least one ship left before the last volley.
    while (shipsAfloat(rules, board) > 0)
      board = unwrap(fire(rules, board, shooters[player](viewOf(rules, board), 1, random)));
    return board.shots;
  });
  return { states, winner: outcome.winner, allShots };
}

/** The levels in turn. Where its search is slow, `nemesis` gets one game in seventeen. */
export function levelFor(rules: Rules, game: number): Level {
  if (!isCrowded(rules)) return itemAt(LEVELS, game % LEVELS.length);
  return game % 17 === 0 ? "nemesis" : itemAt(LEVELS, game % 4);
}

/** It gives the skill that the game would find from ten games of this style. Each call takes another ten, as another player's would be. */
export function rater(rules: Rules, seed: string, person: Shooter): () => number {
  const random = stream("rating", seed);
  const games = range(3 * RATED_GAMES).map(() => ({
    judgements: judgeBoard(rules, sinkFleet(rules, randomFleet(rules, random), person, random)),
    unhit: 0,
  }));
  return () => shareLostIn(shuffled(random, games).slice(0, RATED_GAMES));
}
