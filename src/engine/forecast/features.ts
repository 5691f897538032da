import { type Candidates, candidatesOf, cellsIntact, isWounded } from "../../rules/candidates.ts";
import { dot, sum } from "../../rules/list.ts";
import { hitsToWin } from "../../rules/rules.ts";
import { isOpen, isSunk, type View } from "../../rules/view.ts";
import { drawsAfter } from "../habits/hiding.ts";
import type { HidingOdds } from "../habits/hiding-odds.ts";
import { type Expectations, LEVELS, type Level } from "../levels/levels.ts";
import { type Prior, UNIFORM } from "../sampler/mean-field.ts";
import { meanOf } from "../statistics.ts";
import { type Cover, doubtAbout, type OwnShip, searchBy } from "./own-fleet.ts";

// A position as numbers, from which the forecast learns how many more shots a fleet will take. No number names a habit:
// they say only how well the level's own expectations fit, so they serve for any habit. Each is of the order of 1.

/** A level, or for a person how much their choices lose: 0 is nothing, and 1 is as much as `medium`'s do. */
export type Skill = Level | number;

/** What is known of a player, apart from this game's shots. */
export interface Side {
  readonly skill: Skill;
  /** For a level, the viewer's own fleet that it fires at, and where it expects to find it. */
  readonly hunts?: { readonly ships: readonly OwnShip[]; readonly expects: Expectations } | undefined;
  /** Where their own fleet is likely to lie, unless it is random. */
  readonly hides?: HidingOdds | undefined;
}

const LENGTHS = [1, 2, 3, 4, 5];
/** Brings the logarithm of a ratio of chances to the order of 1. */
const LOG_SCALE = 3;

export function describeSide(view: View, { skill, hunts }: Side, { hides }: Side): number[] {
  const candidates = candidatesOf(view);
  const afloat = hunts?.ships.filter((_, ship) => !isSunk(view, ship));
  return [
    typeof skill === "number" ? skill : 0,
    ...LEVELS.map((level) => Number(skill === level)),
    ...describeProgress(view, candidates),
    ...describeOwnFleet(candidates, hunts?.expects(candidates) ?? UNIFORM, afloat),
    ...describeHiddenFleet(candidates, hides),
  ];
}

/** What both players can see: what has been found, and how much room is left for the rest. */
function describeProgress(view: View, candidates: Candidates): number[] {
  const { rules, known, hits, groups } = candidates;
  const unhit = groups.map(({ placements }) => placements.filter((each) => !isWounded(candidates, each)));
  const reachable = known.map(() => 0);
  for (const placements of unhit)
    for (const { cells } of placements) for (const cell of cells) reachable[cell] = 1;
  const throughHits =
    sum(groups.map(({ placements }) => placements.length)) - sum(unhit.map(({ length }) => length));
  const afloat = rules.ships.filter((_, ship) => !isSunk(view, ship));
  // About how many shots it takes to cross every place where a ship of this length could hide.
  const roomFor = (length: number): number =>
    Math.max(
      0,
      ...unhit.map((placements, at) => (groups[at]?.length === length ? placements.length / length : 0)),
    );
  return [
    cellsIntact(candidates) / hitsToWin(rules),
    known.filter(isOpen).length / known.length,
    known.filter((cell) => cell === "unknown").length / known.length,
    sum(reachable) / known.length,
    Math.min(1, hits.length),
    hits.length / 5,
    Math.log1p(throughHits) / LOG_SCALE,
    groups.filter(({ named }) => named).length / 2,
    Number(afloat.length === 1 && hits.length > 0),
    ...LENGTHS.map((length) => roomFor(length) / known.length),
    ...LENGTHS.map((length) => afloat.filter((ship) => ship.length === length).length / 2),
  ];
}

/** A fleet's owner knows which ships have been found, and how well the rest fit what the shooter expects. */
function describeOwnFleet(
  candidates: Candidates,
  prior: Prior,
  afloat: readonly OwnShip[] | undefined,
): number[] {
  const search = afloat && searchBy(candidates, prior);
  const unfound = (afloat ?? []).filter(({ placement }) => !isWounded(candidates, placement));
  const wounded = (afloat ?? []).filter((ship) => !unfound.includes(ship));
  const lengths = unfound.map(({ placement }) => placement.cells.length);
  const describeCovers = (covers: readonly Cover[]): number[] => {
    const [lateness, fits] = [covers.map((cover) => cover.lateness), covers.map(({ fit }) => fit)];
    return [
      2 * Math.max(0, ...lateness),
      2 * Math.max(0, ...lateness.filter((_, ship) => lengths[ship] === Math.min(...lengths))),
      sum(lateness),
      meanOf(fits).mean / LOG_SCALE,
      (fits.length > 0 ? Math.min(...fits) : 0) / LOG_SCALE,
    ];
  };
  return [
    Number(afloat !== undefined),
    Number(afloat !== undefined && unfound.length === 0),
    ...LENGTHS.map((length) => lengths.filter((each) => each === length).length / 2),
    (search?.certainty ?? 0) / LOG_SCALE,
    ...describeCovers(unfound.flatMap(({ placement }) => search?.coverOf(placement) ?? [])),
    ...describeCovers(unfound.map(({ asSecondShip }) => asSecondShip)),
    ...describeCovers(unfound.map(({ asLastShip }) => asLastShip)),
    unfound.filter(({ touches }) => touches).length / 3,
    sum(unfound.map(({ gap }) => Math.log(gap))) / LOG_SCALE,
    sum(wounded.map(({ placement }) => doubtAbout(candidates, prior, placement))) / LOG_SCALE,
  ];
}

/** Against a level that hides with care: how well its likely places have kept clear of this search, and of the person's usual one. */
function describeHiddenFleet(candidates: Candidates, odds: HidingOdds | undefined): number[] {
  const { games = 0, exposure = 0, delay = 0, chances, lateness } = odds ?? {};
  const groups = (odds ? candidates.groups : []).flatMap(({ placements }) => {
    const unhit = placements.filter((placement) => !isWounded(candidates, placement));
    const weights = unhit.map((placement) => chances?.get(placement) ?? 0);
    const late = unhit.map((placement) => lateness?.get(placement) ?? 0);
    // The weight of a placement or so is added, since the ships push one another into places that the odds rule out.
    const mass = sum(weights) + 1e-3;
    return unhit.length > 0 ? [{ mass, later: dot(weights, late) / mass - meanOf(late).mean }] : [];
  });
  const later = meanOf(groups.map((group) => group.later)).mean;
  return [
    Number(odds !== undefined),
    Math.log(drawsAfter(games)) / LOG_SCALE,
    3 * exposure,
    (10 * delay) / candidates.known.length,
    meanOf(groups.map(({ mass }) => mass)).mean,
    groups.at(-1)?.mass ?? 0,
    3 * later,
    9 * later * exposure,
  ];
}
