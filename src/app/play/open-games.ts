import type { ExitSummary } from "./exit-summary.ts";

/** A game that this run has opened. */
export interface OpenGame {
  /** Why the log lacks moves, while it does. */
  readonly logFailure: string | undefined;
  /** Tries again to write whatever the log lacks. */
  flush(): void;
  /** What to leave in the shell. */
  summary(): ExitSummary;
}

/** The games of one run that still matter: the latest, and any whose moves the log lacks. */
export class OpenGames {
  private games: OpenGame[] = [];
  private readonly flushOnExit = (): void => this.flush();

  constructor() {
    // Even a closed pipe or an internal error must not lose the moves that are waiting for the log.
    process.once("exit", this.flushOnExit);
  }

  add(game: OpenGame): void {
    this.games = [...this.games.filter((earlier) => earlier.logFailure), game];
  }

  flush(): void {
    for (const game of this.games) game.flush();
  }

  /** How the latest game stands, and every fault. */
  close(): ExitSummary {
    process.off("exit", this.flushOnExit);
    this.flush();
    const summaries = this.games.map((game) => game.summary());
    return { lines: summaries.at(-1)?.lines ?? [], faults: summaries.flatMap(({ faults }) => faults) };
  }
}
