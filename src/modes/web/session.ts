import { timingSafeEqual } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { firstPlayer } from "../../engine/levels/computer-player.ts";
import type { LoggedMode } from "../../log/logged-mode.ts";
import type { GameRecord } from "../../log/record.ts";
import { addressText, DEFAULT_HOSTING, type Place } from "../../network/addresses.ts";
import type { Door } from "../../network/door.ts";
import { freshSecret } from "../../network/secrets.ts";
import { rulesText } from "../../notation/rules-text.ts";
import { type FrontEnd, freshStart, newMatch, resumedMatch } from "../../play/flow.ts";
import { freshSeed } from "../../play/fresh-names.ts";
import type { Match, Seat } from "../../play/match.ts";
import { Session, type Terms } from "../../play/session.ts";
import { apply, type Game, type GameEvent, type Player, shotCount, volleySize } from "../../rules/game.ts";
import { accept, type Result } from "../../rules/result.ts";
import type { Rules } from "../../rules/rules.ts";
import { type Fleet, isLegalFleet } from "../../rules/ship.ts";
import { FriendsSide } from "./friends-side.ts";
import { formatSeating, type Seating, type WebHeader, WebReplay } from "./header.ts";
import type { PageMessage, PageView } from "./protocol.ts";
import { type PageListener, PageServer } from "./server.ts";

type Opening = Promise<Result<Session, string>>;

/** How long a host who leaves at the end waits for the friend's grade. */
const GRADE_MS = 900;

/** A session with a friend's browser. This machine runs the one match, and the page only draws it and sends moves. */
export class WebSession extends Session implements PageListener, Seat {
  readonly side = "host";
  readonly finding = undefined;
  match: Match | undefined;
  private readonly server = new PageServer(this);
  private door: Door | undefined;
  /** The secret of a link that nobody has used yet. */
  private secret: string | undefined;
  /** That of the browser which has the seat. */
  private token = "";
  /** The line in the log by which `resume` finds that browser again. */
  private loggedSeating = "";
  /** The fleets so far for the next game. */
  private fleets: Partial<Record<Player, Fleet>> = {};
  /** The game that the page shows. Each of the two leaves the last game behind in their own time. */
  private shown: FriendsSide | undefined;

  private constructor(
    private readonly front: FrontEnd,
    private readonly mode: LoggedMode<WebHeader>,
    private readonly address: string,
    override readonly rules: Rules,
    terms: Terms,
  ) {
    super(terms);
  }

  static async host(
    front: FrontEnd,
    mode: LoggedMode<WebHeader>,
    terms: Terms & { rules: Rules },
    where: Partial<Place>,
  ): Opening {
    const { address, port } = { ...DEFAULT_HOSTING, ...where };
    const session = new WebSession(front, mode, address, terms.rules, terms);
    const opened = await session.open(port);
    if (opened.ok) session.renewInvite();
    return opened;
  }

  /** The friend's page finds the game again by itself, unless the port has changed. */
  static async resume(
    front: FrontEnd,
    mode: LoggedMode<WebHeader>,
    record: GameRecord<WebHeader>,
    command: string,
    where: Partial<Place> = {},
  ): Opening {
    const { names, coords, rules } = record.header;
    const { seating } = record.replay instanceof WebReplay ? record.replay : record.header;
    const session = new WebSession(front, mode, where.address ?? seating.address, rules, {
      name: names.Player1,
      coords,
    });
    session.friend = names.Player2;
    session.token = seating.token;
    session.loggedSeating = formatSeating(seating);
    session.begin(resumedMatch(front, record, command));
    const opened = await session.open(where.port ?? seating.port);
    if (opened.ok && (session.door?.port !== seating.port || session.address !== seating.address))
      session.renewInvite();
    return opened;
  }

  get linked(): boolean {
    return this.server.isLinked && this.friend !== undefined;
  }

  get needsFleet(): boolean {
    return !this.match && !this.fleets.Player1;
  }

  get friendWantsRematch(): boolean {
    return this.match !== undefined && !this.shown;
  }

  get trouble(): string | undefined {
    return this.linked ? undefined : this.waitingText;
  }

  /** The friend's moves are played as they arrive. Meanwhile the person here may still ask, resign or quit. */
  async move(game: Game, here?: Seat): Promise<GameEvent | undefined> {
    return here?.move(game);
  }

  place(fleet: Fleet): void {
    this.fleets.Player1 = fleet;
    this.update();
  }

  protected nextRound(): void {
    this.match = undefined;
  }

