import { cellAt, cellCount, cellIndex, type Size } from "../rules/cell.ts";
import { range } from "../rules/list.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import { ANNOUNCEMENTS, isBoardSize, type Rules, STANDARD_RULES, sameRules } from "../rules/rules.ts";
import { type Fleet, occupancyOf, placementFault, type Ship } from "../rules/ship.ts";
import { parseShipList } from "../rules/ship-list.ts";
import { TURN_RULES } from "../rules/turn-rules.ts";

// A fleet and its rules as a short code. Codes are passed between releases, so none of this may change:
// another way of writing them needs another first character.

export interface Challenge {
  readonly rules: Rules;
  readonly fleet: Fleet;
}

export const MAX_CODE_LENGTH = 200;

/** Crockford's base 32, which leaves out I, L, O and U. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BASE = ALPHABET.length;
/** The first character gives the version, and whether the rules follow. */
const VERSION_1 = { standard: ALPHABET.indexOf("B"), house: ALPHABET.indexOf("C") };
/** A whole code, read as a number, is a multiple of this prime. One wrong digit, or two swapped, never is. */
const PRIME = 32749;
const CHECK_DIGITS = 3;
/** Rows, columns, turn rule, touching with what is announced, and the number of ships. */
const RULE_DIGITS = 5;

const SLIP = "That code has a slip in it. Check each character against the one you were sent.";

export function formatChallenge({ rules, fleet }: Challenge): string {
  const standard = sameRules(rules, STANDARD_RULES);
  const lengths = rules.ships.map(({ length }) => length);
  const ruleDigits = standard
    ? []
    : [
        rules.rows,
        rules.cols,
        TURN_RULES.indexOf(rules.turns),
        Number(rules.touching) + 2 * ANNOUNCEMENTS.indexOf(rules.announce),
        lengths.length,
        ...lengths,
      ];
  const number = fleet.reduce(
    (all, ship) =>
      all * spotsOn(rules) +
      BigInt(2 * cellIndex(rules, ship) + Number(ship.direction === "V" && ship.length > 1)),
    0n,
  );
  const body = [
    standard ? VERSION_1.standard : VERSION_1.house,
    ...scrambled([...ruleDigits, ...digitsOf(number, fleetDigits(rules))]),
  ];
  return formatCode(body);
}

/** Digits in base 32, written with their check digits in groups of four. */
export function formatCode(body: readonly number[]): string {
  const check = (PRIME - remainder([...body, ...range(CHECK_DIGITS).map(() => 0)])) % PRIME;
  const text = [...body, ...digitsOf(BigInt(check), CHECK_DIGITS)].map((digit) => ALPHABET[digit]).join("");
  return text.replace(/.{4}(?=.)/g, "$&-");
}

/** The digits of a code that is in capitals and has no separators. Nothing if it has a slip. */
export function parseCode(text: string): number[] | undefined {
  const digits = [...text.replace(/O/g, "0").replace(/[IL]/g, "1")].map((char) => ALPHABET.indexOf(char));
  const sound = digits.length > CHECK_DIGITS && !digits.includes(-1) && remainder(digits) === 0;
  return sound ? digits.slice(0, -CHECK_DIGITS) : undefined;
}

export function parseChallenge(typed: string): Result<Challenge, string> {
  const text = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/^.*BATTLESHIP\s+SOLO\s/s, "")
    .replace(/[\s\p{Pd}\u2212\u200b"'`]/gu, "");
  if (text.length > MAX_CODE_LENGTH)
    return refuse(`That code is too long: the limit is ${MAX_CODE_LENGTH} characters.`);
  const digits = parseCode(text);
  if (!digits) return refuse(SLIP);
  if (digits[0] !== VERSION_1.standard && digits[0] !== VERSION_1.house)
    return refuse("That code comes from a newer version. Upgrade Battleship to play it.");
  const rest = unscrambled(digits.slice(1));
  const rules = digits[0] === VERSION_1.standard ? STANDARD_RULES : takeRules(rest);
  if (!rules) return refuse("That code holds rules past the game's limits.");
  const fleet = rest.length === fleetDigits(rules) ? fleetIn(rules, rest) : undefined;
  return fleet ? accept({ rules, fleet }) : refuse("That code holds a fleet that breaks its rules.");
}

/** Takes the rules off the front of the digits. */
function takeRules(digits: number[]): Rules | undefined {
  const [rows = 0, cols = 0, turn = -1, touching = 0, count = 0] = digits.splice(0, RULE_DIGITS);
  const ships = parseShipList(digits.splice(0, count).join());
  const turns = TURN_RULES[turn];
  const announce = ANNOUNCEMENTS[Math.floor(touching / 2)];
  if (!isBoardSize({ rows, cols }) || !turns || !announce || !ships.ok) return undefined;
  return { rows, cols, turns, touching: touching % 2 === 1, announce, ships: ships.value };
}

function fleetIn(rules: Rules, digits: readonly number[]): Fleet | undefined {
  let number = digits.reduce((all, digit) => all * BigInt(BASE) + BigInt(digit), 0n);
  const fleet: Ship[] = [];
  for (const { length } of rules.ships.toReversed()) {
    const spot = Number(number % spotsOn(rules));
    number /= spotsOn(rules);
    const ship: Ship = {
      ...cellAt(rules, Math.floor(spot / 2)),
      length,
      direction: spot % 2 && length > 1 ? "V" : "H",
    };
    if (placementFault(occupancyOf(rules, fleet), ship)) return undefined;
    fleet.unshift(ship);
  }
  return number === 0n ? fleet : undefined;
}

/** A ship is its top left cell and its direction. */
function spotsOn(size: Size): bigint {
  return BigInt(2 * cellCount(size));
}

function fleetDigits(rules: Rules): number {
  return (spotsOn(rules) ** BigInt(rules.ships.length) - 1n).toString(BASE).length;
}

function digitsOf(number: bigint, length: number): number[] {
  return [...number.toString(BASE).padStart(length, "0")].map((digit) => Number.parseInt(digit, BASE));
}

/** It starts from 1, so that zeroes in front are noticed too. */
function remainder(digits: readonly number[]): number {
  return digits.reduce((rest, digit) => (rest * BASE + digit) % PRIME, 1);
}

/** What the digit before adds to a digit. Chained both ways, it makes like fleets give unlike codes. */
function carry(previous: number, index: number): number {
  return ((previous + 3) * (previous + 10) * 7 + 11 * index) % 37;
}

function scrambled(digits: readonly number[]): number[] {
  const chain = (plain: readonly number[]): number[] => {
    const chained: number[] = [];
    for (const [index, digit] of plain.entries())
      chained.push((digit + carry(chained.at(-1) ?? 0, index)) % BASE);
    return chained;
  };
  return chain(chain(digits).reverse());
}

function unscrambled(digits: readonly number[]): number[] {
  const unchain = (chained: readonly number[]): number[] =>
    chained.map((digit, index) => (digit + 2 * BASE - carry(chained[index - 1] ?? 0, index)) % BASE);
  return unchain(unchain(digits).reverse());
}
