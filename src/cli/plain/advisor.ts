import { adviceOn, fireAtText, newsLines, shipChoiceText } from "../../app/advisor/advice.ts";
import type { AdvisedGame, Said } from "../../app/advisor/advised-game.ts";
import { parseAnswerText, parseShipName } from "../../app/advisor/typed-answer.ts";
import { exampleCell } from "../../app/common/input-errors.ts";
import { fleetList, percent } from "../../app/common/messages.ts";
import { afloatText } from "../../app/play/board-text.ts";
import { commandWordIn } from "../../app/play/commands.ts";
import { OpenGames } from "../../app/play/open-games.ts";
import type { CellChance } from "../../app/review/heat-map.ts";
import { targetFault } from "../../core/board.ts";
import { foundBoardView } from "../../core/board-view.ts";
import type { Cell } from "../../core/cell.ts";
import { itemAt } from "../../core/list.ts";
import { formatCell, type Notation } from "../../core/notation.ts";
import { refuse } from "../../core/result.ts";
import { TURN_RULE_TABLE } from "../../core/turn-rules.ts";
import { plainTyping } from "../../core/typed-cells.ts";
import type { View } from "../../core/view.ts";
import { listed } from "../../text/words.ts";
import { Failure } from "../host.ts";
import type { Dialogue } from "./dialogue.ts";
import { textGrid } from "./grids.ts";

export async function advisePlainly(dialogue: Dialogue, game: AdvisedGame): Promise<void> {
  const { rules, coords } = game.header;
  dialogue.say(
    `Answer each shot with miss, hit or sunk, or ask for help. The fleet: ${fleetList(rules.ships)}.`,
  );
  const inSalvos = TURN_RULE_TABLE[rules.turns].volleySize(rules.ships.length) > 1;
  const open = new OpenGames();
  open.add(game);
  let due: readonly CellChance[] = [];
  while (!game.isOver) {
    const { view } = game.position;
    if (inSalvos) due = due.filter(({ cell }) => !targetFault(rules, view.shots, [], cell));
    if (!inSalvos || due.length === 0) {
      const count = inSalvos ? await askCount(dialogue, game) : 1;
      if (count === undefined) break;
      due = adviceOn(game.position.view, count).cells;
      if (count > 1) dialogue.say(`Your salvo: ${listed(due.map(({ cell }) => formatCell(coords, cell)))}.`);
    }
    const advised = itemAt(due, 0);
    const line = await dialogue.ask(fireAtText(coords, advised));
    if (line === undefined) break;
    const before = game.position;
    // The shots of a salvo may be answered in any order, so none is known to come after another.
    await obey(dialogue, game, line, advised.cell, !inSalvos);
    // A shot elsewhere takes the place of the advised one.
    if (game.position.view.shots.length > before.view.shots.length) due = due.slice(1);
    else if (game.position !== before) due = [];
  }
  const { lines, faults } = open.close();
  dialogue.say(...lines);
  if (faults.length > 0) throw new Failure(faults.join("\n"));
}

async function askCount(dialogue: Dialogue, game: AdvisedGame): Promise<number | undefined> {
  const most = game.header.rules.ships.length;
  while (!game.isOver) {
    const line = await dialogue.ask(`How many shots do you have, from 1 to ${most}?`);
    if (line === undefined) return undefined;
    if (/^\d+$/.test(line) && Number(line) >= 1 && Number(line) <= most) return Number(line);
    await obey(dialogue, game, line, undefined, false);
  }
  return undefined;
}

async function obey(
  dialogue: Dialogue,
  game: AdvisedGame,
  line: string,
  advised: Cell | undefined,
  inOrder: boolean,
): Promise<void> {
  const { header, notation, position, warning } = game;
  const word = plainTyping(line) === "undo" ? "undo" : commandWordIn(line);
  if (word === "undo") dialogue.say(game.undo() ?? "Taken back.");
  else if (word === "resign") game.giveUp();
  else if (word === "help") dialogue.say(...helpLines(game));
  else if (word) dialogue.say(...positionLines(notation, position.view));
  else {
    const said = parseAnswerText(header.rules, notation, line, advised);
    const reason = said.ok
      ? await answer(dialogue, game, { ...said.value, fresh: said.value.fresh && inOrder })
      : said.fault;
    dialogue.say(...(reason ? [reason] : newsLines(position, game.position)));
  }
  if (game.warning && !warning) dialogue.warn(game.warning);
}

/** Gives the reason if the answer is not taken. */
async function answer(dialogue: Dialogue, game: AdvisedGame, said: Said): Promise<string | undefined> {
  const { rules } = game.header;
  const refusal = game.answer(said);
  if (!refusal || "reason" in refusal) return refusal?.reason;
  const name = await dialogue.ask(
    `Which ship: ${listed(
      refusal.which.map((ship) => shipChoiceText(rules, ship)),
      "or",
    )}?`,
  );
  const ships =
    name === undefined
      ? refuse("That answer was not taken.")
      : parseShipName(rules, name.replace(/^a ship of /i, ""));
  return ships.ok ? answer(dialogue, game, { ...said, ships: ships.value }) : ships.fault;
}

function helpLines({ notation, resumeCommand }: AdvisedGame): string[] {
  return [
    "Answer miss, hit or sunk. A ship's name, letter or length may follow. You can also type:",
    `  ${exampleCell(notation)} miss  a shot elsewhere, an earlier shot, or a correction; unknown wipes the cell`,
    "  undo      take the last answer back",
    "  board     the grid, and the chance of a ship in each cell",
    "  resign    close a game that is lost",
    `  quit      stop for now, and go on later with: ${resumeCommand}`,
  ];
}

/** The grid, with the chance of a ship in each open cell. */
export function positionLines(notation: Notation, view: View, { heat } = adviceOn(view, 0)): string[] {
  const board = foundBoardView(view);
  const cells = heat.chances.map((chance, index) =>
    chance === undefined ? itemAt(board.cells, index).mark : percent(chance),
  );
  return [...textGrid(notation, cells), `Afloat: ${afloatText(board)}.`];
}
