import type { Role } from "../rules/game.ts";
import { MARKS } from "../rules/game-view.ts";
import { type Preset, presetOf } from "../rules/presets.ts";
import {
  type Announce,
  equivalentRules,
  formatSize,
  type Rules,
  type ShipKind,
  STANDARD_RULES,
} from "../rules/rules.ts";
import { TURN_RULE_TABLE } from "../rules/turn-rules.ts";
import { counted } from "../text/words.ts";

// The rules in words.

export const ANNOUNCE_TEXT: Readonly<Record<Announce, string>> = {
  wrecks: "A sunk ship is named and shown.",
  sinkings: "A sunk ship is named, but not shown.",
  hits: "The ship is named on every hit.",
};

export function rulesText(rules: Rules, opponent: Role = "level"): string[] {
  const contact = rules.touching ? "may touch but not overlap" : "may not touch, even at corners";
  const salvo = TURN_RULE_TABLE[rules.turns].volleySize(rules.ships.length);
  const told = rules.announce === "wrecks" ? [] : [ANNOUNCE_TEXT[rules.announce]];
  if (opponent === "nobody") {
    return [
      `Find ${counted(rules.ships.length, "ship")} on a board of ${formatSize(rules)}.`,
      `Ships lie across or down, and ${contact}.`,
      ...(salvo > 1 ? [`Fire ${salvo} shots at a time.`] : []),
      ...told,
      "Nobody fires back: sink them in as few shots as you can.",
    ];
  }
  return [
    `You ${opponent === "level" ? "and the computer" : "two"} each hide ${counted(rules.ships.length, "ship")} on a board of ${formatSize(rules)}.`,
    `Ships lie across or down, and ${contact}.`,
    TURN_RULE_TABLE[rules.turns].description,
    ...told,
    "The first to sink the other's whole fleet wins.",
  ];
}

export function marksText(rules: Rules): string {
  const clear = rules.touching ? "" : `, ${MARKS.clear} proven empty`;
  return `${MARKS.unknown} water or unknown, ${MARKS.miss} miss, ${MARKS.hit} hit${clear}, a letter is a ship${rules.announce === "hits" ? ", and a capital a hit on it" : ""}`;
}

/** How the rules differ from the standard ones, or nothing. */
export function houseRulesLabel(rules: Rules): string {
  const preset = presetOf(rules);
  if (preset) return preset === "classic" ? "" : preset;
  const sameFleet = equivalentRules({ ...STANDARD_RULES, ships: rules.ships }, STANDARD_RULES);
  const differences = [
    formatSize(rules) !== formatSize(STANDARD_RULES) && formatSize(rules),
    !sameFleet && counted(rules.ships.length, "ship"),
    rules.turns !== STANDARD_RULES.turns && rules.turns,
    !rules.touching && "no-touch",
    rules.announce !== STANDARD_RULES.announce && `${rules.announce} named`,
  ];
  return differences.filter(Boolean).join(", ");
}

export function fleetList(ships: readonly ShipKind[]): string {
  return ships.map(({ name, length, letter }) => `${name} ${length} (${letter})`).join(", ");
}

/** What sets each preset apart, for the menus. */
export const PRESET_TEXT: Readonly<Record<Preset, string>> = {
  classic: "10x10, five ships, one shot a turn",
  salvo: "A shot for each ship that you have afloat: the tensest game",
  quick: "7x7, three ships",
  "board-game": "Every hit is named; Destroyer 3, Submarine 3, Patrol Boat 2",
  russian: "The phone game's 10x10: ten ships that never touch",
  "sea-battle-8": "The phone game's 8x8: seven ships that never touch",
  "sea-battle-9": "The phone game's 9x9: eight ships that never touch",
  german: "10x10, ten long ships that never touch",
};
