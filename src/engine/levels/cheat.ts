import { type Cell, sameCell } from "../../rules/cell.ts";
import { itemAt } from "../../rules/list.ts";
import { pick, type Random, stream } from "../../rules/random.ts";
import { type Fleet, shipCells } from "../../rules/ship.ts";
import type { Shooter } from "../shooter.ts";

/** At this setting every shot peeks. */
export const MAX_CHEAT = 10;

/** It follows from the seed alone, so anyone can work out afterwards which shots peeked. */
export function peeksAt(seed: string, cheat: number, shotNumber: number): boolean {
  return stream(seed, `peek:${shotNumber}`)() < cheat / MAX_CHEAT;
}

/**
 * The only shooter that is handed the other fleet. `peeks` says which shots of the volley look at it.
 * They draw on `peekRandom`, so that the honest choices stay what they would have been.
 */
export function cheatingShooter(
  honest: Shooter,
  fleet: Fleet,
  peeks: readonly boolean[],
  peekRandom: Random,
): Shooter {
  return (view, count, random) => {
    const honestCells = honest(view, count, random);
    const volley: Cell[] = [];
    const isFresh = (cell: Cell): boolean =>
      !volley.some((other) => sameCell(other, cell)) && !view.shots.some((shot) => sameCell(shot.cell, cell));
    while (volley.length < count) {
      const seen = peeks[volley.length] ? fleet.flatMap(shipCells).filter(isFresh) : [];
      volley.push(seen.length > 0 ? pick(peekRandom, seen) : itemAt(honestCells.filter(isFresh), 0));
    }
    return volley;
  };
}
