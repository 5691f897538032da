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
} as const satisfies Record<string, Rules>;

export type Preset = keyof typeof PRESET_TABLE;
export const PRESETS = Object.keys(PRESET_TABLE) as readonly Preset[];

export function presetOf(rules: Rules): Preset | undefined {
  return PRESETS.find((preset) => equivalentRules(PRESET_TABLE[preset], rules));
}
