import { turnNumber } from "../../core/moves.ts";
import { formatCell } from "../../core/notation.ts";
import { statsOf } from "../../core/stats.ts";
import { againstLevel } from "../../log/kinds.ts";
import { printable } from "../../text/printable.ts";
import { counted, listed } from "../../text/words.ts";
import { CONFLICT, logLoss } from "../common/messages.ts";
import type { MatchView } from "./match.ts";

/** What is left in the shell when the program ends. */
export interface ExitSummary {
  readonly lines: readonly string[];
  /** For stderr. With any, the exit status is 1. */
  readonly faults: readonly string[];
}

/** How the latest match stands, and every match whose moves the log lacks. */
export function exitSummary(matches: readonly MatchView[]): ExitSummary {
  const faults = matches.flatMap(({ status, logPath, logFailure }) => {
    if (status === "conflict") return [CONFLICT];
    return logFailure ? [logLoss(logPath, logFailure)] : [];
  });
  const latest = matches.at(-1);
  if (!latest || latest.status === "conflict") return { lines: [], faults };
  const log = latest.logFailure ? [] : [`Log: ${printable(latest.logPath)}`];
  return { lines: [...resultLines(latest), ...log], faults };
}

function resultLines({ game, header, chosen, notation, resumeCommand }: MatchView): string[] {
  const dropped = chosen.map((cell) => formatCell(notation.coords, cell));
  if (!game.outcome)
    return [
      ...(dropped.length > 0 ? [`The salvo was not full, so nothing was fired at ${listed(dropped)}.`] : []),
      `Game paused in turn ${turnNumber(game)}. Go on with: ${resumeCommand}`,
    ];
  // A solo game leaves its score instead.
  if (!againstLevel(header)) return [];
  const { winner, resigned } = game.outcome;
  const shots = counted(statsOf(game, resigned ? game.viewer : winner).shots, "shot");
  const computer = `computer (${header.level})`;
  const won = winner === game.viewer ? `You beat the ${computer}` : `The ${computer} beat you`;
  return [
    `${resigned ? `You resigned to the ${computer} after` : `${won} in`} ${shots}. Seed: ${printable(header.seed)}`,
  ];
}
