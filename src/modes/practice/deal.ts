import type { ReasonKind } from "../../engine/coach/reasons.ts";
import { range } from "../../rules/list.ts";
import { type Random, randomBelow, shuffled, stream } from "../../rules/random.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Past } from "./past.ts";
import { madeUpShooting, type PracticePosition, positionAt, type Shooting } from "./positions.ts";

export const ROUND_LENGTH = 10;
/** The most positions that come back from earlier rounds, so that a round always has something new. */
const MOST_DUE = 5;
/** Most mistakes are made in searching, so this many positions are kept for a wounded ship. */
const FEWEST_CHASES = 3;
/** How many positions are looked at: of the person's own, and of each made-up game. */
const LOOKS = { own: 40, seeded: 8 };
/** Made-up games are played until there are enough positions to choose from, or this many have been. */
const MOST_GAMES = 80;

/** With no past, the round depends on the seed alone. */
export function dealRound(rules: Rules, seed: string, past: Past): PracticePosition[] {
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
      .flatMap(({ shooting, fired }) => clearPositionAt(shooting, fired, random)),
  );
  const seeded = seededPositions(rules, random);
  // The more the person has solved lately, the harder the positions. The easiest have a quarter of their likely cells right.
  const ease = (1 - past.solvedShare) / 4;

  while (round.length < ROUND_LENGTH) {
    const uses = (kind: ReasonKind): number => round.filter((position) => position.kind === kind).length;
    const wantsCostliest = costliest !== undefined && 2 * uses(costliest) < round.length + 1;
    const lacksChases =
      ROUND_LENGTH - round.length <= FEWEST_CHASES - round.filter(({ isChase }) => isChase).length;
    // In order of weight: enough chases, the person's own, the costliest kind for half the round, a board that is
    // not like the others, a kind that has come up little, and the right ease.
    const flaw = (position: PracticePosition): number =>
      10_000 * Number(lacksChases && !position.isChase) +
      1000 * Number(!position.own) +
      100 * Number(wantsCostliest && position.kind !== costliest) +
      10 * Number(round.some((other) => areAlike(position, other))) +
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

/** A new position must be clear. One that is due comes back as it was promised, however it is turned. */
function clearPositionAt(shooting: Shooting, fired: number, random: Random): PracticePosition[] {
  const position = positionAt(shooting, fired, random);
  return position.isClear ? [position] : [];
}

/** From one game, and only a few shots apart. */
function areAlike(a: PracticePosition, b: PracticePosition): boolean {
  return (
    a.name.split(".")[0] === b.name.split(".")[0] && Math.abs(a.view.shots.length - b.view.shots.length) < 4
  );
}

function dueAgain(rules: Rules, { shootings }: Past, name: string, random: Random): PracticePosition[] {
  const [source = "", fired] = name.split(".");
  const shooting = source.startsWith("~") ? madeUpShooting(rules, source.slice(1)) : shootings.get(source);
  return shooting && Number(fired) < shooting.shots.length
    ? [positionAt(shooting, Number(fired), random)]
    : [];
}

function seededPositions(rules: Rules, random: Random): PracticePosition[] {
  const positions: PracticePosition[] = [];
  const isEnough = (): boolean =>
    positions.length >= 3 * ROUND_LENGTH &&
    positions.filter(({ isChase }) => isChase).length >= FEWEST_CHASES;
  for (let games = 0; games < MOST_GAMES && !isEnough(); games++) {
    const shooting = madeUpShooting(rules, randomBelow(random, 36 ** 6).toString(36));
    const looks = shuffled(random, range(shooting.shots.length)).slice(0, LOOKS.seeded);
    positions.push(...looks.flatMap((fired) => clearPositionAt(shooting, fired, random)));
  }
  return positions;
}
