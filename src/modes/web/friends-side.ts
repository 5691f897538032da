import type { Header } from "../../log/header.ts";
import type { LoggedMode, PlayedGame } from "../../log/logged-mode.ts";
import type { Coords } from "../../notation/notation.ts";
import { Commentary } from "../../play/commentary.ts";
import type { Match } from "../../play/match.ts";
import { turnPhrases } from "../../play/turn-text.ts";
import type { Library } from "../../review/coach.ts";
import { closenessOf } from "../../review/course.ts";
import { playerName, resultSentence, seriesText } from "../../review/game-text.ts";
import { Review } from "../../review/review.ts";
import { habitFor } from "../../review/review-text.ts";
import { type Game, opponentOf, type Player, type Roles, shotCount, volleySize } from "../../rules/game.ts";
import { boardView } from "../../rules/game-view.ts";
import { hintedInLatestTurn, latestShots } from "../../rules/moves.ts";
import type { BattleView, BoardUnderFire, PageEnding } from "./protocol.ts";

/** The page calls the friend "you", so for all its words and figures the two players change roles. */
const FRIENDS_ROLES: Roles = { Player1: "remote", Player2: "person" };

/** One game as the friend in the browser sees it. Nothing else turns a game into what the page is sent. */
export class FriendsSide implements PlayedGame {
  readonly mode: LoggedMode;
  readonly header: Header;
  game: Game;
  /** Settles when the coach has judged a game that is over. */
  judged: Promise<void> | undefined;
  private readonly commentary: Commentary;
  private review: Review | undefined;

  /** `wins` holds the winner of each earlier game. `onChange` is called when something slow has been worked out. */
  constructor(
    private readonly library: Library,
    private readonly match: Match,
    private readonly wins: readonly Player[],
    private readonly onChange: () => void,
  ) {
    this.mode = match.mode;
    this.header = match.header;
    this.game = { ...match.game, roles: FRIENDS_ROLES };
    this.commentary = new Commentary(this, true);
    void this.commentary.prepare(library).then(onChange);
  }

  view(): BattleView {
    const game = { ...this.match.game, roles: FRIENDS_ROLES };
    this.game = game;
    const { forecast, moment } = this.commentary.catchUp();
    return {
      id: this.header.id,
      after: shotCount(game),
      isYourShot: this.match.status === "remote",
      volleySize: volleySize({ ...game, toMove: "Player2" }),
      target: underFireFrom(game, "Player2", this.header.coords),
      own: underFireFrom(game, "Player1", this.header.coords),
      chance: forecast?.chance,
      moment: moment && { text: moment.text, isGood: moment.player === "Player2" },
      ending: game.outcome && this.ending(game.outcome.winner),
    };
  }

  private ending(winner: Player): PageEnding {
    const { game } = this;
    const review = this.review ?? new Review(this.library, this);
    this.review = review;
    this.judged ??= review.workOut("ending").then(this.onChange);
    const closeness = review.course ? closenessOf(game, "Player2", review.course, review.forecast) : [];
    const reason = review.lessons.find((lesson) => lesson.about === "shooting")?.worst.reason;
    return {
      won: winner === "Player2",
      text: [resultSentence(game, playerName(game, "Player1")), ...closeness].join(" "),
      series: seriesText(game, [...this.wins, winner]),
      grade: review.gradeOf("Player2"),
      lesson: reason && `Next time: ${habitFor(reason).toLowerCase()}.`,
    };
  }
}

function underFireFrom(game: Game, shooter: Player, coords: Coords): BoardUnderFire {
  const news = turnPhrases(game, coords, shooter).map(([, text]) => text);
  return {
    latest: latestShots(game, shooter).map(({ cell }) => cell),
    news: [...news, ...(hintedInLatestTurn(game, shooter) ? ["Took a hint."] : [])].join(" "),
    ...boardView(game, opponentOf(shooter), "Player2"),
  };
}
