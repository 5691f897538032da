import { adviceAt } from "../../engine/coach/judgement.ts";
import { positionOf } from "../../engine/coach/position.ts";
import { chanceText, type HeatMap, heatMapOf } from "../../engine/odds/heat-map.ts";
import type { Odds } from "../../engine/odds/odds.ts";
import { cellName, type Labels } from "../../notation/notation.ts";
import { type Cell, cellIndex, sameCell } from "../../rules/cell.ts";
import { foundBoardView, type ShipState } from "../../rules/game-view.ts";
import { itemAt, present } from "../../rules/list.ts";
import type { PositionFault } from "../../rules/position-fault.ts";
import { unwrap } from "../../rules/result.ts";
import type { Rules } from "../../rules/rules.ts";
import { isOpen, isSunk, type View } from "../../rules/view.ts";
import { counted, listed } from "../../text/words.ts";
import { type Answer, type AnsweredBoard, answeredBoard } from "./answers.ts";

export interface AdvisedShot {
  readonly cell: Cell;
  /** Its chance of a hit as a percentage, unless the odds are too rough for one. */
  readonly chance: string | undefined;
}

/** `count` cells, the best first, or as many as are left. A fleet that is met elsewhere was most likely hidden by a person. */
export function adviceOn(
  rules: Rules,
  answers: readonly Answer[],
  count: number,
): { shots: AdvisedShot[]; heat: HeatMap; odds: Odds } {
  const { candidates, allSunk } = unwrap(answeredBoard(rules, answers));
  const position = positionOf(candidates, "person", "shown");
  const heat = heatMapOf(candidates, position.odds);
  const chosen: Cell[] = [];
  while (!allSunk && chosen.length < Math.min(count, candidates.known.filter(isOpen).length))
    chosen.push(adviceAt(position, chosen).best);
  return {
    shots: chosen.map((cell) => ({ cell, chance: chanceText(heat, cellIndex(rules, cell)) })),
    heat,
    odds: position.odds,
  };
}

export function fireAtText(labels: Labels, { cell, chance }: AdvisedShot): string {
  return `Fire at ${cellName(labels, cell)}${chance ? ` (${chance})` : ""}.`;
}

export function allSunkText({ shots }: View): string {
  return `All sunk in ${counted(shots.length, "shot")}.`;
}

/** Of ships that have sunk, though the board cannot show which or where. Nothing if there are none. */
export function unnamedText({ view, unnamed: { ships, sunk, orMore } }: AnsweredBoard): string | undefined {
  if (ships.length === 0) return undefined;
  const names = ships.map((ship) => itemAt(view.rules.ships, ship).name);
  const verb = sunk === 1 ? "has" : "have";
  if (sunk >= ships.length) return `${listed(names)} ${verb} sunk.`;
  if (sunk === 0) return `${listed(names, "or")} may have sunk.`;
  return `Of ${listed(names)}, ${orMore ? "at least " : ""}${sunk} ${verb} sunk.`;
}

/** The ships but for those that `unnamedText` speaks of. */
export function certainShips({ view, unnamed }: AnsweredBoard): ShipState[] {
  return foundBoardView(view).ships.filter((_, ship) => !unnamed.ships.includes(ship));
}

/** What an answer has led to, beyond its own mark. */
export function newsLines(
  labels: Labels,
  before: AnsweredBoard,
  { view, lacking, doubtful }: AnsweredBoard,
): string[] {
  const { rules } = view;
  const sunkOf = (seen: View, ship: number): number =>
    rules.ships.filter(({ length }, other) => length === rules.ships[ship]?.length && isSunk(seen, other))
      .length;
  const sunk = view.shots.findLast(
    ({ sunk: ship }) => ship !== undefined && sunkOf(view, ship) > sunkOf(before.view, ship),
  )?.sunk;
  const named = (cells: readonly Cell[]): string => listed(cells.map((cell) => cellName(labels, cell)));
  const newDoubts = doubtful.filter((cell) => !before.doubtful.some((other) => sameCell(cell, other)));
  return present([
    sunk !== undefined && `Sunk: ${shipChoiceText(rules, sunk)}.`,
    newDoubts.length > 0 && `The wreck at ${named(newDoubts)} could lie in more than one way.`,
    lacking.length > 0 && `The ship sunk at ${named(lacking)} must have more hits. Mark the others.`,
  ]);
}

export function positionFaultText(rules: Rules, labels: Labels, fault: PositionFault): string {
  if (fault.kind === "stray-hit")
    return `No fleet fits that: no ship can lie at ${cellName(labels, fault.cell)} as it is marked.`;
  if (fault.kind === "crowded")
    return "No fleet fits that: the ships cannot cover every hit and all find room.";
  return `No fleet fits that: the ${itemAt(rules.ships, fault.ship).name} could lie nowhere.`;
}

/** Where like ships are not told apart, only their length is given. */
export function shipChoiceText({ ships, announce }: Rules, ship: number): string {
  const { name, length } = itemAt(ships, ship);
  return announce === "hits" || ships.filter((other) => other.length === length).length === 1
    ? name
    : `a ship of ${length}`;
}

export function mendText(labels: Labels, answers: readonly Answer[], { cell, result }: Answer): string {
  const isRenamed = answers.findLast((answer) => sameCell(answer.cell, cell))?.result === result;
  return `${cellName(labels, cell)} was ${isRenamed ? "another ship" : result === "sunk" ? "a sinking" : `a ${result}`}`;
}
