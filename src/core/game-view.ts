import { type BoardView, boardView } from "./board-view.ts";
import { COMPUTER, type Game, PERSON, type Player, volleySize } from "./game.ts";

/** A game as the person sees it. Front ends draw from this, so they cannot show a hidden ship. */
export interface GameView extends Omit<Game, "boards"> {
  readonly boards: Readonly<Record<Player, BoardView>>;
  /** How many targets the player to move must choose. */
  readonly volleySize: number;
}

export function gameView(game: Game): GameView {
  const boards = { Player1: boardView(game, PERSON), Player2: boardView(game, COMPUTER) };
  return { volleySize: volleySize(game), ...game, boards };
}
