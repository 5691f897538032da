import {
  answersTo,
  type Board,
  boardWith,
  firstFalseAnswer,
  isFleetSunk,
  type Shot,
  shipsAfloat,
  type TargetFault,
  volleyFault,
  volleySizeAt,
  withShots,
} from "./board.ts";
import { type Cell, sameCell } from "./cell.ts";
import { viewOf } from "./deduce.ts";
import { appended } from "./list.ts";
import { accept, type Result, refuse } from "./result.ts";
import type { Rules } from "./rules.ts";
import {
  type Fleet,
  isLegalFleet,
  occupancyOf,
  type PlacementFault,
  placementFault,
  type Ship,
} from "./ship.ts";
import { TURN_RULE_TABLE } from "./turn-rules.ts";
import type { View } from "./view.ts";

export const PLAYERS = ["Player1", "Player2"] as const;
export type Player = (typeof PLAYERS)[number];

/** Who fires for a player: a person at this machine, a computer level, a person elsewhere, or nobody. */
export type Role = "person" | "level" | "remote" | "nobody";
export type Roles = Readonly<Record<Player, Role>>;

export type GameEvent = { readonly player: Player } & (
  | { readonly type: "placed"; readonly ship: Ship }
  /** The answers are worked out from the fleet. */
  | { readonly type: "fired"; readonly cells: readonly Cell[] }
  /** The fleet is not known here, so the targets wait for their answers. */
  | { readonly type: "aimed"; readonly cells: readonly Cell[] }
  /** The fleet is not known here, so the answers come with the shots. */
  | { readonly type: "answered"; readonly shots: readonly Shot[] }
  /** The game is played elsewhere, and this is all that is known of it so far. */
  | { readonly type: "reported"; readonly shots: readonly Shot[]; readonly allSunk: boolean }
  /** The player has won the toss, and goes first. */
  | { readonly type: "tossed" }
  /** The player shows the fleet that was not known here. */
  | { readonly type: "revealed"; readonly fleet: Fleet }
  | { readonly type: "hinted" }
  | { readonly type: "resigned" }
  /** The player was caught giving an answer that no fleet fits. */
  | { readonly type: "forfeited" }
  | { readonly type: "called-off" }
);

export type Refusal =
  | PlacementFault
  | TargetFault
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
  /** How the game was won: by sinking the last ship, or by what the loser did. */
  readonly by: "sinking" | "resignation" | "forfeit";
}

export interface Game {
  readonly rules: Rules;
  readonly roles: Roles;
  /** Only in a game between people. A name may be empty. */
  readonly names: Readonly<Record<Player, string>> | undefined;
  /** The player whose fleet is not known here, if there is one. */
  readonly unknownFleet: Player | undefined;
  /** Each player's own board: their fleet, and the other's shots at it. */
  readonly boards: Readonly<Record<Player, Board>>;
  readonly volleys: readonly Volley[];
  readonly toMove: Player;
  /** Whether who goes first has yet to be settled. */
  readonly awaitsToss: boolean;
  /** The targets of the player to move that wait for their answers. They cannot be taken back. */
  readonly aimed: readonly Cell[];
  /** Each position in which a hint was taken, by the shots fired before it. */
  readonly hints: readonly { readonly player: Player; readonly after: number }[];
  /** On two machines both players can resign, since neither hears the other at once. */
  readonly resignations: readonly Player[];
  readonly outcome: Outcome | undefined;
  /** Whether the game has ended with no result. */
  readonly calledOff: boolean;
}

export function opponentOf(player: Player): Player {
  return player === "Player1" ? "Player2" : "Player1";
}

export function byPlayer<Value>(valueFor: (player: Player) => Value): Record<Player, Value> {
  return { Player1: valueFor("Player1"), Player2: valueFor("Player2") };
}

export function newGame(rules: Rules, roles: Roles, first: Player | undefined, unknownFleet?: Player): Game {
  const boards = byPlayer(() => boardWith([]));
  return {
    rules,
    roles,
    names: undefined,
    unknownFleet,
    boards,
    volleys: [],
    toMove: first ?? "Player1",
    awaitsToss: !first,
    aimed: [],
    hints: [],
    resignations: [],
    outcome: undefined,
    calledOff: false,
  };
}

