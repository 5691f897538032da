import type { ReasonKind } from "../../ai/coach/reasons.ts";
import type { Board } from "../../core/board.ts";
import type { Rules } from "../../core/rules.ts";
import { commonestReason, gradeBoard, shotsLost } from "../review/shots-lost.ts";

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
  const grades = sample.flatMap((board) => gradeBoard(rules, board));
  const commonest = commonestReason(grades);
  return {
    games,
    shotsLost: shotsLost(grades) / Math.max(1, games),
    commonest: commonest
      ? { reason: commonest.kind, shots: commonest.shots / games, cost: commonest.cost / games }
      : null,
  };
}
