import { type Candidates, groupShips, type ShipGroup } from "../../rules/candidates.ts";
import { type Cell, cellCount, cellIndex, sameCell } from "../../rules/cell.ts";
import { range } from "../../rules/list.ts";
import {
  adjoin,
  allPlacements,
  cellPlacement,
  clashUnder,
  overlap,
  type Placement,
} from "../../rules/placements.ts";
import { candidatesFault, mayFit, type PositionFault } from "../../rules/position-fault.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import { hitsToWin, type Rules } from "../../rules/rules.ts";
import type { Ship } from "../../rules/ship.ts";
import { type Knowledge, knowledgeOf, type View } from "../../rules/view.ts";

// From what a person says of a game that they play elsewhere, to the position. Nothing is guessed and then kept: the
// position is worked out afresh from all the answers, so a later one can explain an earlier one. Order matters only
// between answers about one cell, and between shots that were fired on advice.

/** What a person says of a cell. `sunk` means that the ship there has sunk, and `unknown` wipes what was said before. */
export interface Answer {
  readonly cell: Cell;
  readonly result: "miss" | "hit" | "sunk" | "unknown";
  /** The ship, or only its length, if the person gave either. */
  readonly ship?: number | undefined;
  readonly length?: number | undefined;
  /** Whether the shot was fired just now, on advice. Any other may have been fired at any time. */
  readonly fresh: boolean;
}

/** The fleets that some answers leave possible. */
export interface Fit {
  readonly candidates: Candidates;
  /** Cells marked as sunk whose ships must have more hits, which have yet to be marked. */
  readonly lacking: readonly Cell[];
}

export interface AnsweredBoard extends Fit {
  /** For drawing. A sinking whose ship is in doubt shows as a hit. */
  readonly view: View;
  /** Cells marked as sunk whose wreck could still lie in more than one way. */
  readonly doubtful: readonly Cell[];
  readonly unnamed: UnnamedSinkings;
  readonly allSunk: boolean;
}

/** The sinkings that the view cannot show, since their ships are in doubt or lack hits. */
export interface UnnamedSinkings {
  /** Every ship that one of them could be. */
  readonly ships: readonly number[];
  /** How many of those have sunk. Two marks may be of one wreck, and then more may have. */
  readonly sunk: number;
  readonly orMore: boolean;
}

/** A later answer about a cell takes the place of an earlier one. */
export function standingAnswers(answers: readonly Answer[]): Answer[] {
  const isLatest = (answer: Answer): boolean =>
    answer === answers.findLast(({ cell }) => sameCell(cell, answer.cell));
  return answers.filter((answer) => answer.result !== "unknown" && isLatest(answer));
}

/** Takes the hits of each sunk ship to be all marked, unless no fleet fits that. Then as few ships as can be lack some. */
export function fitAnswers(rules: Rules, answers: readonly Answer[]): Result<Fit, PositionFault> {
  const standing = standingAnswers(answers);
  const whole = candidatesFrom(rules, standing, []);
  const fault = candidatesFault(whole);
  if (!fault) return accept({ candidates: whole, lacking: [] });
  const undated = standing.filter(({ result, fresh }) => result === "sunk" && !fresh);
  const surely = undated.filter(({ cell }) => optionsAt(whole, cell).length === 0);
  const others = undated.filter((answer) => !surely.includes(answer));
  for (const more of undated.length > 0 ? [[], ...others.map((answer) => [answer]), others] : []) {
    const lacking = [...surely, ...more];
    const candidates = candidatesFrom(rules, standing, lacking);
    if (!candidatesFault(candidates)) return accept({ candidates, lacking: lacking.map(({ cell }) => cell) });
  }
  return refuse(fault);
}

