import type { TaskRunner } from "../engine/task-runner.ts";
import { formatResumed } from "../log/entries.ts";
import { FORMAT, type Header, type HeaderStart, timestamp } from "../log/header.ts";
import { headerLines, type LoggedMode, startingGame } from "../log/logged-mode.ts";
import type { GameRecord } from "../log/record.ts";
import type { Replay } from "../log/replay.ts";
import type { Hosting } from "../network/addresses.ts";
import { Coach, type Library } from "../review/coach.ts";
import type { Checking, Finding } from "../review/verify.ts";
import { type Game, type Player, shotCount } from "../rules/game.ts";
import { unwrap } from "../rules/result.ts";
import type { Fleet } from "../rules/ship.ts";
import type { GameLog } from "../store/game-log.ts";
import { Journal } from "../store/journal.ts";
import type { SettingsFile } from "../store/settings-file.ts";
import type { Dialogue } from "../terminal/dialogue.ts";
import { Failure } from "../text/failure.ts";
import { freshGameId, NextSeed } from "./fresh-names.ts";
import { Match, type MatchSetup, type OpenGame } from "./match.ts";
import type { Session } from "./session.ts";
import type { BoardChoices, PlacementMode } from "./settings.ts";

// A mode's way from its start to its end is written once, as a flow. Plain mode and the screens are its two front ends.

/** What a game needs of the world outside. */
export interface Services extends Library {
  now(): Date;
}

/** It gives the flow to go on with, such as a rematch. It throws a `Failure` if it cannot go on. */
export type Flow = (front: FrontEnd) => Promise<Flow | undefined>;

/** What either front end is made from. */
export interface FrontEndOptions extends Omit<Services, "coach"> {
  /** The folder of the built page that a friend's browser is served. */
  readonly pageFolder: string;
  readonly settingsFile: SettingsFile;
  readonly seed: string | undefined;
}

/** What a flow can ask of the person, and what lasts from one flow to the next. */
export abstract class FrontEnd implements Services {
  log: GameLog;
  readonly tasks: TaskRunner;
  readonly coach: Coach;
  readonly now: () => Date;
  readonly seed: NextSeed;
  readonly open = new OpenGames();
  readonly pageFolder: string;
  readonly settingsFile: SettingsFile;

  constructor(options: FrontEndOptions) {
    this.log = options.log;
    this.tasks = options.tasks;
    this.coach = new Coach(options.tasks);
    this.now = options.now;
    this.seed = new NextSeed(options.seed);
    this.pageFolder = options.pageFolder;
    this.settingsFile = options.settingsFile;
  }

  /** The characters that lines to share may use. */
  abstract readonly marks: "ascii" | "unicode";
  /** The name that was `given`, or else the one that is remembered. It is empty if there is none, and nothing if the person leaves. */
  abstract ownName(given: string | undefined): Promise<string | undefined>;
  /** Lets the person chat with a friend, on top of whatever else they do, until the function that it gives is called. */
  abstract attend(session: Session): () => void;
  /** Words that only plain mode needs, since a screen shows them in its own way. With `pause`, false if the person leaves. */
  abstract introduce(lines: readonly string[], pause?: boolean): Promise<boolean>;
  /** Nothing if the person leaves. */
  abstract placeFleet(order: FleetOrder): Promise<PlacedFleet | undefined>;
  /** Plays a match and shows its end. It gives the offer that the person took there. `stakes` finds what the game is played for. */
  abstract battle(
    match: Match,
    conclude: Conclusion,
    stakes?: () => Promise<string | undefined>,
  ): Promise<Flow | undefined>;
  abstract step<Input, Output>(step: Step<Input, Output>, input: Input): Promise<Output>;
}

/** A part of a flow that only one mode has. It comes with its plain form, and `components/steps.ts` lists its screen. */
export type Step<Input, Output = void> = (dialogue: Dialogue, input: Input) => Promise<Output>;

export interface FleetOrder extends BoardChoices {
  /** The way of placing that a menu starts on. */
  readonly placementMode?: PlacementMode | undefined;
  /** Of the random fleets that are offered. */
  readonly seed: string;
  readonly title: string;
  /** What Enter does once the fleet is whole, to follow "Press enter to". */
  readonly next: string;
  /** The board's title, where the person may not be Player1. */
  readonly board?: string;
  readonly owner?: Player;
  /** A fleet to offer again. */
  readonly lastFleet?: Fleet | undefined;
  /** Comes first if the fleet is chosen in sight of the other player. False if the person leaves. */
  handOver?(): Promise<boolean>;
}

export interface PlacedFleet {
  readonly placementMode: PlacementMode;
  readonly fleet: Fleet;
}

