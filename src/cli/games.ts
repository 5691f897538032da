import { MAX_CHEAT } from "../engine/levels/cheat.ts";
import { adviceOn, allSunkText, fireAtText, positionFaultText } from "../modes/advisor/advice.ts";
import { CHOOSE_ADVISED, startAdvising } from "../modes/advisor/advisor.ts";
import { answeredBoard } from "../modes/advisor/answers.ts";
import { MAX_BOARD_BYTES, parseBoard } from "../modes/advisor/board-file.ts";
import { positionLines } from "../modes/advisor/plain.ts";
import { playComputer } from "../modes/computer/computer.ts";
import { lastChoices } from "../modes/computer/last-choices.ts";
import { parseInvite } from "../modes/live/invite.ts";
import { hostLive, joinLive } from "../modes/live/live.ts";
import { resumeGame } from "../modes/modes.ts";
import { practise } from "../modes/practice/practice.ts";
import { makeChallenge } from "../modes/solo/challenge.ts";
import { sharedBoard } from "../modes/solo/sharing.ts";
import { playDaily, playShared, playSolo } from "../modes/solo/solo.ts";
import { parseNames, playVersus, UNNAMED } from "../modes/versus/versus.ts";
import { hostWeb } from "../modes/web/web.ts";
import type { Hosting } from "../network/addresses.ts";
import { dateFault } from "../notation/dates.ts";
import { cellName, labelsOf, notationOf } from "../notation/notation.ts";
import type { Flow } from "../play/flow.ts";
import { DEFAULT_SETTINGS, type Settings } from "../play/settings.ts";
import { cellIndex } from "../rules/cell.ts";
import { chunked } from "../rules/list.ts";
import type { GameLog } from "../store/game-log.ts";
import { print } from "../terminal/dialogue.ts";
import { Failure, orFail, WRONG_USAGE, wrongUsage } from "../text/failure.ts";
import { splitLines } from "../text/lines.ts";
import { quoted } from "../text/printable.ts";
import {
  type Flags,
  FRONT_END_OPTIONS,
  gameOption,
  levelOption,
  logFrom,
  OPTIONS,
  option,
  type ProgramCommand,
  RULE_OPTIONS,
  rulesFrom,
  settingsFrom,
  wholeNumber,
} from "./flags.ts";
import { chooseGame, readIndex, runInFrontEnd, showScreens, wantsPlain } from "./front-end.ts";
import { type Host, inputName, printJson, readUpTo } from "./host.ts";

// The commands that play something. Each names its flags, and the flow that it starts.

interface GameCommand extends Omit<ProgramCommand, "run"> {
  /** Nothing if the command has done all its work itself. */
  start(asked: Asked): Promise<Flow | undefined> | Flow;
}

/** What a command was asked to do. `settings` are those that the flags give, over the defaults. */
interface Asked {
  readonly host: Host;
  readonly log: GameLog;
  readonly flags: Flags;
  readonly settings: Settings;
  readonly words: string;
}

const { seed, coords, placement, name, port, bind, url } = OPTIONS;
const CHEAT = option(
  "--cheat <1..10>",
  "the computer peeks at your ships on N shots in 10",
  wholeNumber({ to: MAX_CHEAT }),
);
const WEB = option("--web", "the friend plays in a browser, with nothing installed");

