import { setTimeout as sleep } from "node:timers/promises";
import { firstPlayer } from "../../engine/levels/computer-player.ts";
import type { LoggedMode } from "../../log/logged-mode.ts";
import type { GameRecord } from "../../log/record.ts";
import { addressText, DEFAULT_HOSTING, type Hosting } from "../../network/addresses.ts";
import type { Door } from "../../network/door.ts";
import { rulesText } from "../../notation/rules-text.ts";
import { type FrontEnd, freshStart, newMatch, resumedMatch } from "../../play/flow.ts";
import { freshSeed } from "../../play/fresh-names.ts";
import type { Match, Seat } from "../../play/match.ts";
import { Session, type Terms, winnersOf } from "../../play/session.ts";
import { apply, type Game, type GameEvent, type Player, shotCount, volleySize } from "../../rules/game.ts";
import { accept, type Result } from "../../rules/result.ts";
import type { Rules } from "../../rules/rules.ts";
import { type Fleet, isLegalFleet } from "../../rules/ship.ts";
import { shellWord } from "../../text/shell.ts";
import { capitalised } from "../../text/words.ts";
import { Admission } from "./admission.ts";
import { FriendsSide } from "./friends-side.ts";
import { formatSeating, isWeb, type Seating, type WebHeader, type WebReplay } from "./header.ts";
import type { Action, Hello, PageView, Refusal } from "./protocol.ts";
import { type PageListener, PageServer } from "./server.ts";

type Opening = Promise<Result<Session, string>>;

/** A fleet for the next game, with the browser that settled on it and the open link that it came by. */
interface Placed {
  readonly fleet: Fleet;
  readonly token: string;
  readonly secret: string | undefined;
}

/** How long a host who leaves at the end waits for the page to have the result, and the friend's grade. */
const FAREWELL_MS = 900;

/** A session with a friend's browser. This machine runs the one match, and the page only draws it and sends moves. */
export class WebSession extends Session implements PageListener, Seat {
  readonly side = "host";
  readonly finding = undefined;
  protected readonly leaving = "left the page";
  match: Match | undefined;
  private readonly server = new PageServer(this);
  private door: Door | undefined;
  private readonly admission = new Admission();
  /** The token in the header of every game of this series. */
  private seriesToken: string | undefined;
  /** The line in the log by which `resume` finds the browser again. */
  private loggedSeating = "";
  /** The fleets so far for the next game. */
  private ownFleet: Fleet | undefined;
  private placed: Placed | undefined;
  /** The game that the page shows. Each of the two leaves the last game behind in their own time. */
  private shown: FriendsSide | undefined;

  private constructor(
    private readonly front: FrontEnd,
    private readonly mode: LoggedMode<WebHeader>,
    private readonly where: Hosting & { readonly address: string },
    override readonly rules: Rules,
    terms: Terms,
  ) {
    super(terms);
  }

  static async host(
    front: FrontEnd,
    mode: LoggedMode<WebHeader>,
    terms: Terms & { rules: Rules },
    where: Hosting,
  ): Opening {
    const { address, port } = { ...DEFAULT_HOSTING, ...where };
    const session = new WebSession(front, mode, { ...where, address }, terms.rules, terms);
    const opened = await session.open(port);
    if (opened.ok) session.renewInvite();
    return opened;
  }

  /** The friend's page finds the game again by itself, unless it must call somewhere else. */
  static async resume(
    front: FrontEnd,
    mode: LoggedMode<WebHeader>,
    record: GameRecord<WebHeader, WebReplay>,
    command: string,
    where: Hosting = {},
  ): Opening {
    const { id, names, coords, rules, seating: first } = record.header;
    const { seating } = record.replay;
    const series = (await front.log.summaries())
      .filter(isWeb)
      .filter(({ header }) => header.seating.token === first.token && header.id !== id);
    const terms = { name: names.Player1, coords, wins: winnersOf(series) };
    const session = new WebSession(front, mode, { address: seating.address, ...where }, rules, terms);
    session.friend = names.Player2;
    session.admission.token = seating.token;
    session.seriesToken = first.token;
    session.loggedSeating = formatSeating(seating);
    const resumeCommand = session.commandWithUrl(`resume --game ${record.number}`) ?? command;
    session.begin(resumedMatch(front, record, { seatFor: () => session, resumeCommand }));
    const opened = await session.open(where.port ?? seating.port);
    if (opened.ok && (where.url || formatSeating(session.seating) !== session.loggedSeating))
      session.renewInvite();
    return opened;
  }

