import type { Volley } from "../../core/game.ts";
import { accept } from "../../core/result.ts";
import { playerName } from "../common/messages.ts";
import { lineInWords, statusLines } from "./board-text.ts";
import { type Command, parseCommand } from "./commands.ts";
import type { Hint } from "./hint.ts";
import type { Match } from "./match.ts";
import type { MatchView } from "./match-view.ts";

/** What the turn loop needs of plain mode and of the screens. */
export interface FrontEnd {
  /** The person's next command, or a line that they typed. Nothing if `news` comes first. */
  ask(view: MatchView, news: Promise<undefined>): Promise<Command | string | undefined>;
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
  let seen = match.opening.volleys.length;
  const show = (): void => {
    frontEnd.show(match.view, match.game.volleys.slice(seen));
    seen = match.game.volleys.length;
  };
  // A person elsewhere may have moved already.
  show();
  while (match.inPlay) {
    if (match.status === "level") await match.computerFires();
    else {
      const { view } = match;
      const answer = await frontEnd.ask(view, match.news.next());
      const command = typeof answer === "string" ? parseCommand(view, answer) : accept(answer);
      if (!command.ok) frontEnd.showRefusal(command.fault);
      else if (command.value?.kind === "quit") return;
      else if (command.value && match.inPlay) await obey(match, frontEnd, command.value);
    }
    show();
  }
}

async function obey(match: Match, frontEnd: FrontEnd, command: Command): Promise<void> {
  if (match.status === "remote" && (command.kind === "target" || command.kind === "hint"))
    return frontEnd.showRefusal(`Not yet: wait for ${playerName(match.game, "Player2")}.`);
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
