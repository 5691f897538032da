import { LEVEL_TABLE } from "../engine/levels/levels.ts";
import type { TaskRunner } from "../engine/task-runner.ts";
import { range } from "../rules/list.ts";
import { type ArenaBatch, type ArenaResult, type BatchResult, playBatch, summarise } from "./batch.ts";

/** The games of a run, which are the same for every entrant. */
export type ArenaGames = Omit<ArenaBatch, "level" | "first">;

/** Small enough that cores stay evenly loaded and progress moves; large enough that messages cost little. */
const BATCH_GAMES = { searching: 4, quick: 50 };

/**
 * Spreads one level's games over every worker. If `stopped` settles first, the result covers the games
 * from the first up to the first not yet played, so it is what a shorter run would have given.
 */
export async function playLevel(
  tasks: TaskRunner,
  all: Omit<ArenaBatch, "first">,
  onProgress: (played: number) => void,
  stopped: Promise<void>,
): Promise<ArenaResult> {
  const size = LEVEL_TABLE[all.level].searches ? BATCH_GAMES.searching : BATCH_GAMES.quick;
  const results = new Array<BatchResult | undefined>(Math.ceil(all.count / size)).fill(undefined);
  let next = 0;
  let played = 0;
  const work = async (): Promise<void> => {
    for (let batch = next++; batch < results.length; batch = next++) {
      const first = batch * size;
      const count = Math.min(size, all.count - first);
      results[batch] = await tasks.run(playBatch, {
        ...all,
        first,
        count,
        fleets: all.fleets?.slice(first, first + count),
      });
      played += count;
      onProgress(played);
    }
  };
  await Promise.race([Promise.all(range(tasks.width).map(work)), stopped]);
  const gap = results.indexOf(undefined);
  return summarise(
    all.level,
    results.slice(0, gap < 0 ? undefined : gap).filter((result) => result !== undefined),
  );
}
