import { playerName } from "../../app/common/messages.ts";
import { excusesEdge, lessonsFrom, mistakesIn } from "../../app/review/lessons.ts";
import { MISTAKE_NAMES } from "../../app/review/reason-text.ts";
import type { Review } from "../../app/review/review.ts";
import {
  costText,
  EDGE_CAVEAT,
  explanation,
  fleetText,
  lessonDetail,
  lessonHeading,
  noLessonText,
  opponentText,
  resultText,
} from "../../app/review/review-text.ts";
import { boardView } from "../../core/board-view.ts";
import { isSolo, PLAYERS, targetsIn } from "../../core/game.ts";
import { itemAt, range } from "../../core/list.ts";
import type { Move } from "../../core/moves.ts";
import { formatCell, notationOf } from "../../core/notation.ts";
import { tableLines } from "../../text/table.ts";
import { boardLines } from "./grids.ts";

const RACE_COLUMNS = 12;

/** The printed review. The coach comes first, and every move last. `second` is the other player's, at one keyboard. */
export function reviewLines(review: Review, second?: Review): string[] {
  const { header, game } = review;
  const notation = notationOf(game.rules, header.coords);
  const paragraphs = [
    ...(second ? [review, second] : [review]).flatMap((each) => [
      [explanation(each) ?? ""],
      lessonLines(each),
      [fleetText(each), second ? undefined : opponentText(each)].filter((line) => line !== undefined),
    ]),
    ...targetsIn(game).map((player) =>
      boardLines(notation, player, boardView(game, player, review.you)).slice(0, -1),
    ),
    isSolo(game) ? [] : ["The race: hits after each turn", ...raceLines(review)],
    tableLines(
      [
        ["Turn", "Move", "Player", "Shot", "Cost", "Best", "Result"],
        ...review.moves.map((move) => moveRow(review, move)),
      ],
      7,
    ),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines));
}

function lessonLines(review: Review): string[] {
  const { header } = review;
  const grades = !review.withholds(review.you) && review.gradesOf(review.you);
  if (!grades) return [];
  const lessons = lessonsFrom(header, grades).flatMap((lesson, index) => [
    `${index + 1}. ${lessonHeading(lesson)}`,
    `   ${lessonDetail(header.coords, lesson)}`,
  ]);
  return [
    ...(lessons.length > 0 ? ["Most worth learning", ...lessons] : [noLessonText(grades)]),
    ...(excusesEdge(header) ? [EDGE_CAVEAT] : []),
  ];
}

function raceLines(review: Review): string[] {
  const races = PLAYERS.map((player) => review.race(player));
  const last = Math.max(...races.map((race) => race.length));
  const stride = Math.max(1, Math.ceil(last / RACE_COLUMNS));
  const turns = range(Math.ceil(last / stride)).map((index) => Math.min(last, (index + 1) * stride));
  const rows = races.map((race, index) => [
    playerName(review.game, itemAt(PLAYERS, index)),
    ...turns.map((turn) => String(race[turn - 1] ?? race.at(-1) ?? 0)),
  ]);
  return tableLines([["Turn", ...turns.map(String)], ...rows]);
}

function moveRow(review: Review, move: Move): string[] {
  const { coords } = review.header;
  const grade = review.showsGradeOf(move.player) ? review.gradeAt(move) : undefined;
  const excused = grade && move.player === review.you && mistakesIn(review.header, [grade]).length === 0;
  const mistake =
    grade?.reason && !excused
      ? `; ${MISTAKE_NAMES[grade.reason.kind]}${move.shot.hit ? ", and lucky" : ""}`
      : "";
  return [
    String(move.turn),
    String(move.number),
    playerName(review.game, move.player),
    formatCell(coords, move.shot.cell),
    grade ? costText(grade.cost) : "",
    grade ? formatCell(coords, grade.best) : "",
    resultText(review.game, move) + mistake,
  ];
}
