import { firstPlayer } from "../../engine/levels/computer-player.ts";
import {
  formatNames,
  formatSeal,
  formatSeed,
  type Header,
  type HeaderStart,
  type Names,
  type ReadHeaderLine,
  readFirst,
  readNames,
  readSeal,
  readSeed,
} from "../../log/header.ts";
import type { GameRecord } from "../../log/record.ts";
import {
  type Conclusion,
  type Flow,
  headerStart,
  type Mode,
  newMatch,
  resumedMatch,
  type Step,
} from "../../play/flow.ts";
import { parseName } from "../../play/names.ts";
import type { BoardChoices } from "../../play/settings.ts";
import { boardTitle, seriesText, welcomeLines } from "../../review/game-text.ts";
import { type Checking, checkFirst, checkSealed, type Finding } from "../../review/verify.ts";
import { byPlayer, opponentOf, PLAYERS, type Player } from "../../rules/game.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import type { Fleet } from "../../rules/ship.ts";

export const UNNAMED: Names = { Player1: "Player1", Player2: "Player2" };

/** PowerShell turns a comma between words into a space, so a space can separate the two names too. */
export function parseNames(text: string): Result<Names, string> {
  const names = text.trim().split(/[,\uff0c]/.test(text) ? /\s*[,\uff0c]\s*/ : / +/);
  if (!names[0] || !names[1] || names.length > 2) return refuse("Give two names, with a comma between them.");
  const [first, second] = [parseName(names[0]), parseName(names[1])];
  if (!first.ok) return first;
  if (!second.ok) return second;
  const [Player1, Player2] = [first.value, second.value];
  return Player1 === Player2 ? refuse("The two names must differ.") : accept({ Player1, Player2 });
}

/** The seed of a player's random fleets. */
function placingSeed(seed: string, player: Player): string {
  return player === "Player1" ? seed : `${seed}:${player}`;
}

export interface VersusHeader extends Header {
  readonly names: Names;
  readonly seed: string;
}

/** Two people at one keyboard. */
export const VERSUS: Mode<VersusHeader> = {
  kind: "versus",
  roles: { Player1: "person", Player2: "person" },
  countsIn: "people",
  gameLine: /^versus$/,
  formatHeader: (header) => ["versus", ...formatTwoPeople(header)],
  parseHeader: (start, read) => ({ kind: "versus", ...readTwoPeople(start, read) }),
  describe: ({ names }) => ({ title: `${names.Player1} and ${names.Player2}`, hiddenBy: "person" }),
  resume: (record, command) => (front) =>
    front.battle(resumedMatch(front, record, { resumeCommand: command }), conclusion(record.header, [])),
  verify: verifyTwoPeople,
};

/** The header's lines for two people whose fleets are both on this machine. */
export function formatTwoPeople(header: VersusHeader): string[] {
  const seals = PLAYERS.map((player) => formatSeal(header, player));
  return [formatNames(header.names), formatSeed(header.seed), `First: ${header.first}`, ...seals];
}

export function readTwoPeople(start: HeaderStart, read: ReadHeaderLine): Omit<VersusHeader, "kind"> {
  return {
    names: readNames(read),
    seed: readSeed(read),
    first: readFirst(read),
    fleets: byPlayer((player) => readSeal(read, start.rules, player)),
    ...start,
  };
}

export function verifyTwoPeople(record: GameRecord<VersusHeader>, { log }: Checking): Finding[] {
  const toss = checkFirst(record, record.header.seed) ?? {
    kind: "ok",
    text: "The seed gives who went first.",
  };
  return [...checkSealed(record, log), toss];
}

/** Passes the keyboard to one player, and has the other look away. False if they leave. */
export const HAND_OVER: Step<{ name: string; other: string }, boolean> = async (
  dialogue,
  { name, other },
) => {
  dialogue.say(`${name}, place your fleet. ${other}, look away.`);
  return true;
};

/** `wins` holds the winner of each earlier game of the series. */
export function playVersus(
  { rules, coords }: BoardChoices,
  names: Names,
  wins: readonly Player[] = [],
): Flow {
  return async (front) => {
    const named = PLAYERS.filter((player) => names[player] !== player).map(
      (player) => `${player} is ${names[player]}.`,
    );
    await front.introduce([...welcomeLines(rules, "person"), ...named, ""]);
    const fleets = byPlayer((): Fleet => []);
    for (const owner of PLAYERS) {
      const placed = await front.placeFleet({
        rules,
        coords,
        owner,
        seed: placingSeed(front.seed.value, owner),
        title: `${names[owner]}'s fleet`,
        board: boardTitle(names[owner]),
        next: owner === "Player1" ? "hide it, and hand over" : "hide it, and start",
        handOver: () => front.step(HAND_OVER, { name: names[owner], other: names[opponentOf(owner)] }),
      });
      if (!placed) return undefined;
      fleets[owner] = placed.fleet;
    }
    const seed = front.seed.take();
    const header = {
      ...headerStart(front, { rules, coords }),
      kind: "versus",
      names,
      seed,
      first: firstPlayer(seed),
      fleets,
    };
    return front.battle(newMatch(front, VERSUS, header), conclusion(header, wins));
  };
}

function conclusion(header: VersusHeader, earlier: readonly Player[]): Conclusion {
  return async (_, { game }, show) => {
    const wins = [...earlier, ...(game.outcome ? [game.outcome.winner] : [])];
    show({
      series: seriesText(game, wins),
      offers: [{ key: "r", label: "rematch", flow: playVersus(header, header.names, wins) }],
    });
  };
}
