interface TurnRuleEntry {
  /** One sentence, for the rules and the menu. */
  readonly description: string;
  /** How many shots are chosen together, by a player with this many ships of their own afloat. */
  volleySize(shipsAfloat: number): number;
  /** Whether the same player goes on after a volley with these results. */
  firesAgain(shots: readonly { readonly hit: boolean }[]): boolean;
}

/**
 * The flags, the menu, the log, the game and the arena all take their turn rules from here.
 * A challenge code names a rule by its place, so a new one goes last.
 */
export const TURN_RULE_TABLE = {
  single: {
    description: "Take turns to fire one shot.",
    volleySize: () => 1,
    firesAgain: () => false,
  },
  salvo: {
    description: "Each turn, fire one shot for each of your ships afloat.",
    volleySize: (shipsAfloat) => shipsAfloat,
    firesAgain: () => false,
  },
  streak: {
    description: "Take turns to fire; a hit earns another shot.",
    volleySize: () => 1,
    firesAgain: (shots) => shots.every((shot) => shot.hit),
  },
} as const satisfies Record<string, TurnRuleEntry>;

export type TurnRule = keyof typeof TURN_RULE_TABLE;
export const TURN_RULES = Object.keys(TURN_RULE_TABLE) as readonly TurnRule[];