  /** The browser that has the seat keeps it until this link is used, so a slip of the finger harms nobody. */
  override renewInvite(): void {
    const { addresses = [], port = 0 } = this.door ?? {};
    this.secret = freshSecret();
    this.invites = addresses.map((address) => `http://${addressText({ address, port })}/#${this.secret}`);
    this.update();
  }

  async leave(): Promise<void> {
    this.server.stopListening();
    this.ended = true;
    this.update();
    await Promise.race([this.shown?.judged, sleep(GRADE_MS, undefined, { ref: false })]);
    this.server.dismissTabs();
  }

  /** The browser makes its own token, and keeps it before it calls. So no lost answer can lock it out of its seat. */
  admits({ secret, token }: { secret: string; token: string }): boolean {
    if (this.secret === undefined || !isSame(secret, this.secret)) return isSame(token, this.token);
    this.server.send({ type: "refused" });
    this.server.dismissTabs();
    [this.token, this.secret, this.invites, this.notice] = [token, undefined, [], undefined];
    delete this.fleets.Player2;
    if (!this.shown) this.friend = undefined;
    return true;
  }

  /** A message that does not fit the position is let go: it is an old one, or another tab was first. */
  hear(message: PageMessage): void {
    const { match, shown } = this;
    if ("game" in message && message.game !== shown?.header.id) return;
    if (message.type === "say") this.voices.friend.say(message.text);
    if (message.type === "name" && !shown) this.friend = message.name;
    if (message.type === "place" && !shown && isLegalFleet(this.rules, message.fleet))
      this.fleets.Player2 = message.fleet;
    if (message.type === "rematch" && shown?.game.outcome) this.shown = undefined;
    if (message.type === "resign" && match?.inPlay) match.play({ type: "resigned", player: "Player2" });
    if (message.type === "fire" && match?.inPlay && message.after === shotCount(match.game)) {
      const event = { type: "fired", player: "Player2", cells: message.cells } as const;
      // The rules let a short volley stand if it wins, so trying short ones would find ships for free.
      if (event.cells.length === volleySize(match.game) && apply(match.game, event).ok) match.play(event);
    }
    this.update();
  }

  tabsChanged(): void {
    this.update();
  }

  protected update(): void {
    const { Player1, Player2 } = this.fleets;
    if (Player1 && Player2 && this.friend && !this.ended) this.start({ Player1, Player2 }, this.friend);
    this.logSeating();
    this.server.send({ type: "view", view: this.view });
    this.match?.news.tell();
    this.news.tell();
  }

  /** Only once the browser has found the host there, since `resume` must go back to where the page is calling. */
  private logSeating(): void {
    const line = formatSeating(this.seating);
    if (!this.server.isLinked || !this.match?.inPlay || line === this.loggedSeating) return;
    this.loggedSeating = line;
    this.match.journal.append([line]);
  }

  private get seating(): Seating {
    return { address: this.address, port: this.door?.port ?? 0, token: this.token };
  }

  private get view(): PageView {
    const { rules, terms, fleets, voices } = this;
    return {
      rules,
      coords: terms.coords,
      rulesText: rulesText(rules, "remote"),
      host: {
        name: terms.name,
        hasPlaced: fleets.Player1 !== undefined,
        wantsGame: !this.match,
        hasLeft: this.ended,
        said: voices.own.latest,
      },
      name: this.friend,
      said: voices.friend.latest,
      fleet: fleets.Player2,
      battle: this.shown?.view(),
    };
  }

  private async open(port: number): Opening {
    const door = await this.server.open(this.front.pageFolder, { address: this.address, port });
    if (!door.ok) return door;
    this.door = door.value;
    this.notice = door.value.notice;
    return accept(this);
  }

  private start(fleets: Record<Player, Fleet>, friend: string): void {
    const { front, rules, terms, seating } = this;
    const seed = freshSeed();
    const header: WebHeader = {
      ...freshStart(front, { rules, coords: terms.coords }),
      kind: "web",
      names: { Player1: terms.name, Player2: friend },
      seed,
      first: firstPlayer(seed),
      fleets,
      seating,
    };
    this.fleets = {};
    this.loggedSeating = formatSeating(seating);
    this.begin(newMatch(front, this.mode, header));
  }

  private begin(match: Match): void {
    this.match = match;
    this.shown = new FriendsSide(this.front, match, [...this.wins], () => this.update());
    match.opponent = this;
    match.onPlay = () => this.update();
  }
}

/** In constant time, so that the time of a refusal says nothing of a secret. */
function isSame(given: string, own: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(own)];
  return a.length === b.length && timingSafeEqual(a, b);
}