/** The players who fire. */
export function shootersIn({ roles }: Pick<Game, "roles">): Player[] {
  return PLAYERS.filter((player) => roles[player] !== "nobody");
}

/** The players whose boards are fired at. */
export function targetsIn({ roles }: Pick<Game, "roles">): Player[] {
  return PLAYERS.filter((player) => roles[opponentOf(player)] !== "nobody");
}

/** Whether nobody fires back. The shooter then has no fleet. */
export function isSolo({ roles }: Pick<Game, "roles">): boolean {
  return roles.Player1 === "nobody" || roles.Player2 === "nobody";
}

/** Whether both players sit at this machine, and see the same screen. */
export function sharesScreen({ roles }: Pick<Game, "roles">): boolean {
  return roles.Player1 === "person" && roles.Player2 === "person";
}

/** The player whom the screens and the records call "you": the first person at this machine. */
export function personIn({ roles }: Pick<Game, "roles">): Player {
  return roles.Player1 === "person" ? "Player1" : "Player2";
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
export function isAssisted({ hints, roles }: Pick<Game, "hints" | "roles">): boolean {
  return hints.some(({ player }) => roles[player] === "person");
}

export function hasHintNow(game: Game, player: Player): boolean {
  return game.hints.some((hint) => hint.player === player && hint.after === shotCount(game));
}

export function isOver({ outcome, calledOff }: Pick<Game, "outcome" | "calledOff">): boolean {
  return outcome !== undefined || calledOff;
}

/** Every move is checked and made here: play, resume, review and verify all go through it. */
export function apply(game: Game, event: GameEvent): Result<Game, Refusal> {
  const { player } = event;
  if (game.calledOff || (game.outcome && !mayFollowTheEnd(game, event))) return refuse({ kind: "game-over" });
  if (event.type === "placed") return place(game, player, event.ship);
  if (event.type === "called-off") return accept({ ...game, outcome: undefined, calledOff: true });
  if (PLAYERS.some((owner) => lacksShips(game, owner))) return refuse({ kind: "still-placing" });
  if (game.awaitsToss !== (event.type === "tossed")) return refuse({ kind: "out-of-turn" });
  switch (event.type) {
    case "tossed":
      return accept({ ...game, toMove: player, awaitsToss: false });
    case "hinted":
      return accept(
        hasHintNow(game, player)
          ? game
          : { ...game, hints: [...game.hints, { player, after: shotCount(game) }] },
      );
    case "resigned":
      return accept(resign(game, player));
    case "forfeited":
      return accept({ ...game, outcome: { winner: opponentOf(player), by: "forfeit" } });
    case "revealed":
      return reveal(game, player, event.fleet);
    case "reported":
      return accept({
        ...withBoard(game, opponentOf(player), { fleet: [], shots: event.shots }),
        volleys: event.shots.map((shot, index) => ({ player, firstNumber: index + 1, shots: [shot] })),
        outcome: event.allSunk ? { winner: player, by: "sinking" } : undefined,
      });
    default:
      return shoot(game, event);
  }
}

/**
 * On two machines, a resignation can cross the other side's message on its way. Both sides must reach one result
 * whichever they hear first, so the answer to targets already sent still counts, and so does a second resignation.
 */
function mayFollowTheEnd(
  { outcome, resignations, aimed, unknownFleet }: Game,
  { type, player }: GameEvent,
): boolean {
  // A live game can still be called off after the reveal has made both fleets known.
  if (!unknownFleet) return type === "called-off";
  if (type === "revealed" || type === "called-off") return true;
  if (outcome?.by !== "resignation" || resignations.includes(unknownFleet)) return false;
  return type === "resigned"
    ? player === unknownFleet
    : aimed.length > 0 && (type === "answered" || type === "forfeited");
}

function lacksShips({ roles, boards, rules, unknownFleet }: Game, owner: Player): boolean {
  return (
    roles[opponentOf(owner)] !== "nobody" &&
    owner !== unknownFleet &&
    boards[owner].fleet.length < rules.ships.length
  );
}

/** If both have resigned, the one whose shot it was is taken to have done so first. */
function resign(game: Game, player: Player): Game {
  const loser = game.resignations.length > 0 ? game.toMove : player;
  return {
    ...game,
    resignations: [...game.resignations, player],
    outcome: { winner: opponentOf(loser), by: "resignation" },
  };
}

function reveal(game: Game, owner: Player, fleet: Fleet): Result<Game, Refusal> {
  const board = { fleet, shots: game.boards[owner].shots };
  if (!game.outcome || !isLegalFleet(game.rules, fleet) || firstFalseAnswer(game.rules, board))
    return refuse({ kind: "wrong-answer" });
  return accept({ ...withBoard(game, owner, board), unknownFleet: undefined });
}

function shoot(
  game: Game,
  event: GameEvent & { type: "fired" | "aimed" | "answered" },
): Result<Game, Refusal> {
  if (event.player !== game.toMove) return refuse({ kind: "out-of-turn" });
  if ((event.type !== "fired") !== (opponentOf(event.player) === game.unknownFleet))
    return refuse({ kind: "wrong-answer" });
  if (event.type === "aimed") return aim(game, event.cells);
  const target = game.boards[opponentOf(event.player)];
  const shots =
    event.type === "fired" ? answersTo(game.rules, target, event.cells) : believe(game, event.shots);
  if (!shots.ok) return shots;
  const next = withVolley(game, shots.value);
  const fired = event.type === "fired" ? event.cells.length : event.shots.length;
  const due = volleySize(game);
  // A winning volley is logged only as far as the winning shot.
  const isWhole = fired === due || (fired < due && next.outcome?.by === "sinking");
  return isWhole ? accept(next) : refuse({ kind: "wrong-volley-size" });
}

function place(game: Game, player: Player, ship: Ship): Result<Game, Refusal> {
  const { fleet } = game.boards[player];
  if (ship.length !== game.rules.ships[fleet.length]?.length) return refuse({ kind: "wrong-ship" });
  const fault = placementFault(occupancyOf(game.rules, fleet), ship);
  if (fault) return refuse(fault);
  return accept(withBoard(game, player, boardWith([...fleet, ship])));
}

function aim(game: Game, cells: readonly Cell[]): Result<Game, Refusal> {
  if (game.aimed.length > 0) return refuse({ kind: "out-of-turn" });
  if (cells.length !== volleySize(game)) return refuse({ kind: "wrong-volley-size" });
  const fault = volleyFault(game.rules, shotsBy(game, game.toMove), cells);
  return fault ? refuse(fault) : accept({ ...game, aimed: cells });
}

/** Answers are taken at their word here. Whether any fleet could have given them takes a search: see `positionFault`. */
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
  return fault ? refuse(fault) : accept(shots);
}

