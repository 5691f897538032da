import type { Cell } from "../../core/cell.ts";
import type { Seat } from "../../core/game.ts";
import type { GameView } from "../../core/game-view.ts";
import type { Notation } from "../../core/notation.ts";
import type { OpenHeader } from "../../log/header.ts";

/**
 * The seat that is waited for, while play goes on. In a conflict, another process has moved in the same game.
 * A live game is broken off when the other side sends what it must not.
 */
export type MatchStatus = Seat | "over" | "conflict" | "broken off";

/** All that a front end may know of a match. It holds no hidden ship, and changes nothing. */
export interface MatchView {
  readonly status: MatchStatus;
  readonly header: OpenHeader;
  readonly game: GameView;
  readonly notation: Notation;
  /** The targets so far of a salvo that is not yet full. */
  readonly chosen: readonly Cell[];
  readonly logPath: string;
  readonly resumeCommand: string;
  /** Why the log lacks moves, while it does. */
  readonly logFailure: string | undefined;
  /** What is wrong with the link of a live game, while something is. */
  readonly linkTrouble: string | undefined;
}
