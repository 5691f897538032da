import type { Game, Player } from "./game.ts";

export interface ShotStats {
  readonly hits: number;
  readonly misses: number;
  readonly shots: number;
  readonly won: boolean;
}

export function statsOf(game: Pick<Game, "volleys" | "outcome">, player: Player): ShotStats {
  const shots = game.volleys.flatMap((volley) => (volley.player === player ? volley.shots : []));
  const hits = shots.filter((shot) => shot.hit).length;
  return { hits, misses: shots.length - hits, shots: shots.length, won: game.outcome?.winner === player };
}

export function hitsToMisses({ hits, misses }: ShotStats): string {
  return formatRatio(hits, misses);
}

export function hitRate({ hits, shots }: ShotStats): string {
  return formatRatio(hits, shots);
}

function formatRatio(part: number, whole: number): string {
  return whole === 0 ? "n/a" : `${(Math.round((part * 1000) / whole) / 10).toFixed(1)}%`;
}
