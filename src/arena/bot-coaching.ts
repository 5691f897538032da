import type { ReasonKind } from "../engine/coach/reasons.ts";
import { commonestReason, judgeBoard, shotsLost } from "../engine/coach/shots-lost.ts";
import type { Board } from "../rules/board.ts";
import type { Rules } from "../rules/rules.ts";

/** The sample takes whole games until it has this many shots, so a large board takes little longer to grade. */
export const SAMPLE_SHOTS = 2000;

/** What the coach makes of a bot's first `games` games. The other figures are means for one game. */
export interface BotCoaching {
  readonly games: number;
  readonly shotsLost: number;
  readonly commonest: { readonly reason: ReasonKind; readonly shots: number; readonly cost: number } | null;
}

export function coachBot(rules: Rules, sample: readonly Board[]): BotCoaching {
  const games = sample.length;
  const grades = sample.flatMap((board) => judgeBoard(rules, board));
  const commonest = commonestReason(grades);
  return {
    games,
    shotsLost: shotsLost(grades) / Math.max(1, games),
    commonest: commonest
      ? { reason: commonest.kind, shots: commonest.shots / games, cost: commonest.cost / games }
      : null,
  };
}
