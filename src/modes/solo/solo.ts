import { formatSeal, type Header, type HeaderStart, readSeal } from "../../log/header.ts";
import { descriptionOf } from "../../log/logged-mode.ts";
import { unreadableText } from "../../log/record.ts";
import { formatChallenge } from "../../notation/challenge-code.ts";
import { daysAfter, localDate, timeToTomorrow } from "../../notation/dates.ts";
import type { Coords } from "../../notation/notation.ts";
import {
  type Conclusion,
  type Flow,
  type FrontEnd,
  headerStart,
  type Mode,
  newMatch,
  type Offer,
  resumedMatch,
  type Services,
  type Step,
} from "../../play/flow.ts";
import type { Match, MatchSetup } from "../../play/match.ts";
import type { BoardChoices } from "../../play/settings.ts";
import { newBestText } from "../../review/game-text.ts";
import { countsInRating } from "../../review/rating.ts";
import { PAR_MEANS } from "../../review/review-text.ts";
import { checkSealed, type Finding, failureAt } from "../../review/verify.ts";
import { shotCount } from "../../rules/game.ts";
import { present } from "../../rules/list.ts";
import { rulesFault } from "../../rules/random-fleet.ts";
import { STANDARD_RULES } from "../../rules/rules.ts";
import { type Fleet, sameFleet } from "../../rules/ship.ts";
import { Failure } from "../../text/failure.ts";
import { counted } from "../../text/words.ts";
import { CHALLENGE_BOARD, challengeCommand, DAILY_BOARD, SEEDED_BOARD, type SoloBoard } from "./boards.ts";
import { makeChallenge } from "./challenge.ts";
import { dailyAttempts, firstAttempts, isDaily, streakOn } from "./daily.ts";
import { againstExpertText, type SharedBoard, type SoloScore, scoreText, shareLines } from "./sharing.ts";

interface SoloMode<Fields> extends Mode<Header & Fields> {
  /** The rules must have room for the board's fleet. */
  start(
    services: Services,
    fields: Fields,
    choices: BoardChoices,
    setup?: MatchSetup,
  ): Match<Header & Fields>;
  battle(front: FrontEnd, match: Match<Header & Fields>): Promise<Flow | undefined>;
}

/** Every game in which nobody fires back is played, scored and verified alike. Only its board differs. */
export function soloMode<Fields>(
  board: SoloBoard<Fields>,
  offers = (_: Match<Header & Fields>): Offer[] => [],
): SoloMode<Fields> {
  const { kind, gameLine, hiddenBy, source } = board;
  const headerOf = (start: HeaderStart, fields: Fields, fleet: Fleet): Header & Fields => ({
    kind,
    first: "Player1",
    fleets: { Player1: [], Player2: fleet },
    ...start,
    ...fields,
  });
  const mode: SoloMode<Fields> = {
    kind,
    gameLine,
    roles: { Player1: "person", Player2: "nobody" },
    countsIn: "solo",
    formatHeader: (header) => [...board.format(header), formatSeal(header, "Player2")],
    parseHeader: (start, read, line) =>
      headerOf(start, board.parse(line, read), readSeal(read, start.rules, "Player2")),
    describe: (header) => ({ title: board.title(header), hiddenBy }),
    start(services, fields, choices, setup) {
      const fleet = board.fleet(fields, choices.rules);
      if (!fleet) throw new RangeError("There is no room for the fleet");
      return newMatch(services, mode, headerOf(headerStart(services, choices), fields, fleet), setup);
    },
    battle(front, match) {
      const { header } = match;
      const command =
        board.command?.(header, header.rules) ?? challengeCommand(header.rules, header.fleets.Player2);
      return front.battle(match, conclusion(command, offers(match)));
    },
    resume: (record, resumeCommand) => (front) =>
      mode.battle(front, resumedMatch(front, record, { resumeCommand })),
    verify(record, { log }) {
      const fleet = board.fleet(record.header, record.header.rules);
      const isTrue = fleet !== undefined && sameFleet(fleet, record.header.fleets.Player2);
      const given: Finding = { kind: "ok", text: `The ${source} gives that fleet.` };
      return [
        ...checkSealed(record, log),
        isTrue ? given : failureAt(record, "seal", `the sealed fleet is not the one the ${source} gives`),
      ];
    },
  };
  return mode;
}

/** Which day's board to play. Plain mode has no calendar. */
export const CHOOSE_DAY: Step<undefined, string | undefined> = async () => undefined;

export const SOLO = soloMode(SEEDED_BOARD);
export const DAILY = soloMode(DAILY_BOARD, (match): Offer[] => [
  {
    key: "d",
    label: "calendar",
    flow: openCalendar(match.header.coords, (front) => DAILY.battle(front, match)),
  },
]);
export const CHALLENGE = soloMode(CHALLENGE_BOARD, ({ header }) =>
  rulesFault(header.rules) ? [] : [{ key: "h", label: "hide a reply", flow: makeChallenge(header) }],
);

