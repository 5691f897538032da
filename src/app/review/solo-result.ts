import type { TaskRunner } from "../common/task-runner.ts";
import type { Review } from "./review.ts";
import { scoreText, shareLines } from "./share-text.ts";

/** The score of a finished solo game, and the lines to share. */
export async function soloLinesOf(
  review: Review,
  tasks: TaskRunner,
  marks: "unicode" | "ascii",
): Promise<string[]> {
  await review.explain(tasks);
  const score = review.soloScore;
  return score ? ["", scoreText(score), "", ...shareLines(score, marks)] : [];
}
