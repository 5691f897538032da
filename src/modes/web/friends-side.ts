import type { Header } from "../../log/header.ts";
import type { LoggedMode, PlayedGame } from "../../log/logged-mode.ts";
import { type Coords, formatCell } from "../../notation/notation.ts";
import { Commentary } from "../../play/commentary.ts";
import type { Match } from "../../play/match.ts";
import type { Library } from "../../review/coach.ts";
import { closenessOf } from "../../review/course.ts";
import { playerName, resultSentence, seriesText } from "../../review/game-text.ts";
import { Review } from "../../review/review.ts";
import { habitFor } from "../../review/review-text.ts";
import { type Shot, shipNames } from "../../rules/board.ts";
import { type Game, opponentOf, type Player, type Roles, shotCount, volleySize } from "../../rules/game.ts";
import { boardView } from "../../rules/game-view.ts";
import { hintedInLatestTurn, latestShots } from "../../rules/moves.ts";
import type { Rules } from "../../rules/rules.ts";
import { listed } from "../../text/words.ts";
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
    const reason = review.lessons[0]?.worst.reason;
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
  const shots = latestShots(game, shooter);
  const [name, whose] = [playerName(game, shooter), shooter === "Player2" ? "the" : "your"];
  const news = [
    shots.length > 0 && `${name} ${deedOf(game.rules, coords, shots, whose)}`,
    hintedInLatestTurn(game, shooter) && `${name} took a hint.`,
  ];
  return {
    latest: shots.map(({ cell }) => cell),
    news: news.filter(Boolean).join(" "),
    ...boardView(game, opponentOf(shooter), "Player2"),
  };
}

/** What one turn's shots did, to follow the shooter's name. */
function deedOf(rules: Rules, coords: Coords, shots: readonly Shot[], whose: string): string {
  const hits = shots.filter(({ hit }) => hit);
  const [sunk, struck] = [listed(shipNames(rules, hits, "sunk")), listed(shipNames(rules, hits, "struck"))];
  const where = listed((hits.length > 0 ? hits : shots).map(({ cell }) => formatCell(coords, cell)));
  if (sunk) return `sank ${whose} ${sunk}!`;
  if (hits.length > 0) return `hit ${struck && `${whose} ${struck} `}at ${where}!`;
  return shots.length > 1 ? `missed with all ${shots.length}.` : `missed at ${where}.`;
}
