import { exampleCell } from "../../app/input-errors.ts";
import {
  cheatText,
  hintText,
  LOG_SAVED,
  logWarning,
  marksText,
  percent,
  resumedText,
  rulesText,
  shotText,
  statisticsText,
  winnerText,
} from "../../app/messages.ts";
import type { Command } from "../../app/play/commands.ts";
import type { Match, MatchView } from "../../app/play/match.ts";
import { OpenMatches } from "../../app/play/open-matches.ts";
import { type FrontEnd, playTurns } from "../../app/play/turn-loop.ts";
import type { HeatMap } from "../../app/review/heat-map.ts";
import { COMPUTER, PERSON, PLAYERS, type Volley } from "../../core/game.ts";
import { itemAt } from "../../core/list.ts";
import { formatCell } from "../../core/notation.ts";
import { Failure } from "../host.ts";
import type { Dialogue } from "./dialogue.ts";
import { boardLines, textGrid } from "./grids.ts";

export async function playResumed(dialogue: Dialogue, match: Match): Promise<void> {
  const { cheat } = match.header;
  dialogue.say(
    resumedText(match),
    ...(match.notice ? [match.notice] : []),
    ...(cheat > 0 ? [cheatText(cheat)] : []),
  );
  await playOut(dialogue, match);
}

export async function playOut(dialogue: Dialogue, match: Match): Promise<void> {
  const matches = new OpenMatches();
  matches.add(match);
  const frontEnd = new PlainBattle(dialogue);
  frontEnd.show(match.view, []);
  await playTurns(match, frontEnd);
  match.flush();
  if (match.phase === "over") dialogue.say(...endLines(match.view, await match.habitSummary()));
  const { lines, faults } = matches.close();
  dialogue.say(...lines);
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
    if (this.printedAt !== game.volleys.length) this.dialogue.say(...bothBoardsLines(view));
    this.printedAt = game.volleys.length;
    const which = game.volleySize > 1 ? `target ${chosen.length + 1} of ${game.volleySize}` : "target";
    return (
      (await this.dialogue.ask(`Your ${which} (such as ${exampleCell(notation)}), or help:`)) ?? {
        kind: "quit",
      }
    );
  }

  show(view: MatchView, volleys: readonly Volley[]): void {
    const { phase, logPath, logFailure } = view;
    this.dialogue.say(...volleys.flatMap((volley) => volleyLines(view, volley)));
    // Once play has stopped, the last lines say how the log stands.
    if (phase === "over" || phase === "conflict") return;
    if (logFailure && !this.logFailure) this.dialogue.warn(logWarning(logPath, logFailure));
    if (this.logFailure && !logFailure) this.dialogue.warn("The log has caught up.");
    this.logFailure = logFailure;
  }

  showHint({ game, notation }: MatchView, heat: HeatMap): void {
    const cells = heat.chances.map((chance, index) =>
      chance === undefined ? itemAt(game.boards[COMPUTER].cells, index).mark : percent(chance),
    );
    this.dialogue.say(
      "Hint: the chance of a ship in each cell",
      ...textGrid(notation, cells),
      hintText(notation.coords, heat),
    );
  }

  showHelp({ game, notation, resumeCommand }: MatchView): void {
    this.dialogue.say(
      ...rulesText(game.rules),
      `The marks: ${marksText(game.rules)}.`,
      `To fire, type a cell, row first, such as ${exampleCell(notation)}. You can also type:`,
      "  hint    each cell's chance of holding a ship; the game is then marked as assisted",
      "  resign  give up, and see the computer's fleet",
      `  quit    stop for now, and go on later with: ${resumeCommand}`,
    );
  }

  showRefusal(reason: string): void {
    this.dialogue.say(reason);
  }
}

function bothBoardsLines({ game, notation }: MatchView): string[] {
  return ["", ...PLAYERS.flatMap((player) => boardLines(notation, player, game.boards[player], true))];
}

function volleyLines({ game, notation: { coords } }: MatchView, { player, shots }: Volley): string[] {
  return shots.flatMap((shot) => [
    ...(player === COMPUTER ? [`${player} selects: ${formatCell(coords, shot.cell, " ")}`] : []),
    shotText(coords, shot),
    ...(shot.sunk === undefined ? [] : [`${player} sank the ${itemAt(game.rules.ships, shot.sunk).name}!`]),
  ]);
}

function endLines(view: MatchView, habits: string | undefined): string[] {
  const { game, logFailure } = view;
  if (!game.outcome) return [];
  return [
    ...bothBoardsLines(view),
    ...(game.outcome.resigned ? [`${PERSON} resigns.`] : []),
    winnerText(game.outcome.winner),
    ...PLAYERS.map((player) => statisticsText(game, player)),
    ...(habits ? [`Nemesis: ${habits}`] : []),
    ...(logFailure ? [] : [LOG_SAVED]),
  ];
}