/** Every placement that agrees with the answers. A ship that is sunk at one of the `lacking` may have cells that are not marked. */
function candidatesFrom(rules: Rules, answers: readonly Answer[], lacking: readonly Answer[]): Candidates {
  const byCell = new Map(answers.map((answer) => [cellIndex(rules, answer.cell), answer]));
  const known = range(cellCount(rules)).map((cell): Knowledge => {
    const result = byCell.get(cell)?.result;
    return !result ? "unknown" : result === "miss" ? "miss" : "hit";
  });
  const hits = range(known.length).filter((cell) => known[cell] === "hit");
  const keptApart = rules.touching ? [] : hits.map((cell) => cellPlacement(rules, cell));
  const groups = groupShips(
    rules,
    range(rules.ships.length),
    (ship) => answers.some((answer) => answer.ship === ship),
    ({ first, length }) => {
      const naming = answers.filter(({ ship }) => ship === first);
      return allPlacements(rules, length).filter((placement) => {
        if (placement.cells.some((cell) => known[cell] === "miss")) return false;
        const inside = placement.cells.flatMap((cell) => byCell.get(cell) ?? []);
        const sinkings = inside.filter(({ result }) => result === "sunk");
        // A ship that is hit in every cell has sunk, and one that has sunk is hit in every cell.
        const addsUp =
          inside.length === length
            ? sinkings.length > 0
            : sinkings.every((answer) => lacking.includes(answer));
        // A ship takes no more hits once it has sunk. But a later "sunk" that names it may only mark more of its wreck.
        const isHitAfter = (sinking: Answer): boolean =>
          inside.some(
            (later) =>
              later.fresh &&
              answers.indexOf(later) > answers.indexOf(sinking) &&
              (later.result === "hit" || later.ship === undefined),
          );
        return (
          addsUp &&
          !sinkings.some((sinking) => sinking.fresh && isHitAfter(sinking)) &&
          inside.every(
            (answer) => (answer.ship ?? first) === first && (answer.length ?? length) === length,
          ) &&
          naming.every((answer) => inside.includes(answer)) &&
          keptApart.every((hit) => overlap(placement, hit) || !adjoin(placement, hit))
        );
      });
    },
  );
  return { rules, known, wrecks: [], hits, groups };
}

interface Option {
  readonly group: ShipGroup;
  readonly placement: Placement;
}

function optionsAt({ rules, groups }: Candidates, cell: Cell): Option[] {
  const index = cellIndex(rules, cell);
  return groups.flatMap((group) =>
    group.placements.filter(({ cells }) => cells.includes(index)).map((placement) => ({ group, placement })),
  );
}

/** The candidates for the other ships, if one of the group lies there. */
function without(candidates: Candidates, { group, placement }: Option): Candidates {
  const clash = clashUnder(candidates.rules);
  const groups = candidates.groups
    .map((other) => ({
      ...other,
      ships: other.ships - Number(other.first === group.first),
      placements: other.placements.filter((each) => !clash(each, placement)),
    }))
    .filter(({ ships }) => ships > 0);
  return { ...candidates, groups, hits: candidates.hits.filter((hit) => !placement.cells.includes(hit)) };
}

function unnamedSinkings(
  candidates: Candidates,
  standing: readonly Answer[],
  sunkAt: ReadonlyMap<Answer, number>,
): UnnamedSinkings {
  const { rules } = candidates;
  const afloat = range(rules.ships.length).filter((ship) => ![...sunkAt.values()].includes(ship));
  const isIn = ({ named, first, length }: ShipGroup, ship: number): boolean =>
    named
      ? ship === first
      : rules.ships[ship]?.length === length && !standing.some((answer) => answer.ship === ship);
  const counted = [...sunkAt.keys()].map(({ cell }) => cellIndex(rules, cell));
  const suspects = new Set<number>();
  let orMore = false;
  for (const { cell } of standing.filter((answer) => answer.result === "sunk" && !sunkAt.has(answer))) {
    const options = fittingAt(candidates, cell);
    const isNew = ({ placement }: Option): boolean => !placement.cells.some((at) => counted.includes(at));
    const ships = afloat.filter((ship) =>
      options.some((option) => isNew(option) && isIn(option.group, ship)),
    );
    if (ships.length === 0) continue;
    for (const ship of ships) suspects.add(ship);
    if (options.every(isNew)) counted.push(cellIndex(rules, cell));
    else orMore = true;
  }
  return { ships: afloat.filter((ship) => suspects.has(ship)), sunk: counted.length - sunkAt.size, orMore };
}

