import { cellCount } from "./cell.ts";
import { type PackingFault, packFleet } from "./packing.ts";
import { pick, type Random, stream } from "./random.ts";
import { formatSize, hitsToWin, type Rules, roomTaken } from "./rules.ts";
import { allShips, type Fleet, occupancyOf, placementFault, type Ship } from "./ship.ts";

/** Enough that ten ships kept apart on 10x10, where one try in 4,000 succeeds, are still drawn uniformly. */
const UNIFORM_TRIES = 60_000;
const SHIP_BY_SHIP_TRIES = 12;
const ROOMY = { ships: 6, share: 0.3 };

/**
 * A fleet that starts with `placed`, uniform over all such fleets unless the board is cramped.
 * There must be room for it: see `roomFault`.
 */
export function randomFleet(rules: Rules, random: Random, placed: Fleet = []): Fleet {
  const options = freeSpots(rules, placed);
  const drawn = drawUniformly(rules, placed, options, random) ?? drawShipByShip(rules, placed, random);
  const fleet = typeof drawn === "string" ? knownLayout(rules, placed) : drawn;
  if (typeof fleet === "string") throw new RangeError("There is no room for the fleet");
  return fleet;
}

/** Whether the fleet takes so little of the board that finding room for it needs no long search. */
export function isRoomy(rules: Rules): boolean {
  return rules.ships.length <= ROOMY.ships && roomTaken(rules) <= ROOMY.share * cellCount(rules);
}

/** Whether the ships not yet placed still fit. The answer does not depend on any seed. */
export function roomFault(rules: Rules, placed: Fleet): PackingFault | undefined {
  const layout = knownLayout(rules, placed);
  return typeof layout === "string" ? layout : undefined;
}

/** Why no game can be played under these rules, if none can. */
export function rulesFault(rules: Rules): string | undefined {
  const board = `a board of ${formatSize(rules)}`;
  const tooLong = rules.ships.find((ship) => ship.length > Math.max(rules.rows, rules.cols));
  if (tooLong)
    return `The fleet cannot fit: the ${tooLong.name} is ${tooLong.length} cells long, on ${board}.`;
  if (hitsToWin(rules) > cellCount(rules)) {
    return `The fleet cannot fit: it needs ${hitsToWin(rules)} cells, and ${board} has ${cellCount(rules)}.`;
  }
  const where = rules.touching ? board : `${board} without touching`;
  switch (roomFault(rules, [])) {
    case "impossible":
      return `The fleet cannot fit: there is no way to lay it on ${where}.`;
    case "not-found":
      return `The fleet may not fit: no layout found on ${where}.`;
    case undefined:
      return undefined;
  }
}

function knownLayout(rules: Rules, placed: Fleet): Fleet | PackingFault {
  return packFleet(rules, placed, stream("", "room"));
}

function freeSpots(rules: Rules, placed: Fleet): Ship[][] {
  const occupancy = occupancyOf(rules, placed);
  const spots = rules.ships.slice(placed.length).map(({ length }) => allShips(rules, length));
  // On an empty board every spot is free, so none is checked.
  return placed.length > 0
    ? spots.map((all) => all.filter((ship) => !placementFault(occupancy, ship)))
    : spots;
}

/** Starts the whole fleet again on any clash: redrawing only the last ship would favour some layouts. */
function drawUniformly(
  rules: Rules,
  placed: Fleet,
  options: readonly Ship[][],
  random: Random,
): Fleet | undefined {
  const fleet: Ship[] = [];
  const occupancy = occupancyOf(rules, fleet);
  for (let tries = 0; tries < UNIFORM_TRIES; tries++) {
    fleet.length = 0;
    for (const positions of options) {
      const ship = pick(random, positions);
      if (placementFault(occupancy, ship)) break;
      fleet.push(ship);
    }
    if (fleet.length === options.length) return [...placed, ...fleet];
  }
  return undefined;
}

/** Tries to scatter the ships one by one, since packing crowds them into a corner. */
function drawShipByShip(rules: Rules, placed: Fleet, random: Random): Fleet | PackingFault {
  const longestFirst = rules.ships
    .map(({ length }, index) => ({ index, length }))
    .slice(placed.length)
    .sort((a, b) => b.length - a.length);
  for (let tries = 0; tries < SHIP_BY_SHIP_TRIES; tries++) {
    const fleet = [...placed];
    const laid = [...placed];
    const occupancy = occupancyOf(rules, laid);
    for (const { index, length } of longestFirst) {
      const positions = allShips(rules, length).filter((ship) => !placementFault(occupancy, ship));
      if (positions.length === 0) break;
      fleet[index] = pick(random, positions);
      laid.push(fleet[index]);
    }
    if (laid.length === rules.ships.length) return fleet;
  }
  return packFleet(rules, placed, random);
}
