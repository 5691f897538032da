import { shipsAfloat } from "../../rules/board.ts";
import { type Game, opponentOf, type Player } from "../../rules/game.ts";
import { clamp, dot } from "../../rules/list.ts";
import { TURN_RULE_TABLE } from "../../rules/turn-rules.ts";
import { logistic } from "../statistics.ts";
import { chanceOfShorter, type Distance, momentsOf } from "./distance.ts";

// From how far each side has to go, to who gets there first.

export type Distances = Readonly<Record<Player, Distance>>;

/** Nothing is certain while the game goes on. */
const SUREST = 0.998;

const shortOfCertain = (chance: number): number => clamp(chance, 1 - SUREST, SUREST);

/**
 * Where a turn uses up one shot, the side that needs fewer wins. In a salvo game a side slows down as its ships sink,
 * so the two races are not independent, and a logistic regression with these `salvoWeights` allows for that.
 */
export function chanceInRace(
  game: Game,
  viewer: Player,
  distances: Distances,
  salvoWeights: readonly number[] | undefined,
): number {
  if (salvoWeights)
    return shortOfCertain(logistic(dot(salvoFeatures(game, viewer, distances), salvoWeights)));
  const [own, other] = [distances[viewer], distances[opponentOf(viewer)]];
  // The side to move wins a tie, which is worth half a shot. Among square roots, √a - √b = (a - b) / (√a + √b).
  const headStart = (game.toMove === viewer ? 0.5 : -0.5) / (momentsOf(own).mean + momentsOf(other).mean);
  return shortOfCertain(chanceOfShorter(own, other, headStart));
}

/** Each changes its sign if the two sides change places, so the two players' chances add up to 1. */
export function salvoFeatures(game: Game, viewer: Player, distances: Distances): number[] {
  const [own, other] = [momentsOf(distances[viewer]), momentsOf(distances[opponentOf(viewer)])];
  const ahead = shortOfCertain(chanceOfShorter(distances[viewer], distances[opponentOf(viewer)]));
  const volleyOf = (player: Player): number =>
    TURN_RULE_TABLE[game.rules.turns].volleySize(shipsAfloat(game.rules, game.boards[player]));
  const spread = Math.hypot(own.deviation, other.deviation);
  const span = Math.max(2, own.mean + other.mean);
  const firepower = Math.log(volleyOf(viewer) / volleyOf(opponentOf(viewer)));
  const tempo = ((game.toMove === viewer ? 1 : -1) * volleyOf(game.toMove)) / span;
  return [
    Math.log(ahead / (1 - ahead)),
    (other.mean - own.mean) / span,
    tempo,
    tempo / spread,
    firepower,
    (firepower * span) / spread / 10,
  ];
}