/** On the next seed, unless one is given. */
export function playSolo(choices: BoardChoices, seed?: string): Flow {
  return (front) => SOLO.battle(front, SOLO.start(front, { seed: seed ?? front.seed.take() }, choices));
}

/** Today's, unless a date is given. Only the first attempt counts, so one that was begun is never begun again. */
export function playDaily(coords: Coords, day?: string): Flow {
  return async (front) => {
    const { log } = front;
    const today = localDate(front.now());
    const date = day ?? today;
    const { games, unreadable } = await log.index();
    const attempts = dailyAttempts(games);
    const [record] = log
      .load(attempts.filter((attempt) => attempt.date === date).slice(0, 1))
      .filter(isDaily);
    const damaged = unreadable.find(({ gameLine = "" }) => gameLine.includes(`daily of ${date}`));
    if (damaged && !record)
      throw new Failure(
        `${unreadableText(damaged)} It is your attempt at the daily of ${date}: mend or remove its lines to go on.`,
      );
    const dayBefore = daysAfter(date, -1);
    const notices = present([
      record?.game.outcome && "You have played this daily already. Only the first attempt counts.",
      firstAttempts(attempts).get(dayBefore)?.result === "unfinished" &&
        `The day before is unfinished: ${log.command(`daily --date ${dayBefore}`)}`,
      !record && date === today && "Everyone has this same fleet today, and one try at it.",
    ]).slice(0, 1);
    const match = record
      ? resumedMatch(front, record, { notices, resumeCommand: log.command(`resume --game ${record.number}`) })
      : DAILY.start(front, { date, late: date < today }, { rules: STANDARD_RULES, coords }, { notices });
    return DAILY.battle(front, match);
  };
}

/** `back` is what to go on with if no day is chosen. */
export function openCalendar(coords: Coords, back?: Flow): Flow {
  return async (front) => {
    const date = await front.step(CHOOSE_DAY, undefined);
    return date === undefined ? back : playDaily(coords, date);
  };
}

export function playShared(board: SharedBoard, coords: Coords): Flow {
  if ("date" in board) return playDaily(coords, board.date);
  if ("seed" in board) return playSolo({ rules: STANDARD_RULES, coords }, board.seed);
  const { challenge } = board;
  return (front) =>
    CHALLENGE.battle(
      front,
      CHALLENGE.start(front, { code: formatChallenge(challenge) }, { rules: challenge.rules, coords }),
    );
}

function conclusion(command: string, offers: readonly Offer[]): Conclusion {
  return async (front, match, show) => {
    const { header, game } = match;
    // A challenge's rules may have room for no fleet but its own.
    const rules = header.seed === undefined ? STANDARD_RULES : header.rules;
    show({
      offers: [{ key: "r", label: "new board", flow: playSolo({ rules, coords: header.coords }) }, ...offers],
    });
    const scoring = scoreOf(front, match, command);
    front.open.leaveInShell("score", async () => {
      const { score } = await scoring;
      return [
        "",
        present([`Par is ${PAR_MEANS} on this fleet.`, againstExpertText(score)]).join(" "),
        scoreText(score),
        "",
        ...shareLines(score, front.marks),
      ];
    });
    const { score, record, date } = await scoring;
    const streak =
      score.streak > 0 && game.outcome?.by === "sinking"
        ? `Streak: ${counted(score.streak, "day")}.`
        : undefined;
    const againstExpert = againstExpertText(score);
    show({
      score: againstExpert
        ? [`${counted(shotCount(game), "shot")}, par ${Math.round(score.par)}.`, againstExpert]
        : undefined,
      series: date === localDate(front.now()) ? `next board in ${timeToTomorrow(front.now())}` : undefined,
      share: shareLines(score, front.marks),
      news: present([record, streak]).join(" "),
    });
  };
}

async function scoreOf(
  services: Services,
  match: Match,
  command: string,
): Promise<{ score: SoloScore; record: string | undefined; date: string | undefined }> {
  const { header, game, review } = match;
  const [games] = await Promise.all([services.log.summaries(), review.workOut("whole")]);
  const attempts = dailyAttempts(games);
  const date = attempts.find((attempt) => attempt.header.id === header.id)?.date;
  const wins = games.filter(
    (other) => other.mode.countsIn === "solo" && other.result === "won" && countsInRating(other, game.rules),
  );
  const own = wins.find((other) => other.header.id === header.id);
  const { title } = descriptionOf(match);
  return {
    score: {
      title,
      game,
      command,
      par: review.par.value ?? 0,
      tries: review.par.tries ?? [],
      grade: review.gradeOf(review.you),
      streak: date ? streakOn(attempts, date) : 0,
    },
    date,
    record:
      own &&
      newBestText(
        own,
        wins.filter((other) => other !== own),
      ),
  };
}
