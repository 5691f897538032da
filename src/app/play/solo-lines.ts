import type { TaskRunner } from "../common/task-runner.ts";
import type { Review } from "../review/review.ts";
import { PAR_MEANS } from "../review/review-text.ts";
import { scoreText, shareLines } from "../review/share-text.ts";
import { readDailyAttempts, streakOn } from "../stats/daily.ts";

/** The score of a finished solo game, and the lines to share. */
export async function soloLines(
  tasks: TaskRunner,
  logPath: string,
  review: Review,
  marks: "unicode" | "ascii",
): Promise<string[]> {
  await review.explain(tasks);
  const { header, soloScore: score } = review;
  if (!score) return [];
  // A log that cannot be read has no streak.
  const streak =
    header.kind === "daily"
      ? streakOn(await tasks.run(readDailyAttempts, logPath).catch(() => []), header.date)
      : 0;
  return [
    "",
    `Par is ${PAR_MEANS} on this fleet.`,
    scoreText(score),
    "",
    ...shareLines(score, marks, streak),
  ];
}
