import * as v from "valibot";
import type { Coords } from "../../notation/notation.ts";
import type { ChatLine } from "../../play/chat.ts";
import { CELL, hex, NAME, SAY, SHIP, some } from "../../play/messages.ts";
import type { Cell } from "../../rules/cell.ts";
import type { BoardView } from "../../rules/game-view.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Fleet } from "../../rules/ship.ts";

// What passes between the page and the host, as docs/protocol.md gives it. The page imports only the types.

const GAME_ID = v.pipe(v.string(), v.maxLength(40));

const PAGE_MESSAGE = v.variant("type", [
  v.object({ type: v.literal("hello"), secret: v.string(), token: hex(32) }),
  v.object({ type: v.literal("beat") }),
  v.object({ type: v.literal("name"), name: v.pipe(NAME, v.trim(), v.nonEmpty()) }),
  v.object({ type: v.literal("place"), fleet: some(SHIP) }),
  // A volley names the position that it was chosen in, so one that is sent twice is fired once.
  v.object({ type: v.literal("fire"), game: GAME_ID, after: v.number(), cells: some(CELL) }),
  v.object({ type: v.literal("resign"), game: GAME_ID }),
  v.object({ type: v.literal("rematch"), game: GAME_ID }),
  SAY,
]);

export type PageMessage = v.InferOutput<typeof PAGE_MESSAGE>;

export type HostMessage =
  { readonly type: "view"; readonly view: PageView } | { readonly type: "beat" | "refused" };

export function parsePageMessage(text: string): PageMessage | undefined {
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
    readonly said: ChatLine | undefined;
  };
  /** The friend's own name, latest line, and fleet for the next game, once they have given each. */
  readonly name: string | undefined;
  readonly said: ChatLine | undefined;
  readonly fleet: Fleet | undefined;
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
