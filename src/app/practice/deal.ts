import type { ReasonKind } from "../../ai/coach/reasons.ts";
import { type Random, randomBelow, shuffled, stream } from "../../core/frozen/random.ts";
import { range } from "../../core/list.ts";
import type { Rules } from "../../core/rules.ts";
import { NO_PAST, type Past, readPast } from "./past.ts";
import { type PracticePosition, positionAt, seededRun } from "./positions.ts";

export const ROUND_LENGTH = 10;
/** So that a round always has something new. */
const MOST_DUE = 5;
/** How many positions are looked at: of the person's own, and of each made-up game. */
const LOOKS = { own: 40, seeded: 8 };
/** Made-up games are played until there are enough positions to choose from, or this many have been. */
const MOST_GAMES = 80;

/** With no log, the round depends on the seed alone. */
export function dealRound(
  rules: Rules,
  seed: string,
  log?: { path: string; today: string },
): PracticePosition[] {
  return dealFrom(rules, seed, log ? readPast(log.path, rules, log.today) : NO_PAST);
}

export function dealFrom(rules: Rules, seed: string, past: Past): PracticePosition[] {
  const random = stream(seed, "practice");
  const { costliest } = past;
  const round: PracticePosition[] = [];
  for (const name of past.due)
    if (round.length < MOST_DUE) round.push(...dueAgain(rules, past, name, random));
  const own = [true, false].flatMap((wanted) =>
    shuffled(
      random,
      past.mistakes.filter(({ kind }) => (kind === costliest) === wanted),
    )
      .slice(0, LOOKS.own / 2)
      .flatMap(({ run, fired }) => positionAt(run, fired, random) ?? []),
  );
  const seeded = seededPositions(rules, random);
  // Few positions are easier than a half.
  const ease = (1 - past.solvedShare) / 2;

  while (round.length < ROUND_LENGTH) {
    const uses = (kind: ReasonKind): number => round.filter((position) => position.kind === kind).length;
    const wantsCostliest = costliest !== undefined && 2 * uses(costliest) < round.length + 1;
    // In order of weight: the costliest kind for half the round, a board not like the others, the person's own,
    // a kind that has come up little, and the right ease.
    const flaw = (position: PracticePosition): number =>
      1000 * Number(wantsCostliest && position.kind !== costliest) +
      100 * Number(round.some((other) => areAlike(position, other))) +
      10 * Number(!position.own) +
      (wantsCostliest ? 0 : 0.2 * uses(position.kind)) +
      Math.abs(position.ease - ease);
    const [next] = [...own, ...seeded]
      .filter((position) => !round.includes(position))
      .sort((a, b) => flaw(a) - flaw(b));
    if (!next) break;
    round.push(next);
  }
  return shuffled(random, round);
}

/** From one game, and only a few shots apart. */
function areAlike(a: PracticePosition, b: PracticePosition): boolean {
  return (
    a.name.split(".")[0] === b.name.split(".")[0] && Math.abs(a.view.shots.length - b.view.shots.length) < 4
  );
}

function dueAgain(rules: Rules, { runs }: Past, name: string, random: Random): PracticePosition[] {
  const [runName = "", fired] = name.split(".");
  const run = runName.startsWith("~") ? seededRun(rules, runName.slice(1)) : runs.get(runName);
  const position =
    run && Number(fired) < run.shots.length ? positionAt(run, Number(fired), random) : undefined;
  return position ? [position] : [];
}

function seededPositions(rules: Rules, random: Random): PracticePosition[] {
  const positions: PracticePosition[] = [];
  for (let games = 0; games < MOST_GAMES && positions.length < 3 * ROUND_LENGTH; games++) {
    const run = seededRun(rules, randomBelow(random, 36 ** 6).toString(36));
    const looks = shuffled(random, range(run.shots.length)).slice(0, LOOKS.seeded);
    positions.push(...looks.flatMap((fired) => positionAt(run, fired, random) ?? []));
  }
  return positions;
}
