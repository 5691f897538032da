import { parseChallenge } from "../notation/challenge-code.ts";
import { cellIndex } from "../rules/cell.ts";
import { type Game, isAssisted, isOver, type Player, personIn, shotsBy } from "../rules/game.ts";
import { itemAt } from "../rules/list.ts";
import { turnNumber } from "../rules/moves.ts";
import { equivalentRules, hitsToWin, type Rules } from "../rules/rules.ts";
import { type Fleet, fleetKey } from "../rules/ship.ts";
import { descriptionOf, type PlayedGame } from "./logged-mode.ts";
import type { Memo } from "./memos.ts";
import type { GameRecord } from "./record.ts";
import type { Standing } from "./replay.ts";
import { detached } from "./sorter.ts";

/** The little that is kept of each game, so that any log fits in memory. */
export interface GameSummary extends Pick<PlayedGame, "mode" | "header">, Standing {
  readonly number: number;
  readonly result: "won" | "lost" | "unfinished" | "called off";
  /** Whether there is more to play, or closing lines to write. */
  readonly resumable: boolean;
  readonly turn: number;
  /** How many shots the person fired, and the first few of them by `cellIndex`. */
  readonly shots: number;
  readonly firstShots: readonly number[];
  readonly assisted: boolean;
  /** Whether the person fired enough for their play to be judged. */
  readonly gradable: boolean;
  /** When it was started, or last resumed. */
  readonly lastBegun: string;
  /** Whether the person had met the hidden fleet before. */
  readonly repeated: boolean;
}

export const FIRST_SHOTS = 10;

export function summaryOf({ number, mode, header, game, replay }: GameRecord): GameSummary {
  const you = personIn(game);
  const shots = shotsBy(game, you);
  const started = detached(header.started);
  return {
    number,
    mode,
    header: { ...header, started, ...(header.seed !== undefined && { seed: detached(header.seed) }) },
    result: game.calledOff
      ? "called off"
      : !game.outcome
        ? "unfinished"
        : game.outcome.winner === you
          ? "won"
          : "lost",
    resumable: !replay.isClosed,
    turn: isOver(game) ? 0 : turnNumber(game),
    shots: shots.length,
    firstShots: shots.slice(0, FIRST_SHOTS).map(({ cell }) => cellIndex(game.rules, cell)),
    assisted: isAssisted(game),
    gradable: isGradable(game, you),
    lastBegun: replay.resumptions.at(-1)?.time ?? started,
    repeated: false,
    ...replay.standing,
  };
}

/** A game that was given up in fewer shots than the fleet has cells says too little of the player. */
export function isGradable(game: Game, player: Player): boolean {
  return (
    game.outcome !== undefined &&
    shotsBy(game, player).length >= (game.outcome.by === "sinking" ? 1 : hitsToWin(game.rules))
  );
}

/** Why a game sets no record under these rules, if it does not. One that is apart for several reasons takes the first. */
export function apartFor(game: GameSummary, rules: Rules): (typeof APART)[number] | undefined {
  if (descriptionOf(game).computer?.cheat) return "cheat";
  if (game.assisted) return "assisted";
  return equivalentRules(game.header.rules, rules) ? undefined : "otherRules";
}

export const APART = ["cheat", "assisted", "otherRules"] as const;

export function isFinished({ result }: GameSummary): boolean {
  return result === "won" || result === "lost";
}

/** By the clock, since logs that were joined need not be in order. */
export function byStart(
  a: Pick<GameSummary, "number" | "header">,
  b: Pick<GameSummary, "number" | "header">,
): number {
  return inOrder({ time: a.header.started, number: a.number }, { time: b.header.started, number: b.number });
}

/** The order in which results came, so that finishing an old game adds to the end of a streak or a series. */
export function byLastSitting(a: GameSummary, b: GameSummary): number {
  return inOrder({ time: a.lastBegun, number: a.number }, { time: b.lastBegun, number: b.number });
}

/** The one that was started last. */
export function newestOf(games: readonly GameSummary[]): GameSummary | undefined {
  return games.toSorted(byStart).at(-1);
}

interface Moment {
  readonly time: string;
  /** The game's number, or 0 for a challenge that the person made. */
  readonly number: number;
}

function inOrder(a: Moment, b: Moment): number {
  return a.time === b.time ? a.number - b.number : a.time < b.time ? -1 : 1;
}

/** Marks each game whose hidden fleet the person had met, in another game or as their own challenge, before its last sitting began. */
export function markRepeats(games: readonly GameSummary[], memos: Iterable<Memo>): GameSummary[] {
  // Of a fleet's first two meetings, at least one is in another game than any that is asked about.
  const firstTwo = new Map<string, Moment[]>();
  const meet = (rules: Rules, fleet: Fleet, moment: Moment): string => {
    const key = fleetKey(rules, fleet);
    if (fleet.length > 0) firstTwo.set(key, [...(firstTwo.get(key) ?? []), moment].sort(inOrder).slice(0, 2));
    return key;
  };
  for (const memo of memos) {
    const made = memo.type === "challenge" ? parseChallenge(memo.code) : undefined;
    if (made?.ok) meet(made.value.rules, made.value.fleet, { time: memo.time, number: 0 });
  }
  const hidden = games.map(({ number, header: { rules, fleets, started } }) => {
    meet(rules, fleets.Player1, { time: started, number });
    return meet(rules, fleets.Player2, { time: started, number });
  });
  return games.map((game, index) => {
    const other = firstTwo.get(itemAt(hidden, index))?.find(({ number }) => number !== game.number);
    return other && inOrder(other, { time: game.lastBegun, number: game.number }) < 0
      ? { ...game, repeated: true }
      : game;
  });
}
