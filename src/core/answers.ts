import type { Shot } from "./board.ts";
import { candidatesOf } from "./candidates.ts";
import { type Cell, sameCell } from "./cell.ts";
import { viewOf } from "./deduce.ts";
import { type Game, newGame, type Seats, withVolley } from "./game.ts";
import { lastOf, range } from "./list.ts";
import { type PositionFault, positionFault } from "./position-fault.ts";
import { accept, type Result, refuse } from "./result.ts";
import type { Rules } from "./rules.ts";
import type { View } from "./view.ts";

/** What a person says of a cell, in a game that they play elsewhere. `unknown` wipes what was said before. */
export interface Answer {
  readonly cell: Cell;
  readonly result: "miss" | "hit" | "sunk" | "unknown";
  /** The ship, or where like ships need not be told apart, only its length. */
  readonly ship?: number | undefined;
  readonly length?: number | undefined;
  /** Whether the shot was fired just now. Otherwise it may have come before any of the others. */
  readonly fresh: boolean;
}

export interface AnsweredView {
  readonly view: View;
  /** Ships that are said to have sunk, but whose other hits are not all marked. Until then they count as hit. */
  readonly incomplete: readonly number[];
}

/** The view that some answers come to. A later answer about a cell takes the place of an earlier one. */
export function answeredView(rules: Rules, answers: readonly Answer[]): Result<AnsweredView, PositionFault> {
  const standing = answers.filter(
    (answer, index) =>
      answer.result !== "unknown" &&
      !answers.slice(index + 1).some(({ cell }) => sameCell(cell, answer.cell)),
  );
  const named = withShips(rules, standing);
  if (!named.ok) return named;
  // Several cells may be marked as one wreck. The last of them is its sinking.
  const sinks = (answer: Answer): boolean =>
    answer === named.value.findLast(({ result, ship }) => result === "sunk" && ship === answer.ship);
  const early = named.value.filter((answer) => !answer.fresh && !sinks(answer));
  const inTurn = [...early, ...named.value.filter((answer) => !early.includes(answer))];
  const undated = inTurn.filter((answer) => !answer.fresh && sinks(answer));
  const last = [...inTurn.filter((answer) => !undated.includes(answer)), ...undated];

  const viewWith = (order: readonly Answer[], waiting: readonly Answer[]): View => {
    const shots = order.map((answer): Shot => {
      const { cell, result, ship } = answer;
      return {
        cell,
        hit: result !== "miss",
        struck: ship,
        sunk: sinks(answer) && !waiting.includes(answer) ? ship : undefined,
      };
    });
    return viewOf(rules, { shots });
  };
  const attempt = (
    order: readonly Answer[],
    waiting: readonly Answer[],
  ): Result<AnsweredView, PositionFault> => {
    const view = viewWith(order, waiting);
    const fault = positionFault(view);
    return fault ? refuse(fault) : accept({ view, incomplete: waiting.flatMap(({ ship }) => ship ?? []) });
  };
  const asGiven = attempt(inTurn, []);
  if (asGiven.ok || undated.length === 0) return asGiven;
  // An undated sinking may have come last, or still lack its other hits. As few as can be are taken to lack them.
  const lacksHits = ({ ship }: Answer): boolean =>
    candidatesOf(
      viewWith(
        last,
        undated.filter((other) => other.ship !== ship),
      ),
    ).groups.some(({ first, placements }) => first === ship && placements.length === 0);
  const lacking = undated.filter(lacksHits);
  const others = undated.filter((answer) => !lacking.includes(answer));
  for (const more of [[], ...others.map((answer) => [answer]), others]) {
    const fitting = attempt(last, [...lacking, ...more]);
    if (fitting.ok) return fitting;
  }
  return asGiven;
}

/** Gives each answer that has only a length a ship of that length that no other answer names. */
function withShips(rules: Rules, answers: readonly Answer[]): Result<Answer[], PositionFault> {
  const taken = new Set(answers.map(({ ship }) => ship));
  const named: Answer[] = [];
  for (const answer of answers) {
    const alike = range(rules.ships.length).filter((ship) => rules.ships[ship]?.length === answer.length);
    const ship = answer.ship ?? alike.find((other) => !taken.has(other));
    if (ship === undefined && alike.length > 0) return refuse({ kind: "false-wreck", ship: lastOf(alike) });
    taken.add(ship);
    named.push({ ...answer, ship });
  }
  return accept(named);
}

/** The same as a game, for the log's readers. */
export function answeredGame({ rules, shots }: View, seats: Seats): Game {
  return shots.reduce((game, shot) => withVolley(game, [shot]), newGame(rules, seats, "Player1", "Player2"));
}
