import type { Answer } from "../../core/answers.ts";
import type { Cell } from "../../core/cell.ts";
import { itemAt, range } from "../../core/list.ts";
import type { Notation } from "../../core/notation.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import type { Rules, ShipKind } from "../../core/rules.ts";
import { parseCell } from "../../core/typed-cells.ts";
import { quoted } from "../../text/printable.ts";
import { exampleCell, explainCellText } from "../common/input-errors.ts";
import { fleetList } from "../common/messages.ts";
import type { Said } from "./advised-game.ts";

const RESULTS: Readonly<Record<string, Answer["result"]>> = {
  miss: "miss",
  hit: "hit",
  sunk: "sunk",
  sank: "sunk",
  unknown: "unknown",
};
const ANSWER = /^(.*?)[\s,:]*(?<![a-z])(miss|hit|sunk|sank|unknown)(?![a-z])[\s,:!.]*(.*?)[!.]?$/;

/** Reads `hit`, `4 4 miss` or `sunk Cruiser`. With no cell, it is about the `advised` one. */
export function parseAnswerText(
  rules: Rules,
  notation: Notation,
  text: string,
  advised: Cell | undefined,
): Result<Said, string> {
  const line = text
    .normalize("NFKC")
    .toLowerCase()
    .trim()
    .replace(/^(.*?)\bhit[\s,]+(?:and\s+)?(?=sunk)/, "$1");
  const [, cellText, word = "", name] = ANSWER.exec(line) ?? [];
  const result = RESULTS[word];
  if (!result)
    return refuse(
      `Answer miss, hit or sunk. If you fired elsewhere, put the cell first, as in: ${exampleCell(notation)} miss`,
    );
  const cell = cellText || !advised ? parseCell(notation, cellText ?? "") : accept(advised);
  if (!cell.ok) return refuse(explainCellText(notation, cell.fault));
  const ships = name && result !== "miss" ? parseShipName(rules, name) : accept(undefined);
  return ships.ok ? accept({ cell: cell.value, result, ships: ships.value, fresh: !cellText }) : ships;
}

/** The ships that a name, a letter or a length can mean. */
export function parseShipName({ ships }: Rules, text: string): Result<number[], string> {
  const typed = text.normalize("NFKC").toLowerCase().trim();
  const word = typed.replace(/^(?:the|my|your)\s+/, "");
  const nameOf = ({ name }: ShipKind): string => name.normalize("NFKC").toLowerCase();
  const ways = [
    (ship: ShipKind): boolean => nameOf(ship) === typed || nameOf(ship) === word,
    (ship: ShipKind): boolean => ship.letter === word || String(ship.length) === word,
    (ship: ShipKind): boolean => word.length > 1 && nameOf(ship).startsWith(word),
  ];
  const found = ways
    .map((means) => range(ships.length).filter((index) => means(itemAt(ships, index))))
    .find(({ length }) => length > 0);
  return found ? accept(found) : refuse(`There is no ship ${quoted(text)}. The fleet: ${fleetList(ships)}.`);
}
