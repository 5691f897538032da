import { percent } from "../../app/messages.ts";
import { costliestShots, type Grade, meritOf } from "../../app/review/grading.ts";
import { Review } from "../../app/review/review.ts";
import {
  chanceText,
  hopelessText,
  meritTable,
  resultText,
  reviewTitle,
} from "../../app/review/review-text.ts";
import { inlineRunner } from "../../app/workers/tasks.ts";
import { shotResult } from "../../core/board.ts";
import { boardView } from "../../core/board-view.ts";
import { PLAYERS } from "../../core/game.ts";
import { range } from "../../core/list.ts";
import { formatCell, notationOf } from "../../core/notation.ts";
import { tableLines } from "../../text/table.ts";
import type { LogFlags } from "../flags.ts";
import { chooseGame, showScreens, wantsPlain } from "../front-end.ts";
import { type Host, print, printJson } from "../host.ts";
import { boardLines } from "../plain/grids.ts";
import { Progress } from "../progress.ts";

const RACE_COLUMNS = 12;

export async function review(host: Host, flags: LogFlags): Promise<void> {
  const found = chooseGame(host, flags, "review");
  if (!flags.json && !wantsPlain(host, flags))
    return showScreens(host, flags, () => ({ kind: "review", found }));
  const { number, header, game } = found.record;
  const graded = new Review(header, game);
  // Starting workers and warming them up would take longer than a standard game does to grade.
  const progress = new Progress(host);
  await graded.grade(inlineRunner, () => progress.show(`Grading: ${percent(graded.progress)}`));
  progress.clear();
  if (flags.json) printJson(host, reviewData(number, graded));
  else
    print(host.stdout, [`Game ${number} (${header.id}): ${reviewTitle(graded)}`, "", ...reviewLines(graded)]);
}

function reviewData(number: number, { header, game, grades }: Review): object {
  return {
    game: number,
    id: header.id,
    winner: game.outcome?.winner ?? null,
    moves: grades.map((grade) => ({
      number: grade.number,
      player: grade.player,
      ...grade.shot.cell,
      result: shotResult(grade.shot),
      chance: grade.chance,
      likeliest: grade.likeliest.chance,
      likeliestCell: grade.likeliest.cell,
      couldNotHit: grade.hopeless,
    })),
    players: Object.fromEntries(PLAYERS.map((player) => [player, meritOf(grades, player)])),
    costliest: costliestShots(grades).map((grade) => grade.number),
  };
}

function reviewLines(graded: Review): string[] {
  const { header, game, grades } = graded;
  const { coords } = header;
  const costliest = costliestShots(grades).map(
    (grade) => `  Move ${grade.number}: ${chanceText(coords, grade)}`,
  );
  const hopeless = hopelessText(grades);
  return [
    ...PLAYERS.flatMap((player) =>
      boardLines(notationOf(game.rules, coords), player, boardView(game, player)),
    ),
    ...tableLines(meritTable(game, grades)),
    "Skill is the chances taken, as a share of the likeliest on offer. Luck is hits beyond those chances.",
    "",
    "The race: hits after each turn",
    ...raceLines(graded),
    "",
    `Your costliest shots${costliest.length > 0 ? "" : ": none"}`,
    ...costliest,
    ...(hopeless ? [hopeless] : []),
    "",
    ...tableLines(
      [
        ["Move", "Player", "Shot", "Chance", "Likeliest", "Result"],
        ...grades.map((grade) => moveRow(graded, grade)),
      ],
      6,
    ),
  ];
}

function raceLines(graded: Review): string[] {
  const races = PLAYERS.map((player) => graded.race(player));
  const last = Math.max(...races.map((race) => race.length));
  const stride = Math.max(1, Math.ceil(last / RACE_COLUMNS));
  const turns = range(Math.ceil(last / stride)).map((index) => Math.min(last, (index + 1) * stride));
  const rows = races.map((race, index) => [
    `${PLAYERS[index]}`,
    ...turns.map((turn) => String(race[turn - 1] ?? race.at(-1) ?? 0)),
  ]);
  return tableLines([["Turn", ...turns.map(String)], ...rows]);
}

function moveRow({ header: { coords }, game }: Review, grade: Grade): string[] {
  return [
    String(grade.number),
    grade.player,
    formatCell(coords, grade.shot.cell),
    percent(grade.chance),
    `${percent(grade.likeliest.chance)} at ${formatCell(coords, grade.likeliest.cell)}`,
    resultText(game, grade) + (grade.hopeless ? ", could not have hit" : ""),
  ];
}