/** The game after a volley of the player to move, which has already been checked. */
export function withVolley(game: Game, shots: readonly Shot[]): Game {
  const { rules, toMove: player } = game;
  const after = withShots(game.boards[opponentOf(player)], shots);
  const firesAgain = isSolo(game) || TURN_RULE_TABLE[rules.turns].firesAgain(shots);
  return withBoard(game, opponentOf(player), after, {
    volleys: appended(game.volleys, { player, firstNumber: shotCount(game) + 1, shots }),
    toMove: firesAgain ? player : opponentOf(player),
    aimed: [],
    outcome: isFleetSunk(rules, after) ? { winner: player, by: "sinking" } : game.outcome,
  });
}

/**
 * The game with one board changed and, after a volley, with how play stands now. Reading a log replays every ship and
 * shot through here, and V8 is slow at `...game`, so each field is named.
 */
function withBoard(
  game: Game,
  owner: Player,
  board: Board,
  { volleys, toMove, aimed, outcome }: Pick<Game, "volleys" | "toMove" | "aimed" | "outcome"> = game,
): Game {
  const { Player1, Player2 } = game.boards;
  return {
    rules: game.rules,
    roles: game.roles,
    names: game.names,
    unknownFleet: game.unknownFleet,
    boards: owner === "Player1" ? { Player1: board, Player2 } : { Player1, Player2: board },
    volleys,
    toMove,
    awaitsToss: game.awaitsToss,
    aimed,
    hints: game.hints,
    resignations: game.resignations,
    outcome,
    calledOff: game.calledOff,
  };
}
