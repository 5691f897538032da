import { availableParallelism } from "node:os";
import type { TaskRunner } from "../../app/common/task-runner.ts";
import { chancesOfGame, meritOf, type ShotChance, widestGaps } from "../../app/review/chances.ts";
import { Review } from "../../app/review/review.ts";
import { reviewTitle } from "../../app/review/review-text.ts";
import { shotsLost } from "../../app/review/shots-lost.ts";
import { WorkerPool } from "../../app/workers/pool.ts";
import { shotResult } from "../../core/board.ts";
import { byPlayer, type Player, sharesScreen } from "../../core/game.ts";
import { clamp, itemAt } from "../../core/list.ts";
import type { LogFlags } from "../flags.ts";
import { type Host, print, printJson } from "../host.ts";
import { reviewLines } from "../plain/review-report.ts";
import { Progress } from "../progress.ts";
import { chooseGame, showScreens, wantsPlain } from "./front-end.ts";

const MOST_WORKERS = 4;

export async function review(host: Host, flags: LogFlags): Promise<void> {
  const found = chooseGame(host, flags, "review");
  if (!flags.json && !wantsPlain(host, flags))
    return showScreens(host, flags, () => ({ kind: "review", found }));
  const reviewed = new Review(found.record);
  const progress = new Progress(host);
  // For JSON this thread is busy with the chances, so it leaves a core for that.
  const pool = new WorkerPool(
    host.program,
    clamp(availableParallelism() - Number(flags.json ?? 0), 1, MOST_WORKERS),
  );
  const ticker = setInterval(
    () => progress.show(`Playing the fleets out: ${Math.round(process.uptime())} s`),
    250,
  );
  try {
    const report = flags.json
      ? await reviewData(found.record.number, reviewed, pool, progress)
      : await reviewReport(found.record.number, reviewed, pool);
    progress.clear();
    if (Array.isArray(report)) print(host.stdout, report);
    else printJson(host, report);
  } finally {
    clearInterval(ticker);
    pool.close();
  }
}

async function reviewReport(number: number, reviewed: Review, tasks: TaskRunner): Promise<string[]> {
  const { game } = reviewed;
  const second = sharesScreen(game) && game.outcome ? new Review(reviewed, reviewed.them) : undefined;
  await Promise.all([reviewed, second].flatMap((each) => [each?.explain(tasks), each?.judgeFleet(tasks)]));
  return [
    `Game ${number} (${reviewed.header.id}): ${reviewTitle(reviewed)}`,
    "",
    ...reviewLines(reviewed, second),
  ];
}

async function reviewData(
  number: number,
  reviewed: Review,
  tasks: TaskRunner,
  progress: Progress,
): Promise<object> {
  const { header, game, moves, par } = reviewed;
  const findingPar = game.outcome && par[reviewed.you].find(tasks);
  const chances: ShotChance[] = [];
  for (const volley of chancesOfGame(game)) {
    chances.push(...volley);
    progress.showBar("Grading", chances.length, moves.length);
    // The workers' answers arrive between turns of the event loop.
    await new Promise(setImmediate);
  }
  const grades = moves.map((move) => reviewed.gradeAt(move));
  await findingPar;
  const totals = (player: Player): object => {
    const { skill, extraHits } = meritOf(chances, player);
    return { skill, luck: extraHits, shotsLost: shotsLost(reviewed.gradesOf(player) ?? []) };
  };
  return {
    game: number,
    id: header.id,
    winner: game.outcome?.winner ?? null,
    par: par[reviewed.you].value ?? null,
    moves: chances.map(({ number: move, player, shot, chance, likeliest, hopeless }, index) => ({
      number: move,
      player,
      ...shot.cell,
      result: shotResult(shot),
      chance,
      likeliest: likeliest.chance,
      likeliestCell: likeliest.cell,
      couldNotHit: hopeless,
      cost: itemAt(grades, index).cost,
      reason: itemAt(grades, index).reason?.kind ?? null,
    })),
    players: byPlayer(totals),
    costliest: widestGaps(chances, reviewed.you).map((shot) => shot.number),
  };
}
