import { exampleCell } from "../../app/input-errors.ts";
import {
  CONFLICT,
  cheatText,
  hintText,
  LOG_SAVED,
  logWarning,
  marksText,
  percent,
  resumedText,
  rulesText,
  shotText,
  winnerText,
} from "../../app/messages.ts";
import { exitSummary } from "../../app/play/exit-summary.ts";
import type { Match } from "../../app/play/match.ts";
import { boardView } from "../../core/board-view.ts";
import { COMPUTER, PERSON, PLAYERS, type Volley, volleySize } from "../../core/game.ts";
import { itemAt } from "../../core/list.ts";
import { formatCell } from "../../core/notation.ts";
import { formatStats } from "../../core/stats.ts";
import { Failure } from "../host.ts";
import type { Dialogue } from "./dialogue.ts";
import { boardLines, textGrid } from "./grids.ts";

export async function playResumed(dialogue: Dialogue, match: Match): Promise<void> {
  const { cheat } = match.header;
  dialogue.say(
    resumedText(match.header, match.game),
    ...(match.notice ? [match.notice] : []),
    ...(cheat > 0 ? [cheatText(cheat)] : []),
  );
  await playOut(dialogue, match);
}

export async function playOut(dialogue: Dialogue, match: Match): Promise<void> {
  // Even a closed pipe or an internal error must not lose the moves that are waiting for the log.
  process.once("exit", () => match.flush());
  let failure: string | undefined;
  let staying = true;
  while (staying && (match.phase === "person" || match.phase === "computer")) {
    if (match.logFailure && !failure) dialogue.warn(logWarning(match.logPath, match.logFailure));
    if (failure && !match.logFailure) dialogue.warn("The log has caught up.");
    failure = match.logFailure;
    const volleys = match.game.volleys.length;
    if (match.phase === "computer") await match.computerFires();
    else staying = await takeTurn(dialogue, match);
    for (const volley of match.game.volleys.slice(volleys)) dialogue.say(...volleyLines(match, volley));
  }
  match.flush();
  if (match.phase === "conflict") throw new Failure(CONFLICT);
  const { outcome } = match.game;
  if (outcome) {
    const lesson = await match.lesson();
    dialogue.say(
      ...tableLines(match),
      ...(outcome.resigned ? [`${PERSON} resigns.`] : []),
      winnerText(outcome.winner),
    );
    dialogue.say(
      ...PLAYERS.map((player) => formatStats(match.game, player)),
      ...(lesson ? [`Nemesis: ${lesson}`] : []),
    );
    if (!match.logFailure) dialogue.say(LOG_SAVED);
  }
  const { result, log } = exitSummary(match);
  dialogue.say(result);
  if (match.logFailure) throw new Failure(log);
  dialogue.say(log);
}

/** Goes on until the person has fired or resigned. False if they leave first. */
async function takeTurn(dialogue: Dialogue, match: Match): Promise<boolean> {
  const { volleys } = match.game;
  dialogue.say(...tableLines(match));
  while (match.phase === "person" && match.game.volleys === volleys) {
    const size = volleySize(match.game);
    const which = size > 1 ? `target ${match.chosen.length + 1} of ${size}` : "target";
    const text = await dialogue.ask(`Your ${which} (such as ${exampleCell(match.notation)}), or help:`);
    if (text === undefined) return false;
    const word = text.toLowerCase();
    if (word === "help" || word === "?") dialogue.say(...helpLines(match));
    else if (word === "hint") dialogue.say(...(await hintLines(match)));
    else if (word === "resign") match.resign();
    else {
      const refusal = match.targetText(text);
      if (refusal) dialogue.say(refusal);
    }
  }
  return true;
}

function tableLines({ game, notation }: Match): string[] {
  return ["", ...PLAYERS.flatMap((player) => boardLines(notation, player, boardView(game, player), true))];
}

function volleyLines({ game, notation: { coords } }: Match, { player, shots }: Volley): string[] {
  return shots.flatMap((shot) => [
    ...(player === COMPUTER ? [`${player} selects: ${formatCell(coords, shot.cell, " ")}`] : []),
    shotText(coords, shot),
    ...(shot.sunk === undefined ? [] : [`${player} sank the ${itemAt(game.rules.ships, shot.sunk).name}!`]),
  ]);
}

function helpLines({ game, notation }: Match): string[] {
  return [
    ...rulesText(game.rules),
    `The marks: ${marksText(game.rules)}.`,
    `To fire, type a cell, row first, such as ${exampleCell(notation)}. You can also type:`,
    "  hint    each cell's chance of holding a ship; the game is then marked as assisted",
    "  resign  give up, and see the computer's fleet",
    "  quit    stop for now; battleship resume goes on from here",
  ];
}

async function hintLines(match: Match): Promise<string[]> {
  const heat = await match.hint();
  const board = boardView(match.game, COMPUTER);
  const cells = heat.chances.map((chance, index) =>
    chance === undefined ? itemAt(board.cells, index).mark : percent(chance),
  );
  return [
    "Hint: the chance of a ship in each cell",
    ...textGrid(match.notation, cells),
    hintText(match.notation.coords, heat),
  ];
}
