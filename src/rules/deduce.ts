import type { Board } from "./board.ts";
import { type Candidates, candidatesOf } from "./candidates.ts";
import { type Placement, placementsThrough } from "./placements.ts";
import { mayFit } from "./position-fault.ts";
import type { Rules } from "./rules.ts";
import type { Ship } from "./ship.ts";
import type { View } from "./view.ts";

/**
 * Built up from the answers alone, so a ship afloat has no way in. A wreck that was not shown is in the view
 * only if every fleet that fits the answers has it in one place.
 */
export function viewOf(rules: Rules, { shots }: Pick<Board, "shots">): View {
  const wrecks: (Ship | undefined)[] = rules.ships.map(() => undefined);
  for (const { sunk, wreck } of shots) if (sunk !== undefined) wrecks[sunk] = wreck;
  const view = { rules, shots, wrecks };
  for (const { sunk } of shots) if (sunk !== undefined) wrecks[sunk] ??= wreckOf(view, sunk);
  return view;
}

function wreckOf(view: View, ship: number): Ship | undefined {
  const placementsIn = ({ groups }: Candidates): readonly Placement[] =>
    groups.find(({ first }) => first === ship)?.placements ?? [];
  const open = placementsIn(
    candidatesOf(view, (length, hits) => placementsThrough(view.rules, length, hits)),
  );
  if (open.length < 2) return open[0]?.ship;
  const all = candidatesOf(view);
  const fitting = open.filter((placement) =>
    mayFit({
      ...all,
      groups: all.groups.map((group) =>
        group.first === ship ? { ...group, placements: [placement] } : group,
      ),
    }),
  );
  return fitting.length === 1 ? fitting[0]?.ship : undefined;
}
