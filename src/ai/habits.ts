import { sum } from "../core/list.ts";
import type { Rules } from "../core/rules.ts";
import type { Fleet } from "../core/ship.ts";
import { Belief } from "./belief.ts";
import { type Berth, berthOf, berthsAmong } from "./berths.ts";
import type { PastGame } from "./shooter.ts";
import { type Scene, TRAITS, type Trait } from "./traits.ts";

export interface Habit {
  readonly trait: Trait;
  readonly belief: Belief;
}

/** What past games show of where the person hides. */
export interface Habits {
  readonly habits: readonly Habit[];
  readonly gamesAgo: Scene["gamesAgo"];
}

let latest: { readonly key: string; readonly habits: Habits } | undefined;

/** Every move of a game asks about the same past, so the latest answer is kept. */
export function learnHabits(rules: Rules, history: readonly PastGame[]): Habits {
  const fleets = history.map(({ fleet }) => fleet);
  const key = JSON.stringify([rules, fleets]);
  if (latest?.key !== key) latest = { key, habits: studyFleets(rules, fleets) };
  return latest.habits;
}

function studyFleets(rules: Rules, fleets: readonly Fleet[]): Habits {
  const habits = TRAITS.map((trait) => ({ trait, belief: new Belief(trait.kinds.length) }));
  const gamesAgo = new Map<Berth, number>();
  for (const ships of fleets) {
    const fleet = ships.map((ship) => berthOf(rules, ship));
    fleet.forEach((berth, index) => {
      // Only earlier ships count as neighbours, or two that touch would be evidence twice.
      const scene = { size: rules, neighbours: fleet.slice(0, index), gamesAgo };
      studyShip(habits, berth, berthsAmong(rules, fleet, index), scene);
    });
    for (const { belief } of habits) belief.endGame();
    for (const [berth, games] of gamesAgo) gamesAgo.set(berth, games + 1);
    for (const berth of fleet) gamesAgo.set(berth, 1);
  }
  return { habits, gamesAgo };
}

/**
 * Weighs the berth chosen against those on offer. The offer leaves out what the other ships block,
 * so a crowded board that pushes every fleet to the edge is not taken for a habit.
 */
function studyShip(habits: readonly Habit[], chosen: Berth, offered: readonly Berth[], scene: Scene): void {
  const weights = new Float64Array(offered.length).fill(1);
  const kinds = new Uint8Array(offered.length);
  for (const { trait, belief } of habits) {
    const byKind = trait.kinds.map(() => 0);
    for (let index = 0; index < offered.length; index++) {
      const kind = trait.kindOf(offered[index] as Berth, scene);
      kinds[index] = kind;
      (byKind[kind] as number) += weights[index] as number;
    }
    const leanings = belief.leanings();
    for (let index = 0; leanings && index < offered.length; index++) {
      (weights[index] as number) *= leanings[kinds[index] as number] as number;
    }
    const total = sum(byKind);
    const shares = byKind.map((weight) => weight / total);
    belief.observe(trait.kindOf(chosen, scene), shares);
  }
}
