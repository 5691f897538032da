import {
  type Board,
  boardWith,
  fire,
  type Shot,
  shipsAfloat,
  type TargetFault,
  volleySizeAt,
} from "./board.ts";
import type { Cell } from "./cell.ts";
import { accept, type Result, refuse } from "./result.ts";
import type { Rules } from "./rules.ts";
import { occupancyOf, type PlacementFault, placementFault, type Ship } from "./ship.ts";
import { TURN_RULE_TABLE } from "./turn-rules.ts";
import { type View, viewOf } from "./view.ts";

export const PERSON = "Player1";
export const COMPUTER = "Player2";
export const PLAYERS = [PERSON, COMPUTER] as const;
export type Player = (typeof PLAYERS)[number];

export type GameEvent =
  | { readonly type: "placed"; readonly player: Player; readonly ship: Ship }
  | { readonly type: "fired"; readonly player: Player; readonly cells: readonly Cell[] }
  // Only the person takes hints or resigns.
  | { readonly type: "hinted" | "resigned" };

export type Refusal =
  | PlacementFault
  | TargetFault
  | { readonly kind: "game-over" | "still-placing" | "out-of-turn" | "wrong-ship" | "wrong-volley-size" };

/** Shots chosen together, before any of their results was known. Outside a salvo, one shot. */
export interface Volley {
  readonly player: Player;
  /** Shots are numbered from 1 through the game, both players' together. */
  readonly firstNumber: number;
  readonly shots: readonly Shot[];
}

export interface Outcome {
  readonly winner: Player;
  readonly resigned: boolean;
}

export interface Game {
  readonly rules: Rules;
  /** Whether nobody fires back. The person then has no fleet. */
  readonly solo: boolean;
  /** Each player's own board: their fleet, and the other's shots at it. */
  readonly boards: Readonly<Record<Player, Board>>;
  readonly volleys: readonly Volley[];
  readonly toMove: Player;
  /** For each position in which the person took a hint, the shots fired before it. */
  readonly hints: readonly number[];
  readonly outcome: Outcome | undefined;
}

export function opponentOf(player: Player): Player {
  return player === PERSON ? COMPUTER : PERSON;
}

export function newGame(rules: Rules, first: Player): Game {
  const boards = { Player1: boardWith([]), Player2: boardWith([]) };
  return { rules, solo: false, boards, volleys: [], toMove: first, hints: [], outcome: undefined };
}

export function newSoloGame(rules: Rules): Game {
  return { ...newGame(rules, PERSON), solo: true };
}

/** The players whose boards are fired at. */
export function targetsIn({ solo }: Pick<Game, "solo">): readonly Player[] {
  return solo ? [COMPUTER] : PLAYERS;
}

/** The players who fire. */
export function shootersIn({ solo }: Pick<Game, "solo">): readonly Player[] {
  return solo ? [PERSON] : PLAYERS;
}

export function shotsBy(game: Game, player: Player): readonly Shot[] {
  return game.boards[opponentOf(player)].shots;
}

export function shotCount(game: Game): number {
  return game.boards.Player1.shots.length + game.boards.Player2.shots.length;
}

export function viewFor(game: Game, player: Player): View {
  return viewOf(game.rules, game.boards[opponentOf(player)]);
}

/** How many targets the player to move must choose. */
export function volleySize({ rules, solo, boards, toMove }: Game): number {
  return volleySizeAt(rules, boards[opponentOf(toMove)], solo ? undefined : shipsAfloat(boards[toMove]));
}

/** The one way a game changes: play, resume, review and verify all go through here. */
export function apply(game: Game, event: GameEvent): Result<Game, Refusal> {
  if (game.outcome) return refuse({ kind: "game-over" });
  if (event.type === "placed") return place(game, event.player, event.ship);
  if (targetsIn(game).some((player) => game.boards[player].fleet.length < game.rules.ships.length)) {
    return refuse({ kind: "still-placing" });
  }
  switch (event.type) {
    case "fired":
      return fireVolley(game, event.player, event.cells);
    case "hinted":
      return accept({ ...game, hints: [...new Set([...game.hints, shotCount(game)])] });
    case "resigned":
      return accept({ ...game, outcome: { winner: COMPUTER, resigned: true } });
  }
}

function place(game: Game, player: Player, ship: Ship): Result<Game, Refusal> {
  const { fleet } = game.boards[player];
  if (ship.length !== game.rules.ships[fleet.length]?.length) return refuse({ kind: "wrong-ship" });
  const fault = placementFault(occupancyOf(game.rules, fleet), ship);
  if (fault) return refuse(fault);
  return accept({ ...game, boards: withBoard(game, player, boardWith([...fleet, ship])) });
}

function fireVolley(game: Game, player: Player, cells: readonly Cell[]): Result<Game, Refusal> {
  if (player !== game.toMove) return refuse({ kind: "out-of-turn" });
  const before = game.boards[opponentOf(player)];
  const fired = fire(game.rules, before, cells);
  if (!fired.ok) return fired;
  const won = shipsAfloat(fired.value) === 0;
  const size = volleySize(game);
  // A winning volley is logged only as far as the winning shot.
  if (cells.length > size || (cells.length < size && !won)) return refuse({ kind: "wrong-volley-size" });
  const shots = fired.value.shots.slice(before.shots.length);
  const firesAgain = game.solo || TURN_RULE_TABLE[game.rules.turns].firesAgain(shots);
  return accept({
    rules: game.rules,
    solo: game.solo,
    boards: withBoard(game, opponentOf(player), fired.value),
    volleys: [...game.volleys, { player, firstNumber: shotCount(game) + 1, shots }],
    toMove: firesAgain ? player : opponentOf(player),
    hints: game.hints,
    outcome: won ? { winner: player, resigned: false } : undefined,
  });
}

function withBoard({ boards }: Game, player: Player, changed: Board): Game["boards"] {
  return player === PERSON
    ? { Player1: changed, Player2: boards.Player2 }
    : { Player1: boards.Player1, Player2: changed };
}
