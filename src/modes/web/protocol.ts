import * as v from "valibot";
import type { Coords } from "../../notation/notation.ts";
import type { ChatLine } from "../../play/chat.ts";
import { CELL, hex, ID, NAME, SAY, SHIP, some } from "../../play/messages.ts";
import { isDistinct } from "../../play/names.ts";
import type { Cell } from "../../rules/cell.ts";
import type { BoardView } from "../../rules/game-view.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Fleet } from "../../rules/ship.ts";

// What passes between the page and the host, as docs/design/protocol.md gives it. The page imports only the types.

const GAME_ID = v.pipe(v.string(), v.maxLength(40));

/** What the friend does. Each waits in the page's outbox until the host has named its id, and is acted on once. */
const ACTIONS = [
  v.object({ type: v.literal("name"), id: ID, name: v.pipe(NAME, v.trim(), v.check(isDistinct)) }),
  v.object({ type: v.literal("place"), id: ID, fleet: some(SHIP) }),
  v.object({ type: v.literal("unplace"), id: ID }),
  // A volley names the position that it was chosen in, so even a host that has forgotten its id fires it once.
  v.object({ type: v.literal("fire"), id: ID, game: GAME_ID, after: v.number(), cells: some(CELL) }),
  v.object({ type: v.literal("resign"), id: ID, game: GAME_ID }),
  v.object({ type: v.literal("rematch"), id: ID, game: GAME_ID }),
  v.object({ ...SAY.entries, id: ID }),
] as const;

const PAGE_MESSAGE = v.variant("type", [
  v.object({ type: v.literal("hello"), token: v.optional(hex(32)), insists: v.boolean() }),
  v.object({ type: v.literal("beat") }),
  // The page has that game's result.
  v.object({ type: v.literal("seen"), game: GAME_ID }),
  ...ACTIONS,
]);

export type PageMessage = v.InferOutput<typeof PAGE_MESSAGE>;
export type Hello = Extract<PageMessage, { type: "hello" }>;
export type Action = Extract<PageMessage, { id: string }>;

/** `got` is the id of the latest action from that tab. */
export type HostMessage =
  | { readonly type: "view"; readonly view: PageView; readonly got: string | undefined }
  | { readonly type: "beat" };

/**
 * Why the host closes a connection that it does not let in: the open link is in use in another browser,
 * its battle has begun in another, a newer link has been made, or the host has no such key.
 */
export type Refusal = "elsewhere" | "spent" | "replaced" | "unknown";

export function parsePageMessage(text: string | undefined): PageMessage | undefined {
  const message = v.safeParse(v.pipe(v.string(), v.parseJson(), PAGE_MESSAGE), text, { abortEarly: true });
  return message.success ? message.output : undefined;
}

/** All that the page shows. It is sent whole after every change, so a page that has missed one lacks nothing. */
export interface PageView {
  readonly rules: Rules;
  readonly coords: Coords;
  readonly rulesText: readonly string[];
  readonly host: {
    readonly name: string;
    readonly hasPlaced: boolean;
    /** Whether the host has left any earlier game behind. */
    readonly wantsGame: boolean;
    readonly hasLeft: boolean;
  };
  readonly chat: readonly ChatLine[];
  /** The friend's own name, and fleet for the next game, once they have given each. */
  readonly name: string | undefined;
  readonly fleet: Fleet | undefined;
  /** Whether this browser has settled on that fleet. One that came by a new link is only offered it. */
  readonly isReady: boolean;
  readonly battle: BattleView | undefined;
}

/** One game from the friend's side. It holds no ship of the host's that the friend has not sunk, until the end. */
export interface BattleView {
  readonly id: string;
  /** How many shots both have fired. */
  readonly after: number;
  readonly isYourShot: boolean;
  readonly volleySize: number;
  readonly target: BoardUnderFire;
  readonly own: BoardUnderFire;
  readonly chance: number | undefined;
  readonly moment: { readonly text: string; readonly isGood: boolean } | undefined;
  readonly ending: PageEnding | undefined;
}

export interface BoardUnderFire extends BoardView {
  /** The latest turn's shots at it, as cells and in words. */
  readonly latest: readonly Cell[];
  readonly news: string;
}

export interface PageEnding {
  readonly won: boolean;
  readonly text: string;
  readonly series: string;
  /** These two follow when the coach has judged the game. */
  readonly grade: number | undefined;
  readonly lesson: string | undefined;
}