const GAMES: readonly GameCommand[] = [
  {
    name: "play",
    about: "play the computer",
    options: [levelOption("the opponent (default: medium)"), CHEAT, placement, seed, coords, ...RULE_OPTIONS],
    async start({ host, log, flags, settings, words }) {
      if (words) throw wrongUsage(`${quoted(words)} is no flag of play. A command goes before its flags.`);
      if (flags.level || wantsPlain(host, flags)) return playComputer(settings);
      return void (await showScreens(host, log, flags, "first screen"));
    },
  },
  {
    name: "daily",
    about: "sink today's fleet, the same for everyone",
    options: [option("--date <YYYY-MM-DD>", "a past day's, outside your streak"), coords],
    async start({ host, log, flags: { date }, settings }) {
      const fault = date !== undefined && dateFault(date, host.now());
      if (fault) throw wrongUsage(fault);
      await readIndex(host, log);
      return playDaily(settings.coords, date);
    },
  },
  {
    name: "solo",
    about: "sink one fleet, with nobody firing back",
    words: [["[code...]", "a friend's challenge code"]],
    options: [seed, coords, ...RULE_OPTIONS],
    start({ host, flags, settings, words }) {
      if (!words) return playSolo(settings);
      if (rulesFrom(flags) || flags.seed !== undefined)
        throw wrongUsage(
          `${quoted(words)} is read as a code, which takes no --seed or rule flags. A seed with spaces needs quotes.`,
        );
      return playShared(orFail(sharedBoard(words, host.now()), WRONG_USAGE), settings.coords);
    },
  },
  {
    name: "challenge",
    about: "hide a fleet, and get a code for a friend to play",
    options: [placement, seed, coords, ...RULE_OPTIONS],
    start: ({ settings }) => makeChallenge(settings),
  },
  {
    name: "versus",
    about: "two people at one keyboard",
    options: [
      option("--names <A,B>", "the two players", parseNames),
      seed,
      placement,
      coords,
      ...RULE_OPTIONS,
    ],
    start: ({ flags, settings }) => playVersus(settings, flags.names ?? UNNAMED),
  },
  {
    name: "host",
    about: "invite a friend, who joins from a terminal or a phone",
    options: [WEB, url, port, bind, name, placement, coords, ...RULE_OPTIONS],
    start({ flags, settings: { coords, rules } }) {
      if (flags.url && !flags.web) throw wrongUsage("--url goes with --web.");
      return (flags.web ? hostWeb : hostLive)({ name: flags.name, coords, rules }, whereFrom(flags));
    },
  },
  {
    name: "join",
    about: "play the friend who sent you a line",
    words: [["<invite...>", "ADDRESS:PORT/SECRET, from the host"]],
    options: [name, placement, coords],
    start: ({ flags, settings, words }) =>
      joinLive({ name: flags.name, coords: settings.coords }, orFail(parseInvite(words), WRONG_USAGE)),
  },
  {
    name: "practice",
    about: "ten positions, from your own mistakes",
    options: [seed, coords, ...RULE_OPTIONS],
    start: ({ settings }) => practise(settings),
  },
  {
    name: "advise",
    about: "the best shot in a game that you play elsewhere",
    options: [
      option("--board <file>", "advise on the one position in a file; - is standard input"),
      option("--json", "with --board, print data"),
      coords,
      ...RULE_OPTIONS,
    ],
    async start({ host, flags, settings }) {
      if (flags.board !== undefined) return void (await adviseOnFile(host, flags.board, settings, flags));
      if (flags.json) throw wrongUsage("--json goes with --board FILE.");
      return rulesFrom(flags) ? startAdvising(settings) : (front) => front.step(CHOOSE_ADVISED, settings);
    },
  },
  {
    name: "resume",
    about: "go on with an unfinished game",
    options: [gameOption("the newest unfinished"), url, port, bind],
    start: async ({ host, log, flags }) =>
      resumeGame(await chooseGame(host, log, "resume", flags.game), whereFrom(flags)),
  },
];

export const GAME_COMMANDS = GAMES.map(
  ({ start, options, ...command }): ProgramCommand => ({
    ...command,
    options: [...options, ...FRONT_END_OPTIONS],
    async run(host, flags, words) {
      const given = settingsFrom(flags);
      const log = logFrom(host, flags);
      const isPlain = wantsPlain(host, flags);
      // The screens remember letters or numbers. Plain mode never does, so that a script reads the same cells every time.
      const { coords, placementMode } = isPlain ? DEFAULT_SETTINGS : lastChoices(log);
      const settings = { ...DEFAULT_SETTINGS, coords, placementMode, ...given };
      const needsLog = command.name !== "challenge" && flags.board === undefined;
      // A history that is away is mended in the options, so it does not keep the first screen from opening.
      const fault = needsLog && (isPlain || !log.place.away) && log.fault();
      if (fault) throw new Failure(fault);
      const flow = await start({ host, log, flags, settings, words: words.join(" ") });
      if (flow) await runInFrontEnd(host, log, flags, flow);
    },
  }),
);

function whereFrom({ bind, port, url }: Flags): Hosting {
  return {
    ...(bind !== undefined && { address: bind }),
    ...(port !== undefined && { port }),
    ...(url && { url }),
  };
}

async function adviseOnFile(
  host: Host,
  path: string,
  { rules, coords }: Settings,
  { json, brief }: Flags,
): Promise<void> {
  const { chunks, tooLarge } = await readUpTo(host, path, MAX_BOARD_BYTES);
  if (tooLarge) throw new Failure(`${inputName(path)} is too large: the limit is 64 KiB.`);
  const file = parseBoard(rules, [...splitLines(chunks, MAX_BOARD_BYTES)]);
  if (!file.ok) throw new Failure(`${inputName(path)}, ${file.fault}`);
  const { answers, labels = labelsOf(notationOf(rules, coords)) } = file.value;
  const board = answeredBoard(rules, answers);
  if (!board.ok) throw new Failure(positionFaultText(rules, labels, board.fault));
  const { view } = board.value;
  const [lacking] = board.value.lacking;
  if (lacking)
    throw new Failure(
      `No fleet fits that: the ship at ${cellName(labels, lacking)} is marked as sunk, on too few hits.`,
    );
  const { shots, heat, odds } = adviceOn(rules, answers, 1);
  const [best] = shots;
  const chance = best && !heat.rough ? odds.chances[cellIndex(rules, best.cell)] : null;
  const chances = chunked([...odds.chances], rules.cols);
  if (json) printJson(host, { best: best?.cell ?? null, chance, chances });
  else if (!best) print(host.stdout, [allSunkText(view)]);
  else
    print(host.stdout, [
      fireAtText(labels, best),
      ...(brief ? [] : positionLines(labels, board.value, heat)),
    ]);
}
