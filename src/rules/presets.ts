import { unwrap } from "./result.ts";
import { equivalentRules, type Rules, STANDARD_RULES } from "./rules.ts";
import { parseShipList } from "./ship-list.ts";

const withFleet = (lengths: string): Rules => ({ ...STANDARD_RULES, ships: unwrap(parseShipList(lengths)) });

/** Sets of rules that go by a name. */
export const PRESET_TABLE = {
  classic: STANDARD_RULES,
  quick: { ...withFleet("4,3,2"), rows: 7, cols: 7 },
  salvo: { ...STANDARD_RULES, turns: "salvo" },
  russian: { ...withFleet("4,3,3,2,2,2,1,1,1,1"), touching: false, turns: "streak" },
  "board-game": {
    ...withFleet("Carrier:5,Battleship:4,Destroyer:3,Submarine:3,Patrol Boat:2"),
    announce: "hits",
  },
  "sea-battle-8": { ...withFleet("4,3,3,3,2,2,2"), rows: 8, cols: 8, touching: false, turns: "streak" },
  "sea-battle-9": { ...withFleet("4,4,4,3,3,3,3,3"), rows: 9, cols: 9, touching: false, turns: "streak" },
  german: { ...withFleet("5,4,4,3,3,3,2,2,2,2"), touching: false },
} as const satisfies Record<string, Rules>;

export type Preset = keyof typeof PRESET_TABLE;
export const PRESETS = Object.keys(PRESET_TABLE) as readonly Preset[];

export function presetOf(rules: Rules): Preset | undefined {
  return PRESETS.find((preset) => equivalentRules(PRESET_TABLE[preset], rules));
}
