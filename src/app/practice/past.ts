import type { ReasonKind } from "../../ai/coach/reasons.ts";
import { opponentOf, personIn, shotsBy } from "../../core/game.ts";
import { equivalentRules, type Rules } from "../../core/rules.ts";
import { fleetKey } from "../../core/ship.ts";
import { logSize } from "../../log/access.ts";
import { type PracticeMemo, practiceRules } from "../../log/frozen/memos.ts";
import type { PlayedGame } from "../../log/header.ts";
import { headerOf, parseGame } from "../../log/read/parse-game.ts";
import { readGameLines } from "../../log/read/reader.ts";
import { localDate } from "../common/dates.ts";
import { hiderOf, mistakesIn, WORTH_RETRYING } from "../review/lessons.ts";
import { gradePlayer, reasonCounts } from "../review/shots-lost.ts";
import { summariseLog } from "../stats/log-summary.ts";
import { RATED_GAMES } from "../stats/rating.ts";
import type { Run } from "./positions.ts";

/** What the log says that a person should practise. */
export interface Past {
  /** Their games that positions may come from, by id. */
  readonly runs: ReadonlyMap<string, Run>;
  /** Their latest large mistakes that have not been practised yet. */
  readonly mistakes: readonly { readonly run: Run; readonly fired: number; readonly kind: ReasonKind }[];
  readonly costliest: ReasonKind | undefined;
  /** The names of failed positions whose day has come, longest waiting first. */
  readonly due: readonly string[];
  /** The share of their latest positions that they solved. */
  readonly solvedShare: number;
}

export const NO_PAST: Past = {
  runs: new Map(),
  mistakes: [],
  costliest: undefined,
  due: [],
  solvedShare: 0.5,
};

const TIMES_TO_SOLVE = 2;
const LATEST_POSITIONS = 30;

export function readPast(logPath: string, rules: Rules, today: string): Past {
  if (logSize(logPath) === 0) return NO_PAST;
  const latest: (PlayedGame & { number: number })[] = [];
  const summary = summariseLog(logPath, rules, ({ number, header, game }) => {
    if (!game.outcome || !equivalentRules(game.rules, rules)) return;
    latest.push({ number, header, game });
    if (latest.sort((a, b) => a.number - b.number).length > RATED_GAMES) latest.shift();
  });
  // A finished game may have had the same fleet as one that is still being played.
  const inPlay = new Set(
    summary.games.filter(({ result }) => result === "unfinished").map(({ fleet }) => fleet),
  );
  // A fleet that is not known is empty, and is the same as no other.
  inPlay.delete(fleetKey(rules, []));
  const isSafe = ({ header, game }: PlayedGame): boolean =>
    game.outcome !== undefined &&
    !inPlay.has(fleetKey(game.rules, header.fleets[opponentOf(personIn(game))]));

  const rounds = summary.practice.filter((round) => round.rules === practiceRules(rules));
  const attempts = rounds.flatMap((round) => round.attempts);
  const practised = new Set(attempts.map(({ name }) => name));
  const due = dueOn(rounds, today);
  const graded = latest.filter(isSafe).map((played) => {
    const grades = gradePlayer(played.game, personIn(played.game), hiderOf(played.header));
    return { run: runOf(played), grades, mistakes: mistakesIn(played.header, grades) };
  });
  const mistakes = graded.flatMap(({ run, grades, mistakes }) =>
    mistakes.flatMap((grade) => {
      const fired = grades.indexOf(grade);
      const isNew = grade.cost >= WORTH_RETRYING && !practised.has(`${run.name}.${fired}`);
      return isNew && grade.reason ? [{ run, fired, kind: grade.reason.kind }] : [];
    }),
  );
  const lately = attempts.slice(-LATEST_POSITIONS);
  return {
    runs: new Map(
      gamesNamedIn(logPath, due)
        .filter(isSafe)
        .map((played) => [played.header.id, runOf(played)]),
    ),
    mistakes,
    costliest: reasonCounts(graded.flatMap((game) => game.mistakes)).sort((a, b) => b.cost - a.cost)[0]?.kind,
    due,
    // One of each is added, so that a short record moves it little.
    solvedShare: (lately.filter(({ solved }) => solved).length + 1) / (lately.length + 2),
  };
}

/** A position that was failed is due on each later day, until it has been solved twice. */
export function dueOn(rounds: readonly PracticeMemo[], today: string): string[] {
  const owed = new Map<string, { times: number; day: string }>();
  for (const { time, attempts } of rounds.filter((round) => !Number.isNaN(Date.parse(round.time))))
    for (const { name, solved } of attempts) {
      const times = solved ? (owed.get(name)?.times ?? 0) - 1 : TIMES_TO_SOLVE;
      owed.delete(name);
      if (times > 0) owed.set(name, { times, day: localDate(new Date(time)) });
    }
  return [...owed].filter(([, { day }]) => day < today).map(([name]) => name);
}

function runOf({ header, game }: PlayedGame): Run {
  return { name: header.id, rules: game.rules, shots: shotsBy(game, personIn(game)) };
}

function gamesNamedIn(logPath: string, positions: readonly string[]): PlayedGame[] {
  const ids = new Set(positions.filter((name) => !name.startsWith("~")).map((name) => name.split(".")[0]));
  const games: PlayedGame[] = [];
  for (const grouped of ids.size > 0 ? readGameLines(logPath, { skipped: 0 }) : []) {
    const record = ids.has(grouped.id) && headerOf(grouped) && parseGame(grouped);
    if (record && record.kind === "game") games.push(record);
  }
  return games;
}
