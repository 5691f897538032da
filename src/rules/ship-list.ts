import { itemAt } from "./list.ts";
import { accept, type Result, refuse } from "./result.ts";
import { MAX_SHIPS, MAX_SIDE, type ShipKind, STANDARD_RULES } from "./rules.ts";

const MAX_NAME_LENGTH = 24;

/** `m` is left out: it marks a miss. */
const SHIP_LETTERS = "abcdefghijklnopqrstuvwxyz";

const NAMES_BY_LENGTH: readonly (readonly string[])[] = [
  ["Patrol", "Gunboat", "Tug", "Launch", "Yawl", "Ketch"],
  ["Destroyer", "Corvette", "Escort", "Sloop"],
  ["Cruiser", "Submarine", "Frigate"],
  ["Battleship", "Ironclad"],
  ["Carrier", "Flagship"],
];
const LONG_SHIP_NAMES = ["Dreadnought", "Leviathan", "Titan"];

const LISTED_SHIP = /^(?:([^:]+):\s*)?(\d+)$/;

interface ListedShip {
  readonly name: string | undefined;
  readonly length: number;
}

/** Reads `5,4,3` or `Tug:2,Ferry:4`, and gives each ship a name and a letter of its own. */
export function parseShipList(text: string): Result<ShipKind[], string> {
  const parts = text.split(",").flatMap(shipsIn);
  if (parts.length > MAX_SHIPS) return refuse(`A fleet has at most ${MAX_SHIPS} ships, not ${parts.length}.`);
  const listed: ListedShip[] = [];
  for (const part of parts) {
    const entry = parseListedShip(part.trim());
    if (!entry.ok) return entry;
    listed.push(entry.value);
  }
  return accept(withLetters(withNames(listed)));
}

/** The shortest text that `parseShipList` reads back as these names and lengths. */
export function formatShipList(ships: readonly ShipKind[]): string {
  const defaults = withNames(ships.map(({ length }) => ({ name: undefined, length })));
  const unnamed = ships.every((ship, index) => ship.name === defaults[index]?.name);
  return ships.map((ship) => (unnamed ? ship.length : `${ship.name}:${ship.length}`)).join(",");
}

/** Whether ships that did not come from `parseShipList` keep to what it would give. */
export function isShipList(ships: readonly ShipKind[]): boolean {
  const sound = ({ name, length, letter }: ShipKind): boolean =>
    isShipName(name) && length >= 1 && length <= MAX_SIDE && SHIP_LETTERS.includes(letter);
  const letters = new Set(ships.map((ship) => ship.letter));
  return ships.length <= MAX_SHIPS && letters.size === ships.length && ships.every(sound);
}

/** Joiners and tags are part of Persian words, emoji and flags. They follow a letter or a picture. */
function isShipName(name: string): boolean {
  // The presets are read at start-up, which cannot afford Unicode's tables.
  if (/^[ -~]+$/.test(name)) return true;
  const bare = name.replace(/(?<=\S)(?:\u200c|\u200d|[\u{e0020}-\u{e007f}])/gu, "");
  return bare !== "" && !/[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029\ufffd]/u.test(bare);
}

/** PowerShell turns commas into spaces. A part that reads as one ship, such as `Type 45:4`, stays one. */
function shipsIn(part: string): string[] {
  if (LISTED_SHIP.test(part.trim())) return [part];
  const ships = part.match(/\s*(?:\d+|[^:]+:\s*\d+)(?:\s+|$)/gy) ?? [];
  return ships.length > 0 && ships.join("") === part ? ships : [part];
}

function parseListedShip(text: string): Result<ListedShip, string> {
  const match = LISTED_SHIP.exec(text);
  if (!match)
    return refuse("Write the fleet as lengths, such as 5,4,3, or with names, such as Tug:2,Ferry:4.");
  const name = match[1]?.trim();
  const length = Number(match[2]);
  if (length < 1 || length > MAX_SIDE) return refuse(`A ship is from 1 to ${MAX_SIDE} cells long.`);
  if (name !== undefined && !isShipName(name)) return refuse("A ship's name cannot hold control characters.");
  if (name !== undefined && [...name].length > MAX_NAME_LENGTH) {
    return refuse(`A ship's name has at most ${MAX_NAME_LENGTH} characters.`);
  }
  return accept({ name, length });
}

function withNames(listed: readonly ListedShip[]): Omit<ShipKind, "letter">[] {
  const chosen = new Set(listed.map((entry) => entry.name?.toLowerCase()));
  const given = new Set<string>();
  const isFree = (name: string): boolean => !given.has(name.toLowerCase()) && !chosen.has(name.toLowerCase());
  return listed.map((entry) => {
    const stock = NAMES_BY_LENGTH[entry.length - 1] ?? LONG_SHIP_NAMES;
    const stem = entry.name ?? stock.find(isFree) ?? itemAt(stock, 0);
    const available = entry.name === undefined ? isFree(stem) : !given.has(stem.toLowerCase());
    let name = stem;
    for (let number = 2; !available && !isFree(name); number++) name = `${stem} #${number}`;
    given.add(name.toLowerCase());
    return { name, length: entry.length };
  });
}

function withLetters(ships: readonly Omit<ShipKind, "letter">[]): ShipKind[] {
  const standard = ships.map((ship) => STANDARD_RULES.ships.find(({ name }) => name === ship.name)?.letter);
  const taken = new Set(standard);
  return ships.map((ship, index) => {
    const wishes = [...ship.name.normalize("NFD").toLowerCase(), ...SHIP_LETTERS];
    const letter = standard[index] ?? wishes.find((wish) => SHIP_LETTERS.includes(wish) && !taken.has(wish));
    if (letter === undefined) throw new RangeError("There are more ships than letters");
    taken.add(letter);
    return { ...ship, letter };
  });
}
