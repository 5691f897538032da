import { expert } from "../src/engine/levels/expert.ts";
import { hard } from "../src/engine/levels/hard.ts";
import { medium } from "../src/engine/levels/medium.ts";
import type { Shooter } from "../src/engine/shooter.ts";
import type { Random } from "../src/rules/random.ts";
import { STANDARD_RULES } from "../src/rules/rules.ts";
import { type Fleet, shipArea } from "../src/rules/ship.ts";
import type { Person } from "./duels.ts";
import {
  alongTheDiagonal,
  anywhere,
  byDensity,
  destroyerInACorner,
  type Hider,
  inTheBottomRows,
  neverTouching,
  onTheRim,
  packedInACorner,
  rimAndCorners,
} from "./scripted-players.ts";
import { fromACorner, inASpiral, middleOut } from "./scripted-shooters.ts";

// Scripted people with habits, under the standard rules. Each entry makes one person, since some keep a fleet of their own.

/** A person who drops a habit keeps it for this many games. */
const GAMES_KEPT = 5;

const person = (shooter: Shooter, hider: Hider): Person => ({ shooter, hide: (_, random) => hider(random) });

const dropping = (habit: Hider): Person => ({
  shooter: hard,
  hide: (game, random) => (game < GAMES_KEPT ? habit : anywhere)(random),
});

function keepingOneFleet(random: Random): Hider {
  const fleet = anywhere(random);
  return () => fleet;
}

function mirrored(fleet: Fleet): Fleet {
  return fleet.map((ship) => ({ ...ship, col: STANDARD_RULES.cols - 1 - shipArea(ship).right }));
}

export const PEOPLE_WITH_HABITS: Readonly<Record<string, (random: Random) => Person>> = {
  "No habit": () => person(hard, anywhere),
  "One fleet": (random) => person(hard, keepingOneFleet(random)),
  "The rim": () => person(hard, onTheRim),
  "Ships apart": () => person(hard, neverTouching),
  "Packed in any corner": () => person(hard, packedInACorner),
  "The rim, then dropped": () => dropping(onTheRim),
  "One fleet, then dropped": (random) => dropping(keepingOneFleet(random)),
  "Searches as expert does": () => person(expert, anywhere),
  "Searches by density": () => person(byDensity, anywhere),
  "Searches in a spiral": () => person(inASpiral, anywhere),
  "The rim, and searches from the middle": () => person(middleOut, onTheRim),
  "Unseen: the bottom four rows": () => person(hard, inTheBottomRows),
  "Unseen: the rim with corners": () => person(medium, rimAndCorners),
  "Unseen: the Destroyer in a corner": () => person(hard, destroyerInACorner),
  "Unseen: one fleet and its mirror image": (random) => {
    const fleet = anywhere(random);
    return { shooter: hard, hide: (game) => (game % 2 === 0 ? fleet : mirrored(fleet)) };
  },
  "Unseen: along the diagonal": () => person(hard, alongTheDiagonal),
  "Unseen: searches outwards from a corner": () => person(fromACorner, anywhere),
};
