import { type Cell, onBoard } from "../rules/cell.ts";
import { itemAt } from "../rules/list.ts";
import { placementFault } from "../rules/ship.ts";
import { ClassicBoard } from "./board.ts";
import type { Save } from "./save.ts";

const PIECE_LENGTH = 64 * 1024;

/** The classic checker's output, in pieces. A piece must be written before the next is asked for. */
export function* checkReport(save: Save): Generator<string | Buffer> {
  let text = "";
  for (const part of stages(save)) {
    if (typeof part === "string") text += `${part}\n`;
    if (typeof part === "string" && text.length < PIECE_LENGTH) continue;
    yield text;
    text = "";
    if (typeof part !== "string") yield part;
  }
  yield text;
}

function* stages({ rows, cols, ships, attacks }: Save): Generator<string | Buffer> {
  const attackCount = attacks.length / 2;
  const attackAt = (index: number): Cell => ({
    row: itemAt(attacks, index * 2),
    col: itemAt(attacks, index * 2 + 1),
  });

  yield "Reading Save Game File";
  yield `Board Size = (${rows}, ${cols})`;
  yield `Number of Ships = ${ships.length}`;
  for (const [index, { row, col, length, direction }] of ships.entries()) {
    yield `Ship ${index}: (${row}, ${col}), length = ${length}, direction ${direction}`;
  }
  yield `Number of Attacks = ${attackCount}`;
  for (let index = 0; index < attackCount; index++) {
    const { row, col } = attackAt(index);
    yield `Attack ${index}: (${row}, ${col})`;
  }

  const board = new ClassicBoard({ rows, cols });
  yield "\nInitializing Board";
  yield board.picture;

  yield "\nAdding Ships";
  for (const [index, ship] of ships.entries()) {
    const fault = placementFault(board, ship);
    if (!fault) board.place(ship);
    else
      yield `Ship ${index} ${fault.kind === "off-board" ? "is out of bounds" : "overlaps another ship"} - skipping`;
  }
  yield board.picture;

  yield "\nProcessing Attacks";
  for (let index = 0; index < attackCount; index++) {
    if (onBoard(board, attackAt(index))) board.attack(attackAt(index));
    else yield `Attack ${index} is out of bounds - skipping`;
  }
  yield board.picture;

  yield board.afloat ? "\nShips remain afloat - game on" : "\nAll ships have been sunk - game over";
}
