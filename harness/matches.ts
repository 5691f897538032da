import { inlineRunner } from "../src/engine/task-runner.ts";
import { openLog } from "../src/modes/modes.ts";
import type { Services } from "../src/play/flow.ts";
import type { Match } from "../src/play/match.ts";
import { Coach } from "../src/review/coach.ts";
import type { Cell } from "../src/rules/cell.ts";
import type { Game } from "../src/rules/game.ts";
import { unwrap } from "../src/rules/result.ts";

// Games played through the real match and journal, with no front end.

export function servicesAt(path: string, now = (): Date => new Date()): Services {
  const log = openLog({ path, program: "battleship", needsFlag: false });
  return { log, tasks: inlineRunner, coach: new Coach(inlineRunner), now };
}

/** Plays until the game ends, or `targets` has no more cells for the person. */
export async function playOn(match: Match, targets: (game: Game) => readonly Cell[]): Promise<void> {
  while (match.inPlay) {
    const move =
      match.status === "person"
        ? unwrap(match.choose(targets(match.game)))
        : await match.opponent?.move(match.game);
    if (!move) return;
    match.play(move);
  }
}
