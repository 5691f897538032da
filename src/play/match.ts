import type { ComputerPlayer } from "../engine/levels/computer-player.ts";
import { formatClosing, formatEvent } from "../log/entries.ts";
import type { Header } from "../log/header.ts";
import { type Description, descriptionOf, type LoggedMode, type PlayedGame } from "../log/logged-mode.ts";
import { localTime } from "../notation/dates.ts";
import { explainTarget } from "../notation/input-errors.ts";
import { formatCell, type Notation, notationOf } from "../notation/notation.ts";
import type { Library } from "../review/coach.ts";
import { firstPlayerText, resultSentence } from "../review/game-text.ts";
import { Review } from "../review/review.ts";
import { volleyFault } from "../rules/board.ts";
import { type Cell, sameCell } from "../rules/cell.ts";
import {
  apply,
  type Game,
  type GameEvent,
  isOver,
  isSolo,
  type Player,
  personIn,
  type Role,
  sharesScreen,
  shotsBy,
  volleySize,
} from "../rules/game.ts";
import { type GameView, gameView } from "../rules/game-view.ts";
import { present } from "../rules/list.ts";
import { turnNumber } from "../rules/moves.ts";
import { accept, type Result, refuse, unwrap } from "../rules/result.ts";
import type { Journal } from "../store/journal.ts";
import { printable } from "../text/printable.ts";
import { listed } from "../text/words.ts";
import { News } from "./news.ts";

/** Whatever gives a player's moves: a person here, a level, or a person elsewhere. */
export interface Seat {
  /** The next move, or nothing if the game changed in another way. `here` is the person at this machine. */
  move(game: Game, here?: Seat): Promise<GameEvent | undefined>;
  /** The level that sits here, if one does. */
  readonly computer?: ComputerPlayer;
  /** What keeps it from playing, while something does. */
  readonly trouble?: string | undefined;
  /** Whether it will never move again. */
  readonly hasLeft?: boolean;
  /** Called after each move, for an opponent who must be told of it. */
  onPlay?(): void;
}

/** What a mode brings to a match. */
export interface MatchSetup {
  /** Makes Player2's seat, unless a person here fires for them, or nobody does. */
  seatFor?(match: Match): Seat;
  /** What the mode has to say before play starts. */
  readonly notices?: readonly string[];
  /** What to type to go on with this game later, if a bare `resume` might not do. */
  readonly resumeCommand?: string | undefined;
}

/** Who is waited for, while play goes on. In a conflict, another process has moved in the same game. */
export type MatchStatus = Role | "over" | "conflict" | "broken off";

/** All that a front end may know of a match. It holds no hidden ship, and changes nothing. */
export interface MatchView extends Description {
  readonly status: MatchStatus;
  readonly game: GameView;
  readonly notation: Notation;
  /** The targets so far of a salvo that is not yet full. */
  readonly chosen: readonly Cell[];
  readonly resumeCommand: string;
  /** Why the log lacks moves, while it does. */
  readonly logWarning: string | undefined;
  /** What keeps the opponent from playing, while something does. */
  readonly trouble: string | undefined;
}

/** Something that this run has opened and writes to the log. */
export interface OpenGame {
  readonly journal: Journal;
  /** Called when the person has moved on. It writes whatever is still due, and gives the lines to leave in the shell. */
  leave(): string[];
}

/** With a fleet or a friend elsewhere, the mode closes the game itself, when it has heard all there is to hear. */
function closesAtOnce({ unknownFleet, roles }: LoggedMode): boolean {
  return !unknownFleet && roles.Player2 !== "remote";
}

/** A game in progress, with its opponent and its journal. Every move is handed to the journal before it shows here. */
export class Match<Own extends Header = Header> implements PlayedGame<Own>, OpenGame {
  readonly mode: LoggedMode;
  readonly header: Own;
  readonly notation: Notation;
  /** Told whenever the match changes. */
  readonly news = new News();
  readonly opponent: Seat | undefined;
  readonly notices: readonly string[];
  readonly resumeCommand: string;
  /** Whether the closing lines have been written. */
  closed: boolean;
  private current: Game;
  private chosen: readonly Cell[] = [];
  private latestReview: Review | undefined;

  constructor(
    private readonly library: Library,
    { mode, header, game }: PlayedGame<Own>,
    { seatFor, notices = [], resumeCommand }: MatchSetup,
    readonly journal: Journal,
    /** The game as the log had it, if it was resumed. */
    readonly resumedAt?: Game,
  ) {
    this.mode = mode;
    this.header = header;
    this.notation = notationOf(header.rules, header.coords);
    this.notices = notices;
    this.resumeCommand = resumeCommand ?? library.log.command("resume");
    this.current = game;
    this.closed = isOver(game) && closesAtOnce(mode);
    this.opponent = seatFor?.(this);
  }

