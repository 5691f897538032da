import { isSolo, opponentOf, sharesScreen } from "../../core/game.ts";
import { turnNumber } from "../../core/moves.ts";
import { formatCell } from "../../core/notation.ts";
import { statsOf } from "../../core/stats.ts";
import { againstLevel, againstPerson } from "../../log/kinds.ts";
import { printable } from "../../text/printable.ts";
import { counted, listed } from "../../text/words.ts";
import { CONFLICT, gameName, logLoss, playerName } from "../common/messages.ts";
import type { MatchView } from "./match-view.ts";

/** What is left in the shell when the program ends. */
export interface ExitSummary {
  readonly lines: readonly string[];
  /** For stderr. With any, the exit status is 1. */
  readonly faults: readonly string[];
}

export function exitSummary(view: MatchView): ExitSummary {
  const { status, logPath, logFailure } = view;
  if (status === "conflict") return { lines: [], faults: [CONFLICT] };
  const faults = status === "broken off" && view.linkTrouble ? [view.linkTrouble] : [];
  if (logFailure) return { lines: resultLines(view), faults: [...faults, logLoss(logPath, logFailure)] };
  return { lines: [...resultLines(view), `Log: ${printable(logPath)}`], faults };
}

function resultLines(view: MatchView): string[] {
  const { game, header, chosen, notation, resumeCommand } = view;
  const dropped = chosen.map((cell) => formatCell(notation.coords, cell));
  if (!game.outcome)
    return [
      ...(dropped.length > 0 ? [`The salvo was not full, so nothing was fired at ${listed(dropped)}.`] : []),
      `Game paused in turn ${turnNumber(game)}. Go on with: ${resumeCommand}`,
    ];
  if (againstPerson(header)) return [resultSentence(view)];
  // A solo game leaves its score instead.
  return againstLevel(header) ? [`${resultSentence(view)} Seed: ${printable(header.seed)}`] : [];
}

/** How a finished game ended, in one sentence. */
export function resultSentence({ game, header }: MatchView): string {
  const { winner = game.toMove, resigned = false } = game.outcome ?? {};
  const shots = counted(statsOf(game, resigned ? opponentOf(winner) : winner).shots, "shot");
  if (isSolo(game)) return resigned ? `You gave up after ${shots}.` : `You took ${shots}.`;
  const [won, lost] = [winner, opponentOf(winner)].map((player) => playerName(game, player));
  if (sharesScreen(game))
    return resigned ? `${lost} resigned to ${won}.` : `${won} beat ${lost} in ${shots}.`;
  if (resigned)
    return winner === game.viewer
      ? `${lost} gave up the game.`
      : `You resigned to ${gameName(header)} after ${shots}.`;
  return winner === game.viewer
    ? `You beat ${gameName(header)} in ${shots}.`
    : `You lost to ${gameName(header)}, ${againstLevel(header) ? "which" : "who"} took ${shots}.`;
}
