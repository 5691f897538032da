import { expectedOdds } from "../../ai/coach/expectation.ts";
import { adviceFor } from "../../ai/coach/grade.ts";
import type { Odds } from "../../ai/odds/odds.ts";
import type { AnsweredView } from "../../core/answers.ts";
import { type Cell, cellIndex } from "../../core/cell.ts";
import { itemAt } from "../../core/list.ts";
import { type Coords, formatCell } from "../../core/notation.ts";
import type { PositionFault } from "../../core/position-fault.ts";
import type { Rules } from "../../core/rules.ts";
import { isSunk, openCells, type View } from "../../core/view.ts";
import { counted, listed } from "../../text/words.ts";
import { percent } from "../common/messages.ts";
import { type CellChance, type HeatMap, heatMapOf } from "../review/heat-map.ts";

export interface AdvisorAdvice {
  /** One cell, or a salvo's, best first. */
  readonly cells: readonly CellChance[];
  readonly heat: HeatMap;
  readonly odds: Odds;
}

/** A fleet that is met elsewhere was most likely hidden by a person. `count` is cut to the cells that are left. */
export function adviceOn(view: View, count: number): AdvisorAdvice {
  const odds = expectedOdds(view, "person");
  const chosen: Cell[] = [];
  while (chosen.length < Math.min(count, openCells(view).length))
    chosen.push(adviceFor(view, chosen, "person").best);
  const cells = chosen.map((cell) => ({ cell, chance: itemAt(odds.chances, cellIndex(view.rules, cell)) }));
  return { cells, heat: heatMapOf(view, odds), odds };
}

export function fireAtText(coords: Coords, { cell, chance }: CellChance): string {
  return `Fire at ${formatCell(coords, cell)} (${percent(chance)}).`;
}

export function allSunkText({ shots }: View): string {
  return `All sunk in ${counted(shots.length, "shot")}.`;
}

/** What an answer has led to, beyond its own mark. */
export function newsLines(before: AnsweredView, { view, incomplete }: AnsweredView): string[] {
  const { rules } = view;
  const sunkOf = (seen: View, length: number): number =>
    rules.ships.filter((ship, index) => ship.length === length && isSunk(seen, index)).length;
  const sunk = view.shots.findLast(
    ({ sunk: ship }) => ship !== undefined && !isSunk(before.view, ship),
  )?.sunk;
  const kind = rules.ships[sunk ?? -1];
  const news = sunk !== undefined && kind && sunkOf(view, kind.length) > sunkOf(before.view, kind.length);
  const doubt = news && !view.wrecks[sunk] ? " Its cells are not yet certain." : "";
  const names = incomplete.map((ship) => itemAt(rules.ships, ship).name);
  return [
    ...(news ? [`Sunk: ${shipChoiceText(rules, sunk)}.${doubt}`] : []),
    ...(names.length > 0
      ? [`The ${listed(names)} cannot have sunk on those hits alone. Mark the others.`]
      : []),
  ];
}

export function positionFaultText(rules: Rules, coords: Coords, fault: PositionFault): string {
  switch (fault.kind) {
    case "no-room":
      return `No fleet fits that: the ${itemAt(rules.ships, fault.ship).name} could lie nowhere.`;
    case "stray-hit":
      return `No fleet fits that: no ship could cover the hit at ${formatCell(coords, fault.cell)} and stay afloat.`;
    case "false-wreck":
      return `No fleet fits that: the ${itemAt(rules.ships, fault.ship).name} has sunk already.`;
    case "crowded":
      return "No fleet fits that: the ships cannot cover every hit and all find room.";
  }
}

/** Where like ships are not told apart, only their length is given. */
export function shipChoiceText({ ships, announce }: Rules, ship: number): string {
  const { name, length } = itemAt(ships, ship);
  const alike = ships.filter((other) => other.length === length);
  return announce === "hits" || alike.length === 1 ? name : `a ship of ${length}`;
}
