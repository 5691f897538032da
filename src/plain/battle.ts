import type { Hint } from "../engine/coach/judgement.ts";
import { formatStatistics } from "../log/entries.ts";
import { exampleCell } from "../notation/input-errors.ts";
import { formatCell, labelsOf, rowLabel } from "../notation/notation.ts";
import { marksText, rulesText } from "../notation/rules-text.ts";
import { unsunkLines } from "../play/board-text.ts";
import type { Command } from "../play/commands.ts";
import type { Match, MatchView } from "../play/match.ts";
import type { BattleDisplay } from "../play/turn-loop.ts";
import { LOG_SAVED, NOW_ASSISTED, playerName, shotText, winnerText } from "../review/game-text.ts";
import { hintText } from "../review/review-text.ts";
import { shipNames } from "../rules/board.ts";
import {
  isSolo,
  opponentOf,
  PLAYERS,
  type Player,
  sharesScreen,
  shootersIn,
  targetsIn,
  type Volley,
} from "../rules/game.ts";
import { gameView } from "../rules/game-view.ts";
import type { Dialogue } from "../terminal/dialogue.ts";
import { boardLines, heatLines } from "./grids.ts";

/** At one keyboard no unhit ship is ever drawn, so those that are left are named. */
export function finalBoardsLines(match: Match, brief: boolean): string[] {
  const { game, view } = match;
  if (!sharesScreen(game)) return brief ? unsunkLines(match) : bothBoardsLines(view);
  const found = { ...view, game: gameView({ ...game, outcome: undefined }, match.viewer) };
  return [...(brief ? [] : bothBoardsLines(found)), ...PLAYERS.flatMap((owner) => unsunkLines(match, owner))];
}

/** The battle as lines of text. */
export class PlainBattle implements BattleDisplay {
  /** The volleys there had been when the boards were last printed. */
  private printedAt: number | undefined;
  private logWarning: string | undefined;
  private trouble: string | undefined;
  /** Whether the last thing said was the prompt, or that it is the other side's turn. */
  private prompted = false;

  constructor(
    private readonly dialogue: Dialogue,
    private hintsSeen: number,
  ) {}

  async ask(view: MatchView, news: Promise<undefined>): Promise<Command | string | undefined> {
    const { dialogue } = this;
    const { game, chosen, notation } = view;
    if (view.status === "remote") {
      if (game.aimed.length === 0 && !this.prompted) dialogue.say("Waiting for Player2 to fire.");
      this.prompted = true;
      // An answer that is on its way comes first, as the computer's would.
      const kind = await dialogue.idle(
        news,
        game.aimed.length > 0 && !view.trouble ? [] : ["quit", "resign"],
      );
      return kind && { kind };
    }
    if (this.printedAt !== game.volleys.length) {
      if (!dialogue.brief) dialogue.say(...bothBoardsLines(view));
      if (sharesScreen(game)) dialogue.say(`${fullName(view, game.toMove)} to fire.`);
    }
    this.printedAt = game.volleys.length;
    const which = game.volleySize > 1 ? `target ${chosen.length + 1} of ${game.volleySize}` : "target";
    const line = await dialogue.ask(
      this.prompted ? "" : `Your ${which} (such as ${exampleCell(notation)}), or help:`,
      news,
    );
    this.prompted = line === "";
    return line === undefined ? { kind: "quit" } : line || undefined;
  }

  show(view: MatchView, volleys: readonly Volley[]): void {
    const { status, game, logWarning, trouble } = view;
    const hints = game.hints.slice(this.hintsSeen).filter(({ player }) => game.roles[player] === "remote");
    this.hintsSeen = game.hints.length;
    this.prompted &&= volleys.length === 0;
    if (this.trouble && !trouble) this.dialogue.say("The link is up again.");
    this.dialogue.say(...hints.map(({ player }) => `${player} takes a hint.`));
    this.dialogue.say(...volleys.flatMap((volley) => volleyLines(view, volley)));
    // Once play has stopped, the last lines say how the log stands.
    if (status === "over" || status === "conflict" || status === "broken off") return;
    if (trouble && trouble !== this.trouble) this.dialogue.say(trouble);
    this.trouble = trouble;
    if (logWarning && !this.logWarning) this.dialogue.warn(logWarning);
    if (this.logWarning && !logWarning) this.dialogue.warn("The log has caught up.");
    this.logWarning = logWarning;
  }

  showHint({ game, notation }: MatchView, hint: Hint): void {
    const map = this.dialogue.brief
      ? []
      : heatLines(labelsOf(notation), game.boards[opponentOf(game.viewer)], hint.heat);
    this.dialogue.say(hintText(notation.coords, hint.advice), ...map, NOW_ASSISTED);
  }

  showHelp({ game, notation, resumeCommand }: MatchView): void {
    this.dialogue.say(
      ...rulesText(game.rules, game.roles.Player2),
      `The marks: ${marksText(game.rules)}.`,
      `To fire, type a cell, row first, such as ${exampleCell(notation)}. You can also type:`,
      "  hint    the best cell, and why; the game is then marked as assisted",
      "  status  the ships afloat, your open hits, and who is winning",
      `  row ${rowLabel(notation.coords, 0)}   what is known of that row, in words; or of a column`,
      "  board   the grids",
      ...(game.roles.Player2 === "remote" ? ["  say hi  send your friend a line"] : []),
      "  resign  give up, and see the hidden fleet",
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

/** With the player's own name, if they have one. */
function fullName({ game }: MatchView, player: Player): string {
  return playerName(game, player) === player ? player : `${player} (${playerName(game, player)})`;
}

function bothBoardsLines({ game, notation }: MatchView): string[] {
  const shooterAt = (owner: Player): string =>
    game.roles[opponentOf(owner)] === "level" ? "The computer" : playerName(game, opponentOf(owner));
  return [
    "",
    ...targetsIn(game).flatMap((player) =>
      boardLines(notation, player, game.boards[player], shooterAt(player)),
    ),
  ];
}

function volleyLines({ game, notation: { coords } }: MatchView, { player, shots }: Volley): string[] {
  return shots.flatMap((shot) => [
    ...(game.roles[player] !== "person" || sharesScreen(game)
      ? [`${player} selects: ${formatCell(coords, shot.cell, " ")}`]
      : []),
    shotText(coords, shot),
    ...shipNames(game.rules, [shot], "struck").map((name) => `${player} hit the ${name}!`),
    ...shipNames(game.rules, [shot], "sunk").map((name) => `${player} sank the ${name}!`),
  ]);
}

export function endLines({ game, logWarning }: MatchView): string[] {
  if (!game.outcome) return [];
  const { winner, by } = game.outcome;
  return [
    ...(by === "sinking" ? [] : [`${opponentOf(winner)} ${by === "forfeit" ? "forfeits" : "resigns"}.`]),
    ...(isSolo(game) && by === "resignation" ? [] : [winnerText(winner)]),
    ...shootersIn(game).map((player) => formatStatistics(game, player)),
    ...(logWarning ? [] : [LOG_SAVED]),
  ];
}
