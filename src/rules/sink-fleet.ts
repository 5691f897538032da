import { type Board, boardWith, fire, type Shot, shipsAfloat, volleySizeAt } from "./board.ts";
import type { Cell } from "./cell.ts";
import { viewOf } from "./deduce.ts";
import { unwrap } from "./result.ts";
import type { Rules } from "./rules.ts";
import type { Fleet } from "./ship.ts";
import type { View } from "./view.ts";

/** What a shooter is asked: `count` cells, on this view. */
export interface Turn {
  readonly view: View;
  readonly count: number;
  /** The volley before this one. */
  readonly last: readonly Shot[];
}

/** Asks for volleys until the fleet is sunk. Nobody fires back, so a salvo is always a whole fleet's. */
export function* turnsAt(rules: Rules, fleet: Fleet): Generator<Turn, Board, readonly Cell[]> {
  let board = boardWith(fleet);
  let last: readonly Shot[] = [];
  while (shipsAfloat(rules, board) > 0) {
    const cells = yield { view: viewOf(rules, board), count: volleySizeAt(rules, board), last };
    board = unwrap(fire(rules, board, cells));
    last = board.shots.slice(-cells.length);
  }
  return board;
}

export function sinkFleet<Dice>(
  rules: Rules,
  fleet: Fleet,
  shooter: (view: View, count: number, dice: Dice) => readonly Cell[],
  dice: Dice,
): Board {
  const turns = turnsAt(rules, fleet);
  let turn = turns.next();
  while (!turn.done) turn = turns.next(shooter(turn.value.view, turn.value.count, dice));
  return turn.value;
}
