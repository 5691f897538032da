import { judgeShots } from "../src/engine/coach/judgement.ts";
import type { Skill } from "../src/engine/forecast/features.ts";
import { levelSide, type Sides } from "../src/engine/forecast/forecast.ts";
import { type Showing, skillFrom } from "../src/engine/forecast/skill.ts";
import { computerFleet, firstPlayer, offeredFleet } from "../src/engine/levels/computer-player.ts";
import {
  HISTORY_GAMES,
  hiddenByLevel,
  LEVEL_TABLE,
  LEVELS,
  type Level,
  shooterFor,
} from "../src/engine/levels/levels.ts";
import { isCrowded } from "../src/engine/search/crowded.ts";
import { type PastGame, pastGameOf, type Shooter } from "../src/engine/shooter.ts";
import { RATED_GAMES, showingOf } from "../src/review/rating.ts";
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
import { statesOf } from "../src/rules/moves.ts";
import { type Random, shuffled, stream } from "../src/rules/random.ts";
import { unwrap } from "../src/rules/result.ts";
import type { Rules } from "../src/rules/rules.ts";
import type { Fleet } from "../src/rules/ship.ts";

// Whole games between a scripted person and a level, for fitting and testing the forecast.

export interface Duel {
  /** The game before each volley, up to the last. */
  readonly states: readonly Game[];
  readonly game: Game;
  readonly level: Level;
  /** The games that the level had learnt from. */
  readonly history: readonly PastGame[];
  readonly winner: Player;
  /** Each player's shots, with the loser firing on alone until the other fleet has sunk too. */
  allShots(): Record<Player, readonly Shot[]>;
}

export function playDuel(
  rules: Rules,
  person: Shooter,
  level: Level,
  seed: string,
  fleet = offeredFleet(rules, seed),
  history: readonly PastGame[] = [],
): Duel {
  const shooters = { Player1: person, Player2: shooterFor(level, rules, history) };
  const fleets = { Player1: fleet, Player2: computerFleet({ level, cheat: 0, seed, history }, rules) };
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
  const shotsToTheEnd = (player: Player): readonly Shot[] => {
    let board = boards[opponentOf(player)];
    // The loser had at least one ship left before the last volley.
    while (shipsAfloat(rules, board) > 0)
      board = unwrap(fire(rules, board, shooters[player](viewOf(rules, board), 1, random)));
    return board.shots;
  };
  return { states, game, level, history, winner: outcome.winner, allShots: () => byPlayer(shotsToTheEnd) };
}

/** A scripted person. `hide` is told which game of their run it is, from 0. */
export interface Person {
  readonly shooter: Shooter;
  hide(game: number, random: Random): Fleet;
}

/** One game against each of these levels in turn, each of which is handed the games before it. */
export function playRun(
  rules: Rules,
  { shooter, hide }: Person,
  levels: readonly Level[],
  seed: string,
): Duel[] {
  const played: PastGame[] = [];
  return levels.map((level, game) => {
    const fleet = hide(game, stream(seed, `hide ${game}`));
    const history = LEVEL_TABLE[level].learns ? played.slice(-HISTORY_GAMES) : [];
    const duel = playDuel(rules, shooter, level, `${seed} ${game}`, fleet, history);
    played.push(pastGameOf(duel.game));
    return duel;
  });
}

export function sidesIn({ game, level, history }: Duel, skill: Skill): Sides {
  return {
    Player1: { skill },
    Player2: levelSide(level, game.rules, history, game.boards.Player1.fleet),
  };
}

/** What the coach finds in the person's shots. */
export function showingIn({ game, level }: Duel): Showing {
  const judgements = statesOf(game).flatMap((state, at) => {
    const volley = game.volleys[at];
    const cells = volley?.player === "Player1" ? volley.shots.map(({ cell }) => cell) : [];
    return cells.length > 0 ? judgeShots(viewFor(state, "Player1"), cells, hiddenByLevel(level)) : [];
  });
  return showingOf(game, judgements);
}

/** The levels in turn. Where its search is slow, `nemesis` gets one game in seventeen. */
export function levelFor(rules: Rules, game: number): Level {
  if (!isCrowded(rules)) return itemAt(LEVELS, game % LEVELS.length);
  return game % 17 === 0 ? "nemesis" : itemAt(LEVELS, game % 4);
}

/** Some games of this style against the levels, as the coach finds them. */
export function showingsOf(rules: Rules, seed: string, person: Shooter, games: number): Showing[] {
  return range(games).map((game) =>
    showingIn(playDuel(rules, person, levelFor(rules, game + 1), `rating ${seed} ${game}`)),
  );
}

/** It gives the skill that the game would find from ten games of this style. Each call takes another ten, as another player's would be. */
export function rater(rules: Rules, seed: string, person: Shooter): () => number {
  const random = stream("rating", seed);
  const showings = showingsOf(rules, seed, person, 10 * RATED_GAMES);
  return () => skillFrom(rules, shuffled(random, showings).slice(0, RATED_GAMES));
}
