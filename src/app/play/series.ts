import type { Player } from "../../core/game.ts";
import { equivalentRules } from "../../core/rules.ts";
import type { ComputerHeader, PlayedGame } from "../../log/header.ts";
import { againstLevel } from "../../log/kinds.ts";

/** The score of the games in a row against one opponent, under one set of rules. */
export class Series {
  score: Readonly<Record<Player, number>> = { Player1: 0, Player2: 0 };
  private last: ComputerHeader | undefined;

  add({ header, game }: PlayedGame): void {
    const { last } = this;
    const goesOn =
      againstLevel(header) &&
      last?.level === header.level &&
      last.cheat === header.cheat &&
      equivalentRules(last.rules, header.rules);
    const before = goesOn ? this.score : { Player1: 0, Player2: 0 };
    const winner = game.outcome?.winner;
    this.score = winner ? { ...before, [winner]: before[winner] + 1 } : before;
    this.last = againstLevel(header) ? header : undefined;
  }
}
