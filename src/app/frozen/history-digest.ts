import type { PastGame } from "../../ai/frozen/shooter.ts";
import { stream } from "../../core/frozen/random.ts";
import { shipCells } from "../../core/ship.ts";

/** The generator's own seed hash serves as the digest: it has to notice an edit, not to withstand an attack. */
export function digestOf(history: readonly PastGame[]): string {
  const games = history.map(({ fleet, shots, target }) => [
    [...fleet, ...target].map((ship) =>
      shipCells(ship)
        .map(({ row, col }) => `${row},${col}`)
        .join(" "),
    ),
    shots.map(({ row, col }) => [row, col]),
  ]);
  const hash = stream(JSON.stringify(games), "digest")() * 2 ** 32;
  return Math.floor(hash).toString(16).padStart(8, "0");
}
