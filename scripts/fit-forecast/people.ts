import type { Person } from "../../harness/duels.ts";
import { byDensity } from "../../harness/scripted-players.ts";
import {
  anyNeighbour,
  depthOf,
  EVERYDAY_SHOOTERS,
  mixed,
  onColour,
  searching,
} from "../../harness/scripted-shooters.ts";
import { FEATURES } from "../../src/engine/habits/features.ts";
import { easy } from "../../src/engine/levels/easy.ts";
import { expert } from "../../src/engine/levels/expert.ts";
import { hard } from "../../src/engine/levels/hard.ts";
import { medium } from "../../src/engine/levels/medium.ts";
import type { Shooter } from "../../src/engine/shooter.ts";
import { meanOf } from "../../src/engine/statistics.ts";
import { type Cell, cellCount, cellIndex } from "../../src/rules/cell.ts";
import { itemAt, range } from "../../src/rules/list.ts";
import { moveEachShip, type Placement, placementOf } from "../../src/rules/placements.ts";
import { pick, type Random, randomBelow, weightedDraw } from "../../src/rules/random.ts";
import { randomFleet } from "../../src/rules/random-fleet.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { type Fleet, shipCells } from "../../src/rules/ship.ts";

// The made-up people that the forecast is fitted to. Their habits are drawn at random, so that it learns none by heart.

const USUAL_SHOOTERS = [
  easy,
  medium,
  medium,
  hard,
  hard,
  expert,
  expert,
  byDensity,
  ...Object.values(EVERYDAY_SHOOTERS),
];

/** The usual styles come first. After them, two shooters in three have a style that is drawn at random. */
export function drawShooters(rules: Rules, count: number, random: Random): Shooter[] {
  return range(count).map((index) => {
    if (index % 3 === 0 || index < USUAL_SHOOTERS.length)
      return itemAt(USUAL_SHOOTERS, index % USUAL_SHOOTERS.length);
    const style =
      index % 3 === 1 ? orderlyShooter(rules, random) : pick(random, [medium, hard, expert, byDensity]);
    return mixed(0.5 * random() ** 3, pick(random, [easy, medium]), style);
  });
}

/** It searches in an order of its own, more or less strictly, and most such shooters keep to one colour of a chessboard. */
function orderlyShooter(rules: Rules, random: Random): Shooter {
  const slope = (): number => (random() < 0.5 ? 0 : 2 * random() - 1);
  const [byRow, byCol, byDepth] = [slope(), slope(), 2 * slope()];
  const [quirk, whim] = [pick(random, [0.1, 1, 10]), pick(random, [0, 0, 0, 1, 4, 20])];
  const colour = pick(random, [0, 100, 100, 100]);
  const quirks = range(cellCount(rules)).map(() => quirk * random());
  return searching(
    (cell, view, dice) =>
      100 +
      colour * onColour(cell) +
      byRow * cell.row +
      byCol * cell.col +
      byDepth * depthOf(cell, view) +
      itemAt(quirks, cellIndex(rules, cell)) +
      whim * dice(),
    pick(random, [medium, hard, expert, anyNeighbour]),
  );
}

/** One person in three changes their way of hiding, somewhere in a run of this many games. */
export function drawHiding(rules: Rules, games: number, random: Random): Person["hide"] {
  // Whatever else they do, many people never let two ships touch, even where the rules allow it.
  const ownRules = (): Rules => (random() < 1 / 4 ? { ...rules, touching: false } : rules);
  const [before, after] = [drawHabit(ownRules(), random), drawHabit(ownRules(), random)];
  const change = random() < 1 / 3 ? randomBelow(random, games) : games;
  return (game, dice) => (game < change ? before : after)(dice);
}

function drawHabit(rules: Rules, random: Random): (dice: Random) => Fleet {
  const anywhere = (dice: Random): Fleet => randomFleet(rules, dice);
  const habit = pick(random, [() => anywhere, () => anywhere, liking, liking, liking, reusing])(
    rules,
    random,
  );
  const lapses = pick(random, [0, 0, 0, 0.3]);
  return (dice) => (dice() < lapses ? anywhere : habit)(dice);
}

/** Gibbs sampling: each ship in turn is drawn again by weight, this many times over. */
const SWEEPS = 3;

/** A liking or a dislike, weak or strong, for up to two kinds of placement, and perhaps for the cells around some spot. */
function liking(rules: Rules, random: Random): (dice: Random) => Fleet {
  const tastes = range(pick(random, [0, 1, 1, 1, 2])).map(() => {
    const feature = pick(random, [itemAt(FEATURES, 0), ...FEATURES.slice(0, -1)]);
    const factor = pick(random, [0.001, 3, 10, 50, 1000, 1000]);
    return { feature, kind: randomBelow(random, feature.kinds.length), factor };
  });
  const pull = pick(random, [0, 0, 0, 0.4, 1.2, 2]);
  const spotBy = (dice: Random): Cell => ({ row: dice() * rules.rows, col: dice() * rules.cols });
  const usualSpot = random() < 0.5 ? spotBy(random) : undefined;
  const weightOf = (placement: Placement, neighbours: readonly Placement[], { row, col }: Cell): number =>
    tastes.reduce(
      (weight, { feature, kind, factor }) =>
        feature.kindOf(placement, { size: rules, neighbours, gamesAgo: new Map() }) === kind
          ? weight * factor
          : weight,
      Math.exp(
        -pull *
          meanOf(shipCells(placement.ship).map((cell) => Math.hypot(cell.row - row, cell.col - col))).mean,
      ),
    );
  return (dice) => {
    const spot = usualSpot ?? spotBy(dice);
    return range(SWEEPS).reduce(
      (fleet) =>
        moveEachShip(rules, fleet, (offered, others) => {
          const weights = offered.map((placement) => weightOf(placement, others, spot));
          return itemAt(offered, weightedDraw(dice, weights)());
        }),
      randomFleet(rules, dice),
    );
  };
}

/** One fleet, or one of a few, with none, some or most of its ships moved. */
function reusing(rules: Rules, random: Random): (dice: Random) => Fleet {
  const fleets = range(pick(random, [1, 1, 2, 3])).map(() => randomFleet(rules, random));
  const moves = pick(random, [0, 0, 0.2, 0.6]);
  return (dice) => {
    const fleet = pick(dice, fleets);
    let ship = 0;
    return moveEachShip(rules, fleet, (offered) => {
      const before = placementOf(rules, itemAt(fleet, ship++));
      return dice() < moves || !offered.includes(before) ? pick(dice, offered) : before;
    });
  };
}