  get game(): Game {
    return this.current;
  }

  /** The one review of the game as it stands. A live game gets another once its hidden fleet has been shown. */
  get review(): Review {
    if (this.latestReview?.game !== this.current) this.latestReview = new Review(this.library, this);
    return this.latestReview;
  }

  get status(): MatchStatus {
    const { roles, toMove, aimed, awaitsToss } = this.current;
    if (this.journal.conflict) return "conflict";
    if (isOver(this.current)) return "over";
    if (this.opponent?.hasLeft) return "broken off";
    return aimed.length > 0 || awaitsToss ? roles.Player2 : roles[toMove];
  }

  get inPlay(): boolean {
    return ["person", "level", "remote"].includes(this.status);
  }

  /** The person at this machine who is to move, or else the one who waits. */
  get viewer(): Player {
    return this.status === "person" ? this.current.toMove : personIn(this.current);
  }

  get view(): MatchView {
    return {
      status: this.status,
      game: gameView(this.current, this.viewer),
      notation: this.notation,
      chosen: this.chosen,
      resumeCommand: this.resumeCommand,
      logWarning: this.journal.warning,
      trouble: this.opponent?.trouble,
      ...descriptionOf(this),
    };
  }

  /** The sentences that a battle opens on. Each front end has its own names for the players. */
  greeting(nameOf: (player: Player) => string): string[] {
    const { current: game, header, notices } = this;
    const { title } = descriptionOf(this);
    const which = isSolo(game)
      ? `${title} game`
      : `game of ${localTime(header.started)} ${sharesScreen(game) ? "between" : "against"} ${title}`;
    if (this.resumedAt)
      return [
        isOver(game) ? "This game is finished." : `Resumed: your ${which}, in turn ${turnNumber(game)}.`,
        ...notices,
      ];
    if (isSolo(game)) return ["Nobody fires back. Sink the fleet in as few shots as you can.", ...notices];
    return [firstPlayerText(nameOf(game.volleys[0]?.player ?? game.toMove)), ...notices];
  }

  /** Adds to the viewer's volley, and gives the move once that is full. If it refuses a cell, nothing changes. */
  choose(cells: readonly Cell[]): Result<GameEvent | undefined, string> {
    const { current: game, viewer: player } = this;
    const chosen = [...this.chosen, ...cells];
    const fault = volleyFault(this.notation, shotsBy(game, player), chosen);
    if (fault) return refuse(explainTarget(this.notation, fault));
    this.chosen = chosen;
    // Targets for a fleet that is not known here are logged before they are sent, so no cut can take them back.
    return accept(
      chosen.length === volleySize(game)
        ? { type: game.unknownFleet ? "aimed" : "fired", player, cells: chosen }
        : undefined,
    );
  }

  unchoose(cell: Cell): void {
    this.chosen = this.chosen.filter((other) => !sameCell(other, cell));
  }

  /** The game moves on only once its lines have gone to the log. `ownLines` are the mode's, and go first. */
  play(event: GameEvent, ownLines: readonly string[] = []): void {
    const next = unwrap(apply(this.current, event));
    const closes = next.outcome !== undefined && closesAtOnce(this.mode);
    const lines = [
      ...ownLines,
      ...formatEvent(this.header, event, next),
      ...(closes ? formatClosing(this.header, next) : []),
    ];
    if (event.type !== "hinted") this.chosen = [];
    if (this.journal.append(lines)) this.current = next;
    this.closed ||= closes || next.calledOff;
    this.opponent?.onPlay?.();
    this.news.tell();
  }

  close(): void {
    if (!this.current.outcome || this.closed) return;
    this.closed = true;
    this.journal.append(formatClosing(this.header, this.current));
    this.news.tell();
  }

  leave(): string[] {
    const { current: game, header, journal } = this;
    journal.flush();
    if (journal.conflict) return [];
    const dropped = this.chosen.map((cell) => formatCell(header.coords, cell));
    const seed = header.seed !== undefined && !game.names ? ` Seed: ${printable(header.seed)}` : "";
    return present([
      dropped.length > 0 && `The salvo was not full, so nothing was fired at ${listed(dropped)}.`,
      !isOver(game) && `Game paused in turn ${turnNumber(game)}. Go on with: ${this.resumeCommand}`,
      // A solo game leaves its score instead.
      isOver(game) && !isSolo(game) && resultSentence(game, descriptionOf(this).title) + seed,
      !journal.failure && `Log: ${printable(journal.path)}`,
    ]);
  }
}
