import type { ReasonKind } from "../../engine/coach/reasons.ts";
import { reasonCounts } from "../../engine/coach/shots-lost.ts";
import type { PlayedGame } from "../../log/logged-mode.ts";
import { type PracticeMemo, practiceRules } from "../../log/memos.ts";
import { byStart, type GameSummary, isFinished } from "../../log/summary.ts";
import { localDate } from "../../notation/dates.ts";
import type { Library } from "../../review/coach.ts";
import { mistakesIn, WORTH_RETRYING } from "../../review/lessons.ts";
import { judgeGames, RATED_GAMES } from "../../review/rating.ts";
import { personIn, shotsBy } from "../../rules/game.ts";
import { equivalentRules, type Rules } from "../../rules/rules.ts";
import { fleetKey } from "../../rules/ship.ts";
import type { Shooting } from "./positions.ts";

/** What the log says that a person should practise. */
export interface Past {
  /** Their games that positions may come from, by id. */
  readonly shootings: ReadonlyMap<string, Shooting>;
  /** Their latest large mistakes that have not been practised yet. */
  readonly mistakes: readonly {
    readonly shooting: Shooting;
    readonly fired: number;
    readonly kind: ReasonKind;
  }[];
  readonly costliest: ReasonKind | undefined;
  /** The names of failed positions whose day has come, longest waiting first. */
  readonly due: readonly string[];
  /** The share of their latest positions that they solved. */
  readonly solvedShare: number;
}

export const NO_PAST: Past = {
  shootings: new Map(),
  mistakes: [],
  costliest: undefined,
  due: [],
  solvedShare: 0.5,
};

const TIMES_TO_SOLVE = 2;
const LATEST_POSITIONS = 30;

export async function readPast(library: Library, rules: Rules, today: string): Promise<Past> {
  const { games, memos } = await library.log.index();
  const hiddenIn = ({ header }: GameSummary): string =>
    header.fleets.Player2.length > 0 ? fleetKey(header.rules, header.fleets.Player2) : "";
  // A finished game may have had the same fleet as one that is still being played, which practice must not give away.
  const inPlay = new Set(
    games
      .filter(({ result }) => result === "unfinished")
      .map(hiddenIn)
      .filter(Boolean),
  );
  const usable = games.filter(
    (game) => isFinished(game) && game.mode.countsIn !== "nowhere" && !inPlay.has(hiddenIn(game)),
  );
  const rounds = memos
    .filter((memo) => memo.type === "practice")
    .filter((round) => round.rules === practiceRules(rules));
  const attempts = rounds.flatMap((round) => round.attempts);
  const practised = new Set(attempts.map(({ name }) => name));
  const due = dueOn(rounds, today);
  const latest = await judgeGames(
    library,
    usable
      .filter(({ header }) => equivalentRules(header.rules, rules))
      .sort(byStart)
      .slice(-RATED_GAMES),
  );
  const mistakes = latest.flatMap((game) =>
    mistakesIn(game, game.judgements).map((mistake) => ({
      shooting: shootingIn(game),
      fired: game.judgements.indexOf(mistake),
      ...mistake,
    })),
  );
  const dueGames = library.log.load(
    usable.filter(({ header }) => due.some((name) => name.startsWith(`${header.id}.`))),
  );
  const lately = attempts.slice(-LATEST_POSITIONS);
  return {
    shootings: new Map(dueGames.map((game) => [game.header.id, shootingIn(game)])),
    mistakes: mistakes.flatMap(({ shooting, fired, cost, reason }) =>
      reason && cost >= WORTH_RETRYING && !practised.has(`${shooting.name}.${fired}`)
        ? [{ shooting, fired, kind: reason.kind }]
        : [],
    ),
    costliest: reasonCounts(mistakes)[0]?.kind,
    due,
    // Laplace smoothing, so that a few answers barely move the difficulty.
    solvedShare: (lately.filter(({ solved }) => solved).length + 1) / (lately.length + 2),
  };
}

function shootingIn({ header, game }: PlayedGame): Shooting {
  return { name: header.id, rules: game.rules, shots: shotsBy(game, personIn(game)) };
}

/** A position that was failed is due on each later day, until it has been solved twice. */
function dueOn(rounds: readonly PracticeMemo[], today: string): string[] {
  const owed = new Map<string, { times: number; day: string }>();
  for (const { time, attempts } of rounds.filter((round) => !Number.isNaN(Date.parse(round.time))))
    for (const { name, solved } of attempts) {
      const times = solved ? (owed.get(name)?.times ?? 0) - 1 : TIMES_TO_SOLVE;
      owed.delete(name);
      if (times > 0) owed.set(name, { times, day: localDate(new Date(time)) });
    }
  return [...owed].filter(([, { day }]) => day < today).map(([name]) => name);
}
