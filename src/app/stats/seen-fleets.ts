import type { Size } from "../../core/cell.ts";
import { type Fleet, fleetKey } from "../../core/ship.ts";
import { byStart } from "../games/find-daily.ts";
import type { GameSummary } from "./game-summary.ts";

interface Meeting {
  readonly started: string;
  /** The game's number, or 0 for a challenge that the person made. */
  readonly number: number;
}

/** The one rule for records: a game sets none if its fleet was met elsewhere before its last sitting began. */
export class SeenFleets {
  /** The first two meetings of each fleet, of which one is enough to rule out any game. */
  private readonly first = new Map<string, Meeting[]>();

  meet(size: Size, fleet: Fleet, meeting: Meeting): void {
    const key = fleetKey(size, fleet);
    if (fleet.length > 0)
      this.first.set(key, [...(this.first.get(key) ?? []), meeting].sort(byStart).slice(0, 2));
  }

  wasSeen({ fleet, number, lastBegun }: Pick<GameSummary, "fleet" | "number" | "lastBegun">): boolean {
    const other = this.first.get(fleet)?.find((meeting) => meeting.number !== number);
    return other !== undefined && byStart(other, { started: lastBegun, number }) < 0;
  }
}