/** The options that leave room for the other ships. */
function fittingAt(candidates: Candidates, cell: Cell): Option[] {
  const offered = optionsAt(candidates, cell);
  return offered.length > 1 ? offered.filter((option) => mayFit(without(candidates, option))) : offered;
}

/** The position that the answers come to. A wreck is drawn once every fleet that fits has it in one place. */
export function answeredBoard(
  rules: Rules,
  answers: readonly Answer[],
): Result<AnsweredBoard, PositionFault> {
  const fit = fitAnswers(rules, answers);
  if (!fit.ok) return fit;
  const standing = standingAnswers(answers);
  const wrecks: (Ship | undefined)[] = rules.ships.map(() => undefined);
  const sunkAt = new Map<Answer, number>();
  const doubtful: Cell[] = [];
  const claimed = new Set<number>();
  let { candidates } = fit.value;
  for (const answer of standing.filter(({ result }) => result === "sunk")) {
    const options = fittingAt(candidates, answer.cell);
    const [option] = options;
    // No option is left for a cell of a wreck that has been drawn already.
    if (!option || fit.value.lacking.includes(answer.cell)) continue;
    const { first, length, named } = option.group;
    const isFree = (ship: number): boolean =>
      rules.ships[ship]?.length === length &&
      ![...sunkAt.values()].includes(ship) &&
      !standing.some((other) => other.ship === ship);
    const ship = named ? first : range(rules.ships.length).find(isFree);
    const mayRepeat = options.some(({ placement }) => placement.cells.some((cell) => claimed.has(cell)));
    if (options.length > 1) doubtful.push(answer.cell);
    if (
      ship === undefined ||
      options.some(({ group }) => group.first !== first) ||
      (options.length > 1 && mayRepeat)
    )
      continue;
    sunkAt.set(answer, ship);
    claimed.add(cellIndex(rules, answer.cell));
    if (options.length > 1) continue;
    wrecks[ship] = option.placement.ship;
    candidates = without(candidates, option);
  }
  const shots = standing.map((answer) => ({
    cell: answer.cell,
    hit: answer.result !== "miss",
    sunk: sunkAt.get(answer),
    struck: answer.ship,
  }));
  const view = { rules, shots, wrecks };
  const allSunk = shots.filter(({ hit }) => hit).length === hitsToWin(rules);
  return accept({
    candidates: { ...candidates, wrecks, known: knowledgeOf(view) },
    lacking: fit.value.lacking,
    view,
    doubtful,
    unnamed: unnamedSinkings(candidates, standing, sunkAt),
    allSunk,
  });
}

/** As many as there are digits to choose them by. */
const MOST_MENDS = 9;

/** People mis-tap. These are the changes to one earlier answer that would let a refused one fit, the nearest to it first. */
export function mendsFor(rules: Rules, answers: readonly Answer[], refused: Answer): Answer[] {
  const distance = ({ cell }: Answer): number =>
    Math.abs(cell.row - refused.cell.row) + Math.abs(cell.col - refused.cell.col);
  const mends: Answer[] = [];
  for (const earlier of standingAnswers(answers)
    .filter((answer) => distance(answer) > 0)
    .sort((a, b) => distance(a) - distance(b))) {
    // The same result with no ship mends a wrong name.
    const results = (["hit", "miss", "sunk"] as const).filter(
      (result) => result !== earlier.result || (earlier.ship ?? earlier.length) !== undefined,
    );
    const mend = results
      .map((result): Answer => ({ cell: earlier.cell, result, fresh: false }))
      .find((tried) => {
        const fit = fitAnswers(rules, [...answers, tried, refused]);
        return fit.ok && fit.value.lacking.length === 0;
      });
    if (mend && mends.push(mend) === MOST_MENDS) break;
  }
  return mends;
}
