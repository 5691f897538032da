import { exampleCell } from "../../app/common/input-errors.ts";
import {
  cheatOf,
  cheatText,
  LOG_SAVED,
  logWarning,
  marksText,
  NOW_ASSISTED,
  playerName,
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
import { soloLines } from "../../app/play/solo-lines.ts";
import { type FrontEnd, playTurns } from "../../app/play/turn-loop.ts";
import { Review } from "../../app/review/review.ts";
import { verdictText } from "../../app/review/review-text.ts";
import {
  isSolo,
  opponentOf,
  PLAYERS,
  type Player,
  sharesScreen,
  shootersIn,
  targetsIn,
  type Volley,
} from "../../core/game.ts";
import { gameView } from "../../core/game-view.ts";
import { itemAt } from "../../core/list.ts";
import { formatCell, rowLabel } from "../../core/notation.ts";
import { againstPerson } from "../../log/kinds.ts";
import { Failure } from "../host.ts";
import type { Dialogue } from "./dialogue.ts";
import { boardLines, heatLines } from "./grids.ts";

/** `settle` runs once play has stopped, before the last lines. */
export async function playOut(dialogue: Dialogue, match: Match, settle?: () => Promise<void>): Promise<void> {
  const { header, notice } = match;
  const resumedCheat = match.resumed && cheatOf(header) > 0;
  dialogue.say(
    ...match.greeting((player) => player),
    ...(notice ? [notice] : []),
    ...(resumedCheat ? [cheatText(cheatOf(header))] : []),
  );
  const matches = new OpenGames();
  matches.add(match);
  await playTurns(match, new PlainBattle(dialogue, match.opening.hints.length));
  await settle?.();
  match.flush();
  if (match.status === "over")
    dialogue.say(
      ...finalBoardsLines(match, dialogue.brief),
      ...endLines(match.view, await match.remarks()),
      ...(againstPerson(header) ? await verdictLines(match) : []),
    );
  const { lines, faults } = matches.close();
  dialogue.say(
    ...lines,
    ...(match.status === "over" && isSolo(match.game)
      ? await soloLines(inlineRunner, match.view.logPath, new Review(match), "ascii")
      : []),
  );
  if (faults.length > 0) throw new Failure(faults.join("\n"));
}

/** At one keyboard no unhit ship is ever drawn, so those that are left are named. */
function finalBoardsLines(match: Match, brief: boolean): string[] {
  const { game, view } = match;
  if (!sharesScreen(game)) return brief ? unsunkLines(match) : bothBoardsLines(view);
  const found = { ...view, game: gameView({ ...game, outcome: undefined }, match.viewer) };
  return [...(brief ? [] : bothBoardsLines(found)), ...PLAYERS.flatMap((owner) => unsunkLines(match, owner))];
}

async function verdictLines(match: Match): Promise<string[]> {
  const review = new Review(match);
  for (const player of PLAYERS) await review.grade(player);
  return PLAYERS.map((player) => `Coach: ${verdictText(review, player)}`);
}

/** The battle as lines of text. */
class PlainBattle implements FrontEnd {
  /** The volleys there had been when the boards were last printed. */
  private printedAt: number | undefined;
  private logFailure: string | undefined;

  private linkTrouble: string | undefined;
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
        game.aimed.length > 0 && !view.linkTrouble ? [] : ["quit", "resign"],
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
    const { status, game, logPath, logFailure, linkTrouble } = view;
    const hints = game.hints.slice(this.hintsSeen).filter(({ player }) => game.seats[player] === "remote");
    this.hintsSeen = game.hints.length;
    this.prompted &&= volleys.length === 0;
    if (this.linkTrouble && !linkTrouble) this.dialogue.say("The link is up again.");
    this.dialogue.say(...hints.map(({ player }) => `${player} takes a hint.`));
    this.dialogue.say(...volleys.flatMap((volley) => volleyLines(view, volley)));
    // Once play has stopped, the last lines say how the log stands.
    if (status === "over" || status === "conflict" || status === "broken off") return;
    if (linkTrouble && linkTrouble !== this.linkTrouble) this.dialogue.say(linkTrouble);
    this.linkTrouble = linkTrouble;
    if (logFailure && !this.logFailure) this.dialogue.warn(logWarning(logPath, logFailure));
    if (this.logFailure && !logFailure) this.dialogue.warn("The log has caught up.");
    this.logFailure = logFailure;
  }

  showHint({ game, notation }: MatchView, hint: Hint): void {
    const map = this.dialogue.brief
      ? []
      : heatLines(notation, game.boards[opponentOf(game.viewer)], hint.heat);
    this.dialogue.say(hintText(notation.coords, hint), ...map, NOW_ASSISTED);
  }

  showHelp({ game, notation, resumeCommand }: MatchView): void {
    this.dialogue.say(
      ...rulesText(game.rules, game.seats.Player2),
      `The marks: ${marksText(game.rules)}.`,
      `To fire, type a cell, row first, such as ${exampleCell(notation)}. You can also type:`,
      "  hint    the best cell, and why; the game is then marked as assisted",
      "  status  the ships afloat, and your open hits",
      `  row ${rowLabel(notation.coords, 0)}   what is known of that row, in words; or of a column`,
      "  board   the grids",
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
    game.seats[opponentOf(owner)] === "level" ? "The computer" : playerName(game, opponentOf(owner));
  return [
    "",
    ...targetsIn(game).flatMap((player) =>
      boardLines(notation, player, game.boards[player], shooterAt(player)),
    ),
  ];
}

function volleyLines({ game, notation: { coords } }: MatchView, { player, shots }: Volley): string[] {
  return shots.flatMap((shot) => [
    ...(game.seats[player] !== "person" || sharesScreen(game)
      ? [`${player} selects: ${formatCell(coords, shot.cell, " ")}`]
      : []),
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