/** What a mode adds to the end of a game. */
export interface Ending {
  /** A record or a streak. */
  readonly news?: string | undefined;
  /** How a series stands, or when the next of the daily boards comes. */
  readonly series?: string | undefined;
  /** How a solo game stands against par, in two short sentences. */
  readonly score?: readonly string[] | undefined;
  readonly share?: readonly string[];
  readonly finding?: Finding | undefined;
  readonly offers?: readonly Offer[];
}

export interface Offer {
  readonly key: string;
  readonly label: string;
  readonly flow: Flow;
}

/** Works out an ending, and `show`s each part as it comes. */
export type Conclusion = (front: FrontEnd, match: Match, show: (part: Ending) => void) => Promise<void>;

/** One way to play. `src/modes/modes.ts` lists them all, and nothing outside a mode's folders asks which one a game is. */
export interface Mode<Own extends Header = Header, OwnReplay extends Replay<Own> = Replay<Own>>
  extends LoggedMode<Own> {
  replay?(header: Own, game: Game): OwnReplay;
  /** `command` is what to type to go on with the game later. `where` is for a game that listens, if it must move. */
  resume(record: GameRecord<Own, OwnReplay>, command: string, where?: Hosting): Flow;
  verify(record: GameRecord<Own, OwnReplay>, checking: Checking): Finding[];
}

export async function runFlow(front: FrontEnd, first: Flow): Promise<void> {
  for (let flow: Flow | undefined = first; flow; ) flow = await flow(front);
}

/** The start of a new game's header. It throws if the log cannot be opened, since no game is played without one. */
export function headerStart(services: Services, choices: BoardChoices): HeaderStart {
  const fault = services.log.fault();
  if (fault) throw new Failure(fault);
  return freshStart(services, choices);
}

/** The start of a header, with no check of the log: a game that a friend has agreed to goes ahead even if the log has gone. */
export function freshStart({ now }: Services, { rules, coords }: BoardChoices): HeaderStart {
  return { id: freshGameId(), format: FORMAT, started: timestamp(now()), rules, coords };
}

/** Writes the header to the log, with any lines that must not be parted from it. */
export function newMatch<Own extends Header>(
  services: Services,
  mode: LoggedMode<Own>,
  header: Own,
  setup: MatchSetup = {},
  more: readonly string[] = [],
): Match<Own> {
  const journal = new Journal(services.log.file, header.id);
  journal.append([...headerLines({ mode, header }), ...more]);
  return new Match(services, { mode, header, game: unwrap(startingGame(mode, header)) }, setup, journal);
}

/** A bare `resume` may open another game, so the setup must name this one. `note` is what the mode adds to the line that resumes the game. */
export function resumedMatch<Own extends Header>(
  services: Services,
  record: GameRecord<Own>,
  setup: MatchSetup & { readonly resumeCommand: string },
  note?: string,
): Match<Own> {
  const { log, now } = services;
  const { game, replay } = record;
  const journal = log.reopen(record, [formatResumed(timestamp(now()), shotCount(game), note)]);
  const match = new Match(services, record, setup, journal, game);
  if (match.closed && !replay.isClosed) journal.append(replay.missingLines);
  return match;
}

/** What a run has opened: the latest game, any whose moves the log lacks, and lines to leave in the shell. */
export class OpenGames {
  private games: OpenGame[] = [];
  private readonly partings = new Map<string, () => Promise<string[]>>();
  /** Whatever else must end the program with status 1. */
  readonly faults: string[] = [];
  private readonly leaveAll = (): string[][] => this.games.map((game) => game.leave());

  constructor() {
    // Even a closed pipe or an internal error must not lose the moves that are waiting for the log.
    process.once("exit", this.leaveAll);
  }

  add(game: OpenGame): void {
    if (this.games.includes(game)) return;
    this.leaveAll();
    this.games = [...this.games.filter(({ journal }) => journal.failure), game];
  }

  /** The person has gone on to something else, so a fault that they have seen no longer ends the program badly. */
  moveOn(): void {
    this.leaveAll();
    this.faults.length = 0;
  }

  /** Later lines under the same name take the place of earlier ones. */
  leaveInShell(name: string, lines: () => Promise<string[]>): void {
    this.partings.set(name, lines);
  }

  /** A process that was told to end is `inHaste`, and waits for nothing that has still to be worked out. */
  async close(inHaste = false): Promise<{ lines: string[]; faults: string[] }> {
    process.off("exit", this.leaveAll);
    const lines = this.leaveAll().at(-1) ?? [];
    for (const parting of inHaste ? [] : this.partings.values()) lines.push(...(await parting()));
    return { lines, faults: [...this.games.flatMap(({ journal }) => journal.faults), ...this.faults] };
  }
}
