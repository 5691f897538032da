import { exampleCell } from "../../app/common/input-errors.ts";
import {
  cheatOf,
  cheatText,
  LOG_SAVED,
  logWarning,
  marksText,
  NOW_ASSISTED,
  percent,
  rulesText,
  shotText,
  statisticsText,
  winnerText,
} from "../../app/common/messages.ts";
import { inlineRunner } from "../../app/common/task-runner.ts";
import { unsunkLines } from "../../app/play/board-text.ts";
import type { Command } from "../../app/play/commands.ts";
import { type Hint, hintText } from "../../app/play/hint.ts";
import type { Match } from "../../app/play/match.ts";
import type { MatchView } from "../../app/play/match-view.ts";
import { OpenGames } from "../../app/play/open-games.ts";
import { type FrontEnd, playTurns } from "../../app/play/turn-loop.ts";
import { Review } from "../../app/review/review.ts";
import { isSolo, opponentOf, shootersIn, targetsIn, type Volley } from "../../core/game.ts";
import { itemAt } from "../../core/list.ts";
import { formatCell, rowLabel } from "../../core/notation.ts";
import { Failure } from "../host.ts";
import type { Dialogue } from "./dialogue.ts";
import { boardLines, textGrid } from "./grids.ts";

export async function playOut(dialogue: Dialogue, match: Match): Promise<void> {
  const { header, notice } = match;
  const resumedCheat = match.resumed && cheatOf(header) > 0;
  dialogue.say(
    ...match.greeting((player) => player),
    ...(notice ? [notice] : []),
    ...(resumedCheat ? [cheatText(cheatOf(header))] : []),
  );
  const matches = new OpenGames();
  matches.add(match);
  const frontEnd = new PlainBattle(dialogue);
  frontEnd.show(match.view, []);
  await playTurns(match, frontEnd);
  match.flush();
  if (match.status === "over")
    dialogue.say(
      ...(dialogue.brief ? unsunkLines(match) : bothBoardsLines(match.view)),
      ...endLines(match.view, await match.remarks()),
    );
  const { lines, faults } = matches.close();
  dialogue.say(
    ...lines,
    ...(match.status === "over" && isSolo(match.game)
      ? await new Review(match).soloLines(inlineRunner, "ascii")
      : []),
  );
  if (faults.length > 0) throw new Failure(faults.join("\n"));
}

/** The battle as lines of text. */
class PlainBattle implements FrontEnd {
  /** The volleys there had been when the boards were last printed. */
  private printedAt: number | undefined;
  private logFailure: string | undefined;

  constructor(private readonly dialogue: Dialogue) {}

  async ask(view: MatchView): Promise<Command | string> {
    const { game, chosen, notation } = view;
    if (!this.dialogue.brief && this.printedAt !== game.volleys.length)
      this.dialogue.say(...bothBoardsLines(view));
    this.printedAt = game.volleys.length;
    const which = game.volleySize > 1 ? `target ${chosen.length + 1} of ${game.volleySize}` : "target";
    return (
      (await this.dialogue.ask(`Your ${which} (such as ${exampleCell(notation)}), or help:`)) ?? {
        kind: "quit",
      }
    );
  }

  show(view: MatchView, volleys: readonly Volley[]): void {
    const { status, logPath, logFailure } = view;
    this.dialogue.say(...volleys.flatMap((volley) => volleyLines(view, volley)));
    // Once play has stopped, the last lines say how the log stands.
    if (status === "over" || status === "conflict") return;
    if (logFailure && !this.logFailure) this.dialogue.warn(logWarning(logPath, logFailure));
    if (this.logFailure && !logFailure) this.dialogue.warn("The log has caught up.");
    this.logFailure = logFailure;
  }

  showHint({ game, notation }: MatchView, hint: Hint): void {
    if (this.dialogue.brief) {
      this.dialogue.say(hintText(notation.coords, hint), NOW_ASSISTED);
      return;
    }
    const cells = hint.heat.chances.map((chance, index) =>
      chance === undefined ? itemAt(game.boards[opponentOf(game.viewer)].cells, index).mark : percent(chance),
    );
    this.dialogue.say(
      hintText(notation.coords, hint),
      "The chance of a ship in each cell:",
      ...textGrid(notation, cells),
      NOW_ASSISTED,
    );
  }

  showHelp({ game, notation, resumeCommand }: MatchView): void {
    this.dialogue.say(
      ...rulesText(game.rules, isSolo(game)),
      `The marks: ${marksText(game.rules)}.`,
      `To fire, type a cell, row first, such as ${exampleCell(notation)}. You can also type:`,
      "  hint    the best cell, and why; the game is then marked as assisted",
      "  status  the ships afloat, and your open hits",
      `  row ${rowLabel(notation.coords, 0)}   what is known of that row, in words; or of a column`,
      "  board   the grids",
      "  resign  give up, and see the computer's fleet",
      `  quit    stop for now, and go on later with: ${resumeCommand}`,
    );
  }

  showBoards(view: MatchView): void {
    this.dialogue.say(...bothBoardsLines(view));
  }

  showWords(lines: readonly string[]): void {
    this.dialogue.say(...lines);
  }

  showRefusal(reason: string): void {
    this.dialogue.say(reason);
  }
}

function bothBoardsLines({ game, notation }: MatchView): string[] {
  return [
    "",
    ...targetsIn(game).flatMap((player) =>
      boardLines(notation, player, game.boards[player], game.seats[opponentOf(player)]),
    ),
  ];
}

function volleyLines({ game, notation: { coords } }: MatchView, { player, shots }: Volley): string[] {
  return shots.flatMap((shot) => [
    ...(game.seats[player] !== "person" ? [`${player} selects: ${formatCell(coords, shot.cell, " ")}`] : []),
    shotText(coords, shot),
    ...(shot.struck === undefined
      ? []
      : [`${player} hit the ${itemAt(game.rules.ships, shot.struck).name}!`]),
    ...(shot.sunk === undefined ? [] : [`${player} sank the ${itemAt(game.rules.ships, shot.sunk).name}!`]),
  ]);
}

function endLines(view: MatchView, remarks: readonly string[]): string[] {
  const { game, logFailure } = view;
  if (!game.outcome) return [];
  return [
    ...(game.outcome.resigned ? [`${opponentOf(game.outcome.winner)} resigns.`] : []),
    ...(isSolo(game) && game.outcome.resigned ? [] : [winnerText(game.outcome.winner)]),
    ...shootersIn(game).map((player) => statisticsText(game, player)),
    ...remarks.map((remark) => `Nemesis: ${remark}`),
    ...(logFailure ? [] : [LOG_SAVED]),
  ];
}
