import { explainCellText, explainShipText } from "../notation/input-errors.ts";
import { formatCell, type Notation, notationOf } from "../notation/notation.ts";
import { parseCells } from "../notation/typed-cells.ts";
import { parseShip, type ShipFault, shipThrough } from "../notation/typed-ship.ts";
import { spotFault } from "../play/placing.ts";
import type { Cell } from "../rules/cell.ts";
import { itemAt, range } from "../rules/list.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import { hitsToWin, type Rules } from "../rules/rules.ts";
import type { Fleet, Ship } from "../rules/ship.ts";
import type { FileLine } from "../text/lines.ts";
import { counted } from "../text/words.ts";

/** One fleet a line: its ships in placing order, as they can be typed in a game. Blank lines and `#` or `//` comments are passed over. */
export async function parseFleetFile(
  rules: Rules,
  lines: AsyncIterable<FileLine> | Iterable<FileLine>,
  maxFleets: number,
): Promise<Result<Fleet[], string>> {
  const fleets: Fleet[] = [];
  for await (const { number, text, overlong } of lines) {
    const content = text
      .replace(/(#|\/\/).*/, "")
      .replaceAll('"', " ")
      .replaceAll("|", ";");
    if (overlong) return refuse(`line ${number}: The line is too long: the limit is 64 KiB.`);
    if (!/[^\s,;]/.test(content)) continue;
    if (fleets.length === maxFleets) return refuse(`line ${number}: The limit is ${maxFleets} fleets.`);
    const fleet = parseFleet(rules, content);
    if (!fleet.ok) return refuse(`line ${number}: ${fleet.fault}`);
    fleets.push(fleet.value);
  }
  return fleets.length > 0 ? accept(fleets) : refuse("line 1: There are no fleets in it.");
}

/** What may part one ship from the next. The first that gives as many pieces as there are ships is taken. */
const SHIP_BREAKS = [/[;\t]/, /,\s/, /,/, /(?<=\d[\s,]*[a-z]+)(?![a-z])(?<!to)(?!\d)/i, /\s+/];

function parseFleet(rules: Rules, text: string): Result<Fleet, string> {
  const notation = notationOf(rules, /(?<![\da-z])[a-z]\d/i.test(text) ? "letters" : "numbers");
  // Without semicolons the breaks between ships are a guess, which may be what went wrong.
  const misread = (cause: string): Result<never, string> =>
    refuse(text.includes(";") ? cause : `${cause} If ships have run together, put semicolons between them.`);
  const ships = shipsIn(rules, notation, text);
  if (!ships.ok) return misread(ships.fault);
  const fleet: Ship[] = [];
  for (const [index, ship] of ships.value.entries()) {
    const kind = itemAt(rules.ships, index);
    if (!ship.ok) return misread(`The ${kind.name}: ${explainShipText(notation, kind, ship.fault)}`);
    const fault = spotFault(rules, fleet, ship.value);
    if (fault) return refuse(fault);
    fleet.push(ship.value);
  }
  return accept(fleet);
}

function shipsIn(rules: Rules, notation: Notation, text: string): Result<Result<Ship, ShipFault>[], string> {
  const typed = parseCells(notation, text);
  const cells = typed.ok && !typed.value.isRange ? typed.value.cells : [];
  // Every cell of every ship needs no breaks between the ships.
  if (cells.length === hitsToWin(rules))
    return accept(rules.ships.map(({ length }) => shipThrough(notation, length, cells.splice(0, length))));
  const pieces =
    SHIP_BREAKS.map((shipBreak) => text.split(shipBreak).filter((piece) => /\d/.test(piece))).find(
      ({ length }) => length === rules.ships.length,
    ) ?? endsIn(notation, typed.ok ? typed.value.cells : []);
  if (pieces.length === rules.ships.length)
    return accept(rules.ships.map(({ length }, index) => parseShip(notation, length, itemAt(pieces, index))));
  if (!typed.ok && typed.fault.kind !== "not-a-cell") return refuse(explainCellText(notation, typed.fault));
  const shape = `A fleet is ${counted(rules.ships.length, "ship")} in placing order, ${counted(hitsToWin(rules), "cell")} in all`;
  return refuse(cells.length > 0 ? `${shape}, and this has ${cells.length}.` : `${shape}.`);
}

/** The cells two by two, as the ends of ships. */
function endsIn({ coords }: Notation, cells: readonly Cell[]): string[] {
  const names = cells.length % 2 === 0 ? cells.map((cell) => formatCell(coords, cell)) : [];
  return range(names.length / 2).map((ship) => names.slice(2 * ship, 2 * ship + 2).join(" "));
}
