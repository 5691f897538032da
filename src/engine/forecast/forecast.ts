import { shipsAfloat } from "../../rules/board.ts";
import { cellCount } from "../../rules/cell.ts";
import { byPlayer, type Game, isSolo, opponentOf, type Player, shotsBy, viewFor } from "../../rules/game.ts";
import { clamp, dot, lastOf } from "../../rules/list.ts";
import { statsOf } from "../../rules/moves.ts";
import { type Preset, presetOf } from "../../rules/presets.ts";
import { hitsToWin, type Rules } from "../../rules/rules.ts";
import type { Fleet } from "../../rules/ship.ts";
import { TURN_RULE_TABLE } from "../../rules/turn-rules.ts";
import { expectationsOf, LEVEL_TABLE, type Level } from "../levels/levels.ts";
import type { PastGame } from "../shooter.ts";
import { describeSide, type Side } from "./features.ts";
import fitted from "./models.json" with { type: "json" };
import { ownShips } from "./own-fleet.ts";

// Who is winning. A game is two races, so a small neural network first estimates how far each side has to go, and a
// logistic regression turns the two estimates into a chance. `npm run fit-forecast` fits both, for each preset.

export interface Model {
  /** Each row is a unit's weights, and then its bias. The two outputs are a mean and the logarithm of a deviation. */
  readonly hidden: readonly (readonly number[])[];
  readonly output: readonly (readonly number[])[];
  /** The weights of `raceFeatures`. */
  readonly race: readonly number[];
  /** The share of each shot that the coach finds `medium` to lose, which is the unit of a person's `Skill`. */
  readonly mediumsLoss: number;
}

/** A normal distribution for the square root of the shots that a side still needs. The root makes it about symmetrical. */
export interface Distance {
  readonly mean: number;
  readonly deviation: number;
}

export type Sides = Readonly<Record<Player, Side>>;

export interface Forecast {
  /** The viewer's chance of winning. Where nobody fires back there is none. */
  readonly chance: number | undefined;
  /** About how many more shots each player needs. */
  readonly shotsLeft: Readonly<Record<Player, number>>;
}

/** Nothing is certain while the game goes on. */
const SUREST = 0.998;

/** Only the presets have been fitted and checked. */
export function modelFor(rules: Rules): Model | undefined {
  const models: Partial<Record<Preset, Model>> = fitted;
  const preset = presetOf(rules);
  return preset && models[preset];
}

/** It uses both sides' shots, the viewer's own fleet and their past games, so it gives no hidden ship away. */
export function forecastOf(
  game: Game,
  viewer: Player,
  sides: Sides,
  model = modelFor(game.rules),
): Forecast | undefined {
  if (!model) return undefined;
  const distances = byPlayer((player) => predict(model, featuresFor(game, sides, player)).distance);
  const shotsLeft = byPlayer((player) => {
    const { mean, deviation } = distances[player];
    const hitsLeft = hitsToWin(game.rules) - statsOf(game, player).hits;
    const expected = mean * mean + deviation * deviation - 1 + (hitsAreFree(game.rules) ? hitsLeft : 0);
    return hitsLeft === 0
      ? 0
      : clamp(expected, hitsLeft, cellCount(game.rules) - shotsBy(game, player).length);
  });
  if (isSolo(game)) return { chance: undefined, shotsLeft };
  if (game.outcome) return { chance: Number(game.outcome.winner === viewer), shotsLeft };
  const chance = 1 / (1 + Math.exp(-dot(raceFeatures(game, viewer, distances), model.race)));
  return { chance: clamp(chance, 1 - SUREST, SUREST), shotsLeft };
}

/** Where a hit earns another shot, only the misses use up turns, and so only they count as distance. */
export function hitsAreFree({ turns }: Rules): boolean {
  return TURN_RULE_TABLE[turns].firesAgain([{ hit: true }]);
}

/** A level as it is after these games against the person, who knows the `fleet` that it fires at. */
export function levelSide(level: Level, rules: Rules, history: readonly PastGame[], fleet: Fleet): Side {
  const expects = expectationsOf(level, rules, history);
  return {
    skill: level,
    hunts: { ships: ownShips(rules, fleet, expects), expects },
    hides: LEVEL_TABLE[level].hidingOdds?.(rules, history),
  };
}

/** What the network is told of one player's race. */
export function featuresFor(game: Game, sides: Sides, player: Player): number[] {
  return describeSide(viewFor(game, player), sides[player], sides[opponentOf(player)]);
}

export function predict(
  { hidden, output }: Pick<Model, "hidden" | "output">,
  features: readonly number[],
): { units: number[]; distance: Distance } {
  const units = hidden.map((weights) => Math.tanh(dot(features, weights) + lastOf(weights)));
  const [mean = 0, logDeviation = 0] = output.map((weights) => dot(units, weights) + lastOf(weights));
  return { units, distance: { mean, deviation: Math.exp(logDeviation) } };
}

/** Each changes its sign if the two sides change places, so the two players' chances add up to 1. */
export function raceFeatures(
  game: Game,
  viewer: Player,
  distances: Readonly<Record<Player, Distance>>,
): number[] {
  const [own, other] = [distances[viewer], distances[opponentOf(viewer)]];
  const volleyOf = (player: Player): number =>
    TURN_RULE_TABLE[game.rules.turns].volleySize(shipsAfloat(game.rules, game.boards[player]));
  const spread = Math.hypot(own.deviation, other.deviation);
  const span = Math.max(2, own.mean + other.mean);
  const lead = (other.mean - own.mean) / spread;
  const firepower = Math.log(volleyOf(viewer) / volleyOf(opponentOf(viewer)));
  const tempo = ((game.toMove === viewer ? 1 : -1) * volleyOf(game.toMove)) / span;
  return [
    lead,
    // A logistic curve has fatter tails than a normal one, so a large lead needs a term of its own.
    lead * Math.abs(lead),
    (other.mean - own.mean) / span,
    tempo,
    tempo / spread,
    firepower,
    (firepower * span) / spread / 10,
  ];
}