  get linked(): boolean {
    return this.server.isLinked && this.friend !== undefined;
  }

  get needsFleet(): boolean {
    return !this.match && !this.ownFleet;
  }

  get friendWantsRematch(): boolean {
    return this.match !== undefined && !this.shown;
  }

  get unconfirmed(): string {
    return `${capitalised(this.friendName)} has not seen the result.`;
  }

  override get absence(): string | undefined {
    const absence = super.absence;
    const isUnseen = this.match?.game.outcome && !this.match.closed;
    return absence && isUnseen ? `${absence} They have not seen the result.` : absence;
  }

  get keys(): string[] {
    return this.admission.keys;
  }

  get trouble(): string | undefined {
    return this.linked ? undefined : this.waitingText;
  }

  /** The friend's moves are played as they arrive. Meanwhile the person here may still ask, resign or quit. */
  async move(game: Game, here?: Seat): Promise<GameEvent | undefined> {
    return here?.move(game);
  }

  place(fleet: Fleet): void {
    this.ownFleet = fleet;
    this.update();
  }

  protected nextRound(): void {
    this.match = undefined;
  }

  abandon(): void {
    this.match?.close();
  }

  /** The browser that has the seat keeps it until this link is opened, so a slip of the finger harms nobody. */
  override renewInvite(): void {
    this.admission.renew();
    this.update();
  }

  async leave(): Promise<void> {
    const { server, shown, match } = this;
    server.stopListening();
    this.ended = true;
    this.update();
    const seen = async (): Promise<void> => {
      while (server.isLinked && match?.game.outcome && !match.closed) await this.news.next();
    };
    await Promise.race([Promise.all([shown?.judged, seen()]), sleep(FAREWELL_MS, undefined, { ref: false })]);
    server.dismissTabs();
  }

  admit(key: string, hello: Hello): Refusal | undefined {
    const { admission, server } = this;
    const before = admission.token;
    const refusal = admission.admit(key, hello, server.isLinked);
    if (admission.token === before) return refusal;
    server.dismissTabs();
    this.notice = undefined;
    if (!this.shown) this.friend = undefined;
    return undefined;
  }

  /** An action that does not fit the position is let go: it is an old one, or another tab was first. */
  hear(action: Action): void {
    const { admission, shown } = this;
    const { token, secret, isOpened } = admission;
    if (action.type === "say") this.chat.hear(action.id, action.text);
    else if (shown) {
      if ("game" in action && action.game === shown.header.id) this.playOn(action);
    } else if (action.type === "name") this.friend = action.name;
    else if (action.type === "unplace") this.placed = undefined;
    else if (action.type === "place" && isLegalFleet(this.rules, action.fleet))
      this.placed = { fleet: action.fleet, token, secret: isOpened ? secret : undefined };
    this.update();
  }

  /** Until then the game stays open in the log, so that `resume` can still show the friend its end. */
  resultSeen(game: string): void {
    if (game !== this.match?.header.id || this.match.closed) return;
    this.match.close();
    this.update();
  }

  tabsChanged(wasClosed = false): void {
    this.friendHasLeft = wasClosed;
    this.update();
  }

  protected update(): void {
    const { ownFleet, placed, friend, admission } = this;
    if (ownFleet && placed?.token === admission.token && friend && !this.ended)
      this.start({ Player1: ownFleet, Player2: placed.fleet }, friend);
    this.invites = this.links;
    this.isInviteOpened = admission.isOpened;
    this.logSeating();
    this.server.show(this.view);
    this.match?.news.tell();
    this.news.tell();
  }

