import { shipsAfloat } from "../../rules/board.ts";
import { cellCount } from "../../rules/cell.ts";
import { byPlayer, type Game, isSolo, opponentOf, type Player, shotsBy, viewFor } from "../../rules/game.ts";
import { clamp, dot, lastOf } from "../../rules/list.ts";
import { statsOf } from "../../rules/moves.ts";
import { type Preset, presetOf } from "../../rules/presets.ts";
import { hitsToWin, type Rules } from "../../rules/rules.ts";
import { TURN_RULE_TABLE } from "../../rules/turn-rules.ts";
import { describeSide, type Skill } from "./features.ts";
import fitted from "./models.json" with { type: "json" };

// Who is winning. A game is two races, so a small neural network first estimates how far each side has to go, and a
// logistic regression turns the two estimates into a chance. `npm run fit-forecast` fits both, for each preset.

export interface Model {
  /** Each row is a unit's weights, and then its bias. The two outputs are a mean and the logarithm of a deviation. */
  readonly hidden: readonly (readonly number[])[];
  readonly output: readonly (readonly number[])[];
  /** The weights of `raceFeatures`. */
  readonly race: readonly number[];
  /** The skill of `medium`, at which a person is taken until they have a rating. */
  readonly usualSkill: number;
  /** The network knows a person by how far they trail `expert`. The coach, who is stricter, takes off this much more of each shot. */
  readonly coachExcess: number;
}

/** A normal distribution for the square root of the shots that a side still needs. The root makes it about symmetrical. */
export interface Distance {
  readonly mean: number;
  readonly deviation: number;
}

/** A person with no skill given has no rating yet. */
export type Skills = Readonly<Record<Player, Skill | undefined>>;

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

/** It uses both sides' shots and the viewer's own fleet, so it gives no hidden ship away. */
export function forecastOf(
  game: Game,
  viewer: Player,
  skills: Skills,
  model = modelFor(game.rules),
): Forecast | undefined {
  if (!model) return undefined;
  const distances = distancesIn(game, viewer, skills, model);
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

export function distancesIn(
  game: Game,
  viewer: Player,
  skills: Skills,
  model: Model,
): Record<Player, Distance> {
  return byPlayer((player) => {
    // Two people count as equals, so there neither is credited with knowing their own fleet.
    const ownFleet =
      player !== viewer && game.roles[player] === "level" ? game.boards[viewer].fleet : undefined;
    const given = skills[player];
    const skill =
      typeof given === "number"
        ? Math.max(0, (given - model.coachExcess) / (1 - model.coachExcess))
        : (given ?? model.usualSkill);
    return predict(model, describeSide(viewFor(game, player), skill, skills[opponentOf(player)], ownFleet))
      .distance;
  });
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
    (other.mean - own.mean) / span,
    tempo,
    tempo / spread,
    firepower,
    (firepower * span) / spread / 10,
  ];
}
