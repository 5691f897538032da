import { exampleCell, readCell } from "../../notation/input-errors.ts";
import type { Notation } from "../../notation/notation.ts";
import { fleetList } from "../../notation/rules-text.ts";
import type { Cell } from "../../rules/cell.ts";
import { itemAt, range } from "../../rules/list.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import type { Rules, ShipKind } from "../../rules/rules.ts";
import { quoted } from "../../text/printable.ts";
import type { Answer } from "./answers.ts";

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
): Result<{ answer: Answer; ships: number[] | undefined }, string> {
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
  const cell = cellText || !advised ? readCell(notation, cellText ?? "") : accept(advised);
  if (!cell.ok) return cell;
  const ships = name && result !== "miss" ? parseShipName(rules, name) : accept(undefined);
  return ships.ok
    ? accept({ answer: { cell: cell.value, result, fresh: !cellText }, ships: ships.value })
    : ships;
}

/** The ships that a name, a letter or a length can mean. */
export function parseShipName({ ships }: Rules, text: string): Result<number[], string> {
  const typed = text.normalize("NFKC").toLowerCase().trim();
  const word = typed.replace(/^(?:the|my|your|a ship of)\s+/, "");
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
