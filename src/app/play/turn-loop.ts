import type { Volley } from "../../core/game.ts";
import { accept } from "../../core/result.ts";
import { lineInWords, statusLines } from "./board-text.ts";
import { type Command, parseCommand } from "./commands.ts";
import type { Hint } from "./hint.ts";
import type { Match } from "./match.ts";
import type { MatchView } from "./match-view.ts";

/** What the turn loop needs of plain mode and of the screens. */
export interface FrontEnd {
  /** The person's next command, or a line that they typed. */
  ask(view: MatchView): Promise<Command | string>;
  /** The match has changed, and these volleys are new. */
  show(view: MatchView, volleys: readonly Volley[]): void;
  showHint(view: MatchView, hint: Hint): void;
  showHelp(view: MatchView): void;
  showBoards(view: MatchView): void;
  /** The answer to a question about the boards. */
  showWords(lines: readonly string[]): void;
  /** A command changed nothing, for this reason. */
  showRefusal(reason: string): void;
}

/** Plays until the game ends, the person quits, or another process moves in the same game. */
export async function playTurns(match: Match, frontEnd: FrontEnd): Promise<void> {
  while (match.status === "person" || match.status === "level") {
    const seen = match.game.volleys.length;
    if (match.status === "level") await match.computerFires();
    else {
      const { view } = match;
      const answer = await frontEnd.ask(view);
      const command = typeof answer === "string" ? parseCommand(view, answer) : accept(answer);
      if (!command.ok) frontEnd.showRefusal(command.fault);
      else if (command.value.kind === "quit") return;
      else await obey(match, frontEnd, command.value);
    }
    frontEnd.show(match.view, match.game.volleys.slice(seen));
  }
}

async function obey(match: Match, frontEnd: FrontEnd, command: Command): Promise<void> {
  switch (command.kind) {
    case "target": {
      const refusal = match.target(command.cells);
      if (refusal) frontEnd.showRefusal(refusal);
      return;
    }
    case "untarget":
      return match.untarget(command.cell);
    case "hint": {
      const hint = await match.hint();
      if (hint) frontEnd.showHint(match.view, hint);
      return;
    }
    case "help":
      return frontEnd.showHelp(match.view);
    case "board":
      return frontEnd.showBoards(match.view);
    case "status":
      return frontEnd.showWords(statusLines(match.view));
    case "row":
    case "column":
      return frontEnd.showWords(lineInWords(match.view, command.kind, command.index));
    case "resign":
      return match.resign();
  }
}
