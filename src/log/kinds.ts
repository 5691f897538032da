import { apply, type Game, newGame, PLAYERS, type Player, type Refusal, type Seats } from "../core/game.ts";
import { accept, type Result, refuse } from "../core/result.ts";
import type { Header, SoloBoard } from "./header.ts";

export type Kind = Header["kind"];

interface KindEntry {
  readonly seats: Seats;
  /** The part of `stats` that it counts in. */
  readonly countsIn: "levels" | "solo" | "people" | "nowhere";
  /** What gives the hidden fleet, which `verify` draws again. Nothing does if it is never known. */
  readonly fleetFrom: "seed" | "date" | "code" | "seal" | "reveal" | "nothing";
  /** Whether a person chose the hidden fleet. */
  readonly hiddenByPerson: boolean;
}

const ALONE: Seats = { Player1: "person", Player2: "nobody" };

/** What each kind of game has, and where it counts. Nothing else decides that by a kind's name. */
export const KIND_TABLE: Readonly<Record<Kind, KindEntry>> = {
  computer: {
    seats: { Player1: "person", Player2: "level" },
    countsIn: "levels",
    fleetFrom: "seed",
    hiddenByPerson: false,
  },
  solo: { seats: ALONE, countsIn: "solo", fleetFrom: "seed", hiddenByPerson: false },
  daily: { seats: ALONE, countsIn: "solo", fleetFrom: "date", hiddenByPerson: false },
  challenge: { seats: ALONE, countsIn: "solo", fleetFrom: "code", hiddenByPerson: true },
  advised: { seats: ALONE, countsIn: "nowhere", fleetFrom: "nothing", hiddenByPerson: true },
  versus: {
    seats: { Player1: "person", Player2: "person" },
    countsIn: "people",
    fleetFrom: "seal",
    hiddenByPerson: true,
  },
  live: {
    seats: { Player1: "person", Player2: "remote" },
    countsIn: "people",
    fleetFrom: "reveal",
    hiddenByPerson: true,
  },
};

export function againstPerson<Some extends { readonly kind: Kind }>(
  game: Some,
): game is Some & { readonly kind: "versus" | "live" } {
  return KIND_TABLE[game.kind].countsIn === "people";
}

export function isLive<Some extends { readonly kind: Kind }>(
  game: Some,
): game is Some & { readonly kind: "live" } {
  return game.kind === "live";
}

export function againstLevel<Some extends { readonly kind: Kind }>(
  game: Some,
): game is Some & { readonly kind: "computer" } {
  return KIND_TABLE[game.kind].countsIn === "levels";
}

export function againstPar<Some extends { readonly kind: Kind }>(
  game: Some,
): game is Some & Pick<SoloBoard, "kind"> {
  return KIND_TABLE[game.kind].countsIn === "solo";
}

export function isAdvised<Some extends { readonly kind: Kind }>(
  game: Some,
): game is Some & { readonly kind: "advised" } {
  return game.kind === "advised";
}

export interface FleetFault {
  readonly player: Player;
  readonly ship: number;
  readonly refusal: Refusal;
}

/** The game before its first shot. */
export function startingGame(header: Header): Result<Game, FleetFault> {
  const { kind, rules, first, fleets } = header;
  let game = newGame(rules, KIND_TABLE[kind].seats, first, isLive(header) ? "Player2" : undefined);
  if (againstPerson(header)) game = { ...game, names: header.names };
  // In the order of the header's lines.
  for (const player of PLAYERS.toReversed()) {
    for (const [index, ship] of fleets[player].entries()) {
      const placed = apply(game, { type: "placed", player, ship });
      if (!placed.ok) return refuse({ player, ship: index, refusal: placed.fault });
      game = placed.value;
    }
  }
  return accept(game);
}
