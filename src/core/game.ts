import {
  type Board,
  boardWith,
  fire,
  type Shot,
  shipsAfloat,
  type TargetFault,
  volleyFault,
  volleySizeAt,
} from "./board.ts";
import { type Cell, sameCell } from "./cell.ts";
import { viewOf } from "./deduce.ts";
import { type PositionFault, positionFault } from "./position-fault.ts";
import { accept, type Result, refuse } from "./result.ts";
import type { Rules } from "./rules.ts";
import { occupancyOf, type PlacementFault, placementFault, type Ship } from "./ship.ts";
import { TURN_RULE_TABLE } from "./turn-rules.ts";
import type { View } from "./view.ts";

export const PLAYERS = ["Player1", "Player2"] as const;
export type Player = (typeof PLAYERS)[number];

/** Who fires for a player: a person at this machine, a computer level, a person elsewhere, or nobody. */
export type Seat = "person" | "level" | "remote" | "nobody";
export type Seats = Readonly<Record<Player, Seat>>;

export type GameEvent = { readonly player: Player } & (
  | { readonly type: "placed"; readonly ship: Ship }
  /** The answers are worked out from the fleet. */
  | { readonly type: "fired"; readonly cells: readonly Cell[] }
  /** The fleet is not known here, so the targets wait for their answers. */
  | { readonly type: "aimed"; readonly cells: readonly Cell[] }
  /** The fleet is not known here, so the answers come with the shots. */
  | { readonly type: "answered"; readonly shots: readonly Shot[] }
  | { readonly type: "hinted" }
  | { readonly type: "resigned" }
);

export type Refusal =
  | PlacementFault
  | TargetFault
  | { readonly kind: "impossible"; readonly why: PositionFault }
  | {
      readonly kind:
        | "game-over"
        | "still-placing"
        | "out-of-turn"
        | "wrong-ship"
        | "wrong-volley-size"
        | "wrong-answer";
    };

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
  readonly seats: Seats;
  /** Only in a game between people. A name may be empty. */
  readonly names?: Readonly<Record<Player, string>>;
  /** The player whose fleet is not known here, if there is one. */
  readonly unknownFleet: Player | undefined;
  /** Each player's own board: their fleet, and the other's shots at it. */
  readonly boards: Readonly<Record<Player, Board>>;
  readonly volleys: readonly Volley[];
  readonly toMove: Player;
  /** The targets of the player to move that wait for their answers. They cannot be taken back. */
  readonly aimed: readonly Cell[];
  /** Each position in which a hint was taken, by the shots fired before it. */
  readonly hints: readonly { readonly player: Player; readonly after: number }[];
  readonly outcome: Outcome | undefined;
}

export function opponentOf(player: Player): Player {
  return player === "Player1" ? "Player2" : "Player1";
}

export function byPlayer<Value>(valueFor: (player: Player) => Value): Record<Player, Value> {
  return { Player1: valueFor("Player1"), Player2: valueFor("Player2") };
}

export function newGame(rules: Rules, seats: Seats, first: Player, unknownFleet?: Player): Game {
  const boards = byPlayer(() => boardWith([]));
  return {
    rules,
    seats,
    unknownFleet,
    boards,
    volleys: [],
    toMove: first,
    aimed: [],
    hints: [],
    outcome: undefined,
  };
}

/** The players who fire. */
export function shootersIn({ seats }: Pick<Game, "seats">): Player[] {
  return PLAYERS.filter((player) => seats[player] !== "nobody");
}

/** The players whose boards are fired at. */
export function targetsIn({ seats }: Pick<Game, "seats">): Player[] {
  return PLAYERS.filter((player) => seats[opponentOf(player)] !== "nobody");
}

/** Whether nobody fires back. The shooter then has no fleet. */
export function isSolo({ seats }: Pick<Game, "seats">): boolean {
  return seats.Player1 === "nobody" || seats.Player2 === "nobody";
}

/** Whether both players sit at this machine, and see the same screen. */
export function sharesScreen({ seats }: Pick<Game, "seats">): boolean {
  return seats.Player1 === "person" && seats.Player2 === "person";
}

