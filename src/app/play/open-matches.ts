import { type ExitSummary, exitSummary } from "./exit-summary.ts";
import type { Match } from "./match.ts";

/** The matches of one run that still matter: the latest, and any whose moves the log lacks. */
export class OpenMatches {
  private matches: Match[] = [];
  private readonly flushOnExit = (): void => this.flush();

  constructor() {
    // Even a closed pipe or an internal error must not lose the moves that are waiting for the log.
    process.once("exit", this.flushOnExit);
  }

  add(match: Match): void {
    this.matches = [...this.matches.filter((earlier) => earlier.logFailure), match];
  }

  /** Tries again to write whatever the log lacks. */
  flush(): void {
    for (const match of this.matches) match.flush();
  }

  close(): ExitSummary {
    process.off("exit", this.flushOnExit);
    this.flush();
    return exitSummary(this.matches.map((match) => match.view));
  }
}
