import { type Hint, hintFor } from "../engine/coach/judgement.ts";
import { forecastOf } from "../engine/forecast/forecast.ts";
import type { Library } from "../review/coach.ts";
import { sidesIn } from "../review/course.ts";
import { playerName } from "../review/game-text.ts";
import { type Game, type GameEvent, hasHintNow, type Volley, viewFor } from "../rules/game.ts";
import { accept } from "../rules/result.ts";
import { lineInWords, statusLines } from "./board-text.ts";
import { type Command, parseCommand } from "./commands.ts";
import type { Match, MatchView, Seat } from "./match.ts";

/** What the turn loop needs of plain mode and of the screens. */
export interface BattleDisplay {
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
export async function playTurns(library: Library, match: Match, display: BattleDisplay): Promise<void> {
  const person = new PersonSeat(library, match, display);
  let seen = match.resumedAt?.volleys.length ?? 0;
  for (;;) {
    display.show(match.view, match.game.volleys.slice(seen));
    seen = match.game.volleys.length;
    if (!match.inPlay) return;
    const seat = (match.status !== "person" && match.opponent) || person;
    const move = await seat.move(match.game, person);
    if (person.hasLeft) return;
    if (move && match.inPlay) match.play(move);
  }
}

/** The person at this machine. Many of their commands are questions, which give no move. */
class PersonSeat implements Seat {
  hasLeft = false;
  /** A hint is shown only once the log says that it was taken. */
  private isHintDue = false;

  constructor(
    private readonly library: Library,
    private readonly match: Match,
    private readonly display: BattleDisplay,
  ) {}

  async move(game: Game): Promise<GameEvent | undefined> {
    const { match, display } = this;
    const { view } = match;
    const news = match.news.next();
    if (this.isHintDue) {
      this.isHintDue = false;
      display.showHint(
        view,
        await this.library.tasks.run(hintFor, viewFor(game, match.viewer), view.chosen, view.hiddenBy),
      );
    }
    const answer = await display.ask(view, news);
    const command = typeof answer === "string" ? parseCommand(view, answer) : accept(answer);
    if (!command.ok) return void display.showRefusal(command.fault);
    this.hasLeft = command.value?.kind === "quit";
    return command.value && match.inPlay ? this.obey(command.value) : undefined;
  }

  private async obey(command: Command): Promise<GameEvent | undefined> {
    const { match, display } = this;
    const { view, game, viewer: player } = match;
    if (match.status !== "person" && (command.kind === "target" || command.kind === "hint"))
      return void display.showRefusal(`Not yet: wait for ${playerName(game, "Player2")}.`);
    switch (command.kind) {
      case "target": {
        const move = match.choose(command.cells);
        return move.ok ? move.value : void display.showRefusal(move.fault);
      }
      case "hint":
        this.isHintDue = true;
        return hasHintNow(game, player) ? undefined : { type: "hinted", player };
      case "resign":
        return { type: "resigned", player };
      case "untarget":
        return void match.unchoose(command.cell);
      case "help":
        return void display.showHelp(view);
      case "board":
        return void display.showBoards(view);
      case "status": {
        const sides = await sidesIn(this.library, match);
        return void display.showWords(statusLines(view, sides && forecastOf(game, player, sides)));
      }
      case "row":
      case "column":
        return void display.showWords(lineInWords(view, command.kind, command.index));
      case "quit":
        return undefined;
    }
  }
}