/** The player whom the screens and the records call "you": the first person at this machine. */
export function personIn({ seats }: Pick<Game, "seats">): Player {
  return seats.Player1 === "person" ? "Player1" : "Player2";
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
export function volleySize(game: Game): number {
  const { rules, boards, toMove } = game;
  return volleySizeAt(rules, boards[opponentOf(toMove)], shipsAfloat(rules, boards[toMove]));
}

/** Whether a person at this machine has taken a hint. */
export function isAssisted({ hints, seats }: Pick<Game, "hints" | "seats">): boolean {
  return hints.some(({ player }) => seats[player] === "person");
}

export function hasHintNow(game: Game, player: Player): boolean {
  return game.hints.some((hint) => hint.player === player && hint.after === shotCount(game));
}

/** The one way a game changes: play, resume, review and verify all go through here. */
export function apply(game: Game, event: GameEvent): Result<Game, Refusal> {
  const { player } = event;
  if (game.outcome) return refuse({ kind: "game-over" });
  if (event.type === "placed") return place(game, player, event.ship);
  const lacksShips = (owner: Player): boolean => game.boards[owner].fleet.length < game.rules.ships.length;
  if (targetsIn(game).some((owner) => owner !== game.unknownFleet && lacksShips(owner)))
    return refuse({ kind: "still-placing" });
  if (event.type === "hinted")
    return accept(
      hasHintNow(game, player)
        ? game
        : { ...game, hints: [...game.hints, { player, after: shotCount(game) }] },
    );
  if (event.type === "resigned")
    return accept({ ...game, outcome: { winner: opponentOf(player), resigned: true } });
  if (player !== game.toMove) return refuse({ kind: "out-of-turn" });
  if ((event.type !== "fired") !== (opponentOf(player) === game.unknownFleet))
    return refuse({ kind: "wrong-answer" });
  if (event.type === "aimed") return aim(game, event.cells);
  const shots = event.type === "fired" ? workOut(game, event.cells) : believe(game, event.shots);
  if (!shots.ok) return shots;
  const next = withVolley(game, shots.value);
  const [fired, size] = [event.type === "fired" ? event.cells.length : event.shots.length, volleySize(game)];
  // A winning volley is logged only as far as the winning shot.
  return fired > size || (fired < size && !next.outcome)
    ? refuse({ kind: "wrong-volley-size" })
    : accept(next);
}

function place(game: Game, player: Player, ship: Ship): Result<Game, Refusal> {
  const { fleet } = game.boards[player];
  if (ship.length !== game.rules.ships[fleet.length]?.length) return refuse({ kind: "wrong-ship" });
  const fault = placementFault(occupancyOf(game.rules, fleet), ship);
  if (fault) return refuse(fault);
  return accept({ ...game, boards: withBoard(game, player, boardWith([...fleet, ship])) });
}

function aim(game: Game, cells: readonly Cell[]): Result<Game, Refusal> {
  if (game.aimed.length > 0) return refuse({ kind: "out-of-turn" });
  if (cells.length !== volleySize(game)) return refuse({ kind: "wrong-volley-size" });
  const fault = volleyFault(game.rules, shotsBy(game, game.toMove), cells);
  return fault ? refuse(fault) : accept({ ...game, aimed: cells });
}

function workOut({ rules, boards, toMove }: Game, cells: readonly Cell[]): Result<readonly Shot[], Refusal> {
  const before = boards[opponentOf(toMove)];
  const after = fire(rules, before, cells);
  return after.ok ? accept(after.value.shots.slice(before.shots.length)) : after;
}

/** Answers are taken at their word, as long as some fleet could have given them. */
function believe(
  { rules, boards, toMove, aimed }: Game,
  shots: readonly Shot[],
): Result<readonly Shot[], Refusal> {
  const before = boards[opponentOf(toMove)].shots;
  if (aimed.some((cell, index) => !sameCell(cell, shots[index]?.cell ?? cell)))
    return refuse({ kind: "wrong-answer" });
  if (shipsAfloat(rules, { shots: [...before, ...shots.slice(0, -1)] }) === 0)
    return refuse({ kind: "game-over" });
  const fault = volleyFault(
    rules,
    before,
    shots.map(({ cell }) => cell),
  );
  if (fault) return refuse(fault);
  const why = positionFault(viewOf(rules, { shots: [...before, ...shots] }));
  return why ? refuse({ kind: "impossible", why }) : accept(shots);
}

/** The game after a volley of the player to move, which has already been checked. */
export function withVolley(game: Game, shots: readonly Shot[]): Game {
  const { rules, toMove: player } = game;
  const before = game.boards[opponentOf(player)];
  const after = { fleet: before.fleet, shots: [...before.shots, ...shots] };
  const firesAgain = isSolo(game) || TURN_RULE_TABLE[rules.turns].firesAgain(shots);
  return {
    ...game,
    boards: withBoard(game, opponentOf(player), after),
    volleys: [...game.volleys, { player, firstNumber: shotCount(game) + 1, shots }],
    toMove: firesAgain ? player : opponentOf(player),
    aimed: [],
    outcome: shipsAfloat(rules, after) === 0 ? { winner: player, resigned: false } : undefined,
  };
}

function withBoard({ boards }: Game, owner: Player, changed: Board): Game["boards"] {
  return byPlayer((player) => (player === owner ? changed : boards[player]));
}
