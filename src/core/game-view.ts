import { type BoardView, boardView } from "./board-view.ts";
import { byPlayer, type Game, type Player, volleySize } from "./game.ts";

/** A game as one player sees it. Front ends draw from this, so they cannot show a hidden ship. */
export interface GameView extends Omit<Game, "boards"> {
  readonly viewer: Player;
  readonly boards: Readonly<Record<Player, BoardView>>;
  /** How many targets the player to move must choose. */
  readonly volleySize: number;
}

export function gameView(game: Game, viewer: Player): GameView {
  const boards = byPlayer((owner) => boardView(game, owner, viewer));
  return { viewer, volleySize: volleySize(game), ...game, boards };
}