  private playOn(action: Extract<Action, { game: string }>): void {
    const { match, shown, admission } = this;
    if (action.type === "rematch" && shown?.game.outcome) {
      this.resultSeen(action.game);
      this.shown = undefined;
    }
    if (action.type === "rematch" || !match?.inPlay) return;
    // A link that was made during a battle is spent by the first move that comes through it.
    if (admission.isOpened) admission.close("spent");
    if (action.type === "resign") match.play({ type: "resigned", player: "Player2" });
    else if (action.after === shotCount(match.game)) {
      const event = { type: "fired", player: "Player2", cells: action.cells } as const;
      // The rules let a short volley stand if it wins, so trying short ones would find ships for free.
      if (event.cells.length === volleySize(match.game) && apply(match.game, event).ok) match.play(event);
    }
  }

  /** Only once the browser has found the host there, since `resume` must go back to where the page is calling. */
  private logSeating(): void {
    const line = formatSeating(this.seating);
    if (!this.server.isLinked || !this.match || this.match.closed || line === this.loggedSeating) return;
    this.loggedSeating = line;
    this.match.journal.append([line]);
  }

  /** The log does not hold a tunnel's address, so the command that resumes the game has to. */
  private commandWithUrl(words: string): string | undefined {
    const { url } = this.where;
    return url && this.front.log.command(`${words} --url ${shellWord(url)}`);
  }

  private get seating(): Seating {
    return { address: this.where.address, port: this.door?.port ?? 0, token: this.admission.token };
  }

  private get links(): string[] {
    const { addresses = [], port = 0 } = this.door ?? {};
    const { url } = this.where;
    const { secret } = this.admission;
    const pages = url ? [url] : addresses.map((address) => `http://${addressText({ address, port })}/`);
    return secret ? pages.map((page) => `${page}#${secret}`) : [];
  }

  private get view(): PageView {
    const { rules, terms, placed, admission } = this;
    const isReady = placed?.token === admission.token;
    // The fleet goes with the seat to a new link, but not to whoever else glances at the same one.
    const isHandedOver = admission.isOpened && placed?.secret !== admission.secret;
    return {
      rules,
      coords: terms.coords,
      rulesText: rulesText(rules, "remote"),
      host: {
        name: terms.name,
        hasPlaced: this.ownFleet !== undefined,
        wantsGame: !this.match,
        hasLeft: this.ended,
      },
      chat: this.chat.lines.map((line) => ({ ...line, isOwn: !line.isOwn })),
      name: this.friend,
      fleet: isReady || isHandedOver ? placed?.fleet : undefined,
      isReady,
      battle: this.shown?.view(),
    };
  }

  private async open(port: number): Opening {
    const door = await this.server.open(this.front.pageFolder, { ...this.where, port });
    if (!door.ok) return door;
    this.door = door.value;
    const moved = this.door.port === port ? undefined : `The tunnel must lead to port ${this.door.port}.`;
    this.notice = this.where.url ? moved : this.door.notice;
    return accept(this);
  }

  private start(fleets: Record<Player, Fleet>, friend: string): void {
    const { front, rules, terms, seating } = this;
    const seed = freshSeed();
    this.seriesToken ??= seating.token;
    const header: WebHeader = {
      ...freshStart(front, { rules, coords: terms.coords }),
      kind: "web",
      names: { Player1: terms.name, Player2: friend },
      seed,
      first: firstPlayer(seed),
      fleets,
      seating: { ...seating, token: this.seriesToken },
    };
    [this.ownFleet, this.placed] = [undefined, undefined];
    this.admission.close("spent");
    this.loggedSeating = formatSeating(seating);
    this.begin(
      newMatch(
        front,
        this.mode,
        header,
        { seatFor: () => this, resumeCommand: this.commandWithUrl("resume") },
        seating.token === this.seriesToken ? [] : [this.loggedSeating],
      ),
    );
  }

  onPlay(): void {
    this.update();
  }

  private begin(match: Match): void {
    this.match = match;
    this.shown = new FriendsSide(this.front, match, [...this.wins], () => this.update());
  }
}
