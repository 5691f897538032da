import { notationOf } from "../../core/notation.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import { hitsToWin, type Rules } from "../../core/rules.ts";
import { type Fleet, occupancyOf, placementFault, type Ship } from "../../core/ship.ts";
import { parseCellList, shipThrough } from "../../core/ship-notation.ts";
import type { FileLine } from "../../text/lines.ts";
import { counted } from "../../text/words.ts";
import { explainCellText, explainPlacement, explainShipText } from "../input-errors.ts";

/** One fleet a line: each ship's cells, in placing order. Blank lines and `#` or `//` comments are passed over. */
export function parseFleetFile(
  rules: Rules,
  lines: Iterable<FileLine>,
  maxFleets: number,
): Result<Fleet[], string> {
  const fleets: Fleet[] = [];
  for (const { number, text, overlong } of lines) {
    const content = text.replace(/(#|\/\/).*/, "").replace(/["|]/g, " ");
    if (overlong) return refuse(`line ${number}: The line is too long.`);
    if (!/[^\s,;]/.test(content)) continue;
    if (fleets.length === maxFleets) return refuse(`line ${number}: The limit is ${maxFleets} fleets.`);
    const fleet = parseFleet(rules, content);
    if (!fleet.ok) return refuse(`line ${number}: ${fleet.fault}`);
    fleets.push(fleet.value);
  }
  return fleets.length > 0 ? accept(fleets) : refuse("line 1: There are no fleets in it.");
}

function parseFleet(rules: Rules, text: string): Result<Fleet, string> {
  const notation = notationOf(rules, "numbers");
  const shape = `A fleet is ${counted(rules.ships.length, "cell list")} in placing order, ${counted(hitsToWin(rules), "cell")} in all`;
  const cells = parseCellList(notation, text);
  if (!cells.ok) {
    const { kind } = cells.fault;
    return refuse(
      kind === "off-board" || kind === "needs-separator" ? explainCellText(notation, { kind }) : `${shape}.`,
    );
  }
  if (cells.value.length !== hitsToWin(rules)) return refuse(`${shape}, and this has ${cells.value.length}.`);
  const fleet: Ship[] = [];
  for (const kind of rules.ships) {
    const ship = shipThrough(notation, kind.length, cells.value.splice(0, kind.length));
    if (!ship.ok) return refuse(`The ${kind.name}: ${explainShipText(notation, kind, ship.fault)}`);
    const fault = placementFault(occupancyOf(rules, fleet), ship.value);
    if (fault) return refuse(explainPlacement(rules, kind.name, fault));
    fleet.push(ship.value);
  }
  return accept(fleet);
}
