import { cellCount } from "../../rules/cell.ts";
import { byPlayer, type Game, isSolo, opponentOf, type Player, shotsBy, viewFor } from "../../rules/game.ts";
import { clamp } from "../../rules/list.ts";
import { statsOf } from "../../rules/moves.ts";
import { type Preset, presetOf } from "../../rules/presets.ts";
import { hitsToWin, type Rules } from "../../rules/rules.ts";
import type { Fleet } from "../../rules/ship.ts";
import { TURN_RULE_TABLE } from "../../rules/turn-rules.ts";
import { expectationsOf, LEVEL_TABLE, type Level } from "../levels/levels.ts";
import type { PastGame } from "../shooter.ts";
import { momentsOf, type Network, predict } from "./distance.ts";
import { describeSide, type Side } from "./features.ts";
import fitted from "./models.json" with { type: "json" };
import { ownShips } from "./own-fleet.ts";
import { chanceInRace } from "./race.ts";

// Who is winning. A game is two races, so a small neural network estimates how far each side has to go, and the chance
// follows from the two estimates. `npm run fit-forecast` fits a model for each preset.

export interface Model extends Network {
  /** The weights of `salvoFeatures`, under rules that have salvos. */
  readonly salvoWeights?: readonly number[];
  /** The share of each shot that the coach finds `medium` to lose, which is the unit of a person's `Skill`. */
  readonly mediumsLoss: number;
}

export type Sides = Readonly<Record<Player, Side>>;

export interface Forecast {
  /** The viewer's chance of winning. Where nobody fires back there is none. */
  readonly chance: number | undefined;
  /** About how many more shots each player needs. */
  readonly shotsLeft: Readonly<Record<Player, number>>;
}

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
    const { mean, deviation } = momentsOf(distances[player]);
    const hitsLeft = hitsToWin(game.rules) - statsOf(game, player).hits;
    const expected = mean * mean + deviation * deviation - 1 + (hitsAreFree(game.rules) ? hitsLeft : 0);
    return hitsLeft === 0
      ? 0
      : clamp(expected, hitsLeft, cellCount(game.rules) - shotsBy(game, player).length);
  });
  if (isSolo(game)) return { chance: undefined, shotsLeft };
  if (game.outcome) return { chance: Number(game.outcome.winner === viewer), shotsLeft };
  return { chance: chanceInRace(game, viewer, distances, model.salvoWeights), shotsLeft };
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
