import { availableParallelism } from "node:os";
import { gradeOf, shotsLost } from "../engine/coach/shots-lost.ts";
import { formatCell, formatCells, notationOf } from "../notation/notation.ts";
import { boardLines } from "../plain/grids.ts";
import { Coach } from "../review/coach.ts";
import { gameTitle, playerName } from "../review/game-text.ts";
import { lessonText } from "../review/lesson-text.ts";
import { mistakesIn } from "../review/lessons.ts";
import { Review } from "../review/review.ts";
import {
  costText,
  gradeText,
  MISTAKE_NAMES,
  noLessonText,
  parText,
  shotResultText,
} from "../review/review-text.ts";
import { turningPointText } from "../review/turning-point.ts";
import { shotResult } from "../rules/board.ts";
import { byPlayer, PLAYERS, sharesScreen, targetsIn } from "../rules/game.ts";
import { boardView } from "../rules/game-view.ts";
import { itemAt, present } from "../rules/list.ts";
import type { Move } from "../rules/moves.ts";
import { print } from "../terminal/dialogue.ts";
import { tableLines } from "../text/table.ts";
import { percent } from "../text/words.ts";
import { type Flags, logFrom } from "./flags.ts";
import { chooseGame, showScreens, wantsPlain } from "./front-end.ts";
import { type Host, printJson } from "./host.ts";
import { WorkerPool } from "./pool.ts";
import { Progress } from "./progress.ts";

const MOST_WORKERS = 4;

export async function review(host: Host, flags: Flags): Promise<void> {
  const log = logFrom(host, flags);
  const { record } = await chooseGame(host, log, "review", flags.game);
  if (!flags.json && !wantsPlain(host, flags)) return showScreens(host, log, flags, { review: record });
  const progress = new Progress(host);
  const tasks = new WorkerPool(host.program, Math.min(availableParallelism(), MOST_WORKERS));
  const library = { log, tasks, coach: new Coach(tasks) };
  const ticker = setInterval(
    () => progress.show(`Playing the fleets out: ${Math.round(process.uptime())} s`),
    250,
  );
  const reviews = (sharesScreen(record.game) && !flags.json ? PLAYERS : [undefined]).map(
    (you) => new Review(library, record, you),
  );
  try {
    await Promise.all(reviews.map((each) => each.workOut("whole")));
    progress.clear();
    if (flags.json) printJson(host, await reviewData(record.number, itemAt(reviews, 0)));
    else
      print(host.stdout, [
        `Game ${record.number} (${record.header.id}): ${gameTitle(record)}`,
        ...reviewLines(reviews),
      ]);
  } finally {
    clearInterval(ticker);
    tasks.close();
  }
}

async function reviewData(number: number, reviewed: Review): Promise<object> {
  const { header, game, par, course } = reviewed;
  const hiding = reviewed.hiding?.findings;
  const judged = { Player1: await reviewed.judge("Player1"), Player2: await reviewed.judge("Player2") };
  const moves = [...judged.Player1, ...judged.Player2].sort((a, b) => a.number - b.number);
  return {
    game: number,
    id: header.id,
    winner: game.outcome?.winner ?? null,
    par: par.value ?? null,
    hiding: hiding
      ? { shots: hiding.shots.mean, standardError: hiding.shots.standardError, usual: hiding.usual.mean }
      : null,
    moves: moves.map((move) => ({
      number: move.number,
      player: move.player,
      ...move.cell,
      result: shotResult(move.shot),
      cost: move.cost,
      reason: move.reason?.kind ?? null,
      best: move.best,
      winChance: course?.[move.volley + 1] ?? null,
    })),
    players: byPlayer((player) => ({
      shotsLost: shotsLost(judged[player]),
      grade: gradeOf(judged[player]) ?? null,
    })),
  };
}

/** The coach comes first, and every move last. At one keyboard there is a review for each player. */
function reviewLines(reviews: readonly Review[]): string[] {
  const first = itemAt(reviews, 0);
  const { header, game, course = [] } = first;
  const notation = notationOf(game.rules, header.coords);
  const headings = [
    "Turn",
    "Move",
    "Player",
    "Shot",
    "Cost",
    "Best",
    ...(course.length > 0 ? ["Chance"] : []),
    "Result",
  ];
  const paragraphs = [
    [first.explanation, turningPointText(game, first.you, course)],
    ...reviews.map((each) => [gradeText(each, each.you), ...lessonLines(each), parText(each)]),
    ...targetsIn(game).map((player) =>
      boardLines(notation, player, boardView(game, player, first.you)).slice(0, -1),
    ),
    tableLines([headings, ...first.moves.map((move) => moveRow(first, move))], headings.length),
  ];
  return paragraphs
    .map((lines) => lines.filter((line) => line !== undefined))
    .flatMap((lines) => (lines.length > 0 ? ["", ...lines] : []));
}

function lessonLines(reviewed: Review): string[] {
  const { coords, rules } = reviewed.header;
  const lines = reviewed.lessons.flatMap((lesson, index) => {
    const { title, cost, deed, answer } = lessonText(rules, lesson);
    const heading = `${index + 1}. ${title}. ${cost}`;
    if (lesson.about === "shooting") {
      const { turn, cell, best } = lesson.worst;
      return [
        heading,
        `   Turn ${turn}, at ${formatCell(coords, cell)}: ${deed} The best cell was ${formatCell(coords, best)}.`,
      ];
    }
    const cells = lesson.cells.length > 0 ? `Try ${formatCells(coords, lesson.cells)}.` : "";
    return [heading, `   ${deed}`, `   ${present([answer?.text, cells]).join(" ")}`];
  });
  return lines.length > 0 ? lines : [noLessonText(reviewed)];
}

function moveRow(reviewed: Review, move: Move): string[] {
  const { header, game, course = [] } = reviewed;
  const judgement = reviewed.judgementAt(move);
  const [mistake] = mistakesIn(reviewed, judgement ? [judgement] : []);
  const chance = course[move.volley + 1];
  return [
    String(move.turn),
    String(move.number),
    playerName(game, move.player),
    formatCell(header.coords, move.shot.cell),
    judgement ? costText(judgement.cost) : "",
    judgement?.reason ? formatCell(header.coords, judgement.best) : "",
    ...(chance === undefined ? [] : [percent(chance)]),
    shotResultText(game, move.shot) + (mistake?.reason ? `; ${MISTAKE_NAMES[mistake.reason.kind]}` : ""),
  ];
}
