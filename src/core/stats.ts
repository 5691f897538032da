import { type Game, type Player, shotsBy } from "./game.ts";

export interface ShotStats {
  readonly hits: number;
  readonly misses: number;
  readonly shots: number;
  readonly won: boolean;
}

export function statsOf(game: Game, player: Player): ShotStats {
  const shots = shotsBy(game, player);
  const hits = shots.filter((shot) => shot.hit).length;
  return { hits, misses: shots.length - hits, shots: shots.length, won: game.outcome?.winner === player };
}

export function hitsToMisses({ hits, misses }: ShotStats): string {
  return formatRatio(hits, misses);
}

export function hitRate({ hits, shots }: ShotStats): string {
  return formatRatio(hits, shots);
}

export function formatStats(game: Game, player: Player): string {
  const stats = statsOf(game, player);
  const counts = `hits ${stats.hits}, misses ${stats.misses}, shots ${stats.shots}`;
  return `${player} ${stats.won ? "won" : "lost"}: ${counts}, hits to misses ${hitsToMisses(stats)}, hit rate ${hitRate(stats)}`;
}

function formatRatio(part: number, whole: number): string {
  return whole === 0 ? "n/a" : `${(Math.round((part * 1000) / whole) / 10).toFixed(1)}%`;
}
