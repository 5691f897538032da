import type { Cell } from "../../core/cell.ts";
import { byPlayer, type Game, PLAYERS, type Player, shootersIn, type Volley } from "../../core/game.ts";
import { isOneOf, itemAt } from "../../core/list.ts";
import type { Commitment, Reveal } from "../../core/live.ts";
import type { Direction } from "../../core/ship.ts";
import { sameWords } from "../../text/words.ts";
import { type Header, type LiveHeader, type Names, nameFault, type VersusHeader } from "../header.ts";
import { isLive } from "../kinds.ts";
import type { LogEntry, ReadHeaderLine } from "../log-format.ts";
import {
  formatLoggedCell,
  formatPlaces,
  formatSeal,
  formatSeed,
  parseFirst,
  parseSeal,
  parseSeed,
  type RulesLines,
} from "./format-1.ts";
import { FORMAT_2 } from "./format-2.ts";
import { seal, sealText, unseal, unsealText } from "./seal.ts";

// The lines of log format 3 for games between people, as docs/log.md gives them.

type PeopleHeader = VersusHeader | LiveHeader;

const MEETING = /^Link: (host|guest), round (\d+), address ([\w.:%-]+|\*), port (\d+)\.$/;
const SECRETS = /^([\w-]+) ([\da-f]{32}) ([\da-f]{32})$/;
const EVENT = /^Player2 (takes a hint|resigns) after move (\d+)\.$/;
const COMMITTED = /^Player2 commits to fleet ([\da-f]{64}) and coin ([\da-f]{64})\.$/;
const TOSSED = /^Player2 shows coin ([\da-f]{32}), so (Player[12]) goes first\.$/;
const AIMED = /^Player1 aims at ([\w, ]+) after move (\d+)\.$/;
const NAMED = /^Player2 answers move (\d+): the (.+?)(?:, from ([\w,]+) (across|down))?\.$/;
const CAUGHT = /^Player2 forfeits: no fleet fits the answer to move (\d+)\.$/;
const REVEALED = /^Player2 reveals fleet (\S+) with salt ([\da-f]{32})\.$/;

export const PEOPLE_LINE = /^(?:Names: |Link: |Player[12] (?:commits|shows|aims|answers|forfeits|reveals)\b)/;

/** The lines that follow the rules. */
export function formatPeople(header: PeopleHeader): string[] {
  const names = `Names: ${PLAYERS.map((player) => JSON.stringify(header.names[player])).join(" and ")}`;
  const sealOf = (player: Player): string => formatSeal(header.fleets[player], player);
  if (!isLive(header))
    return [names, formatSeed(header.seed), `First: ${header.first}`, ...PLAYERS.map(sealOf)];
  const { meeting, round, salt, coin } = header;
  return [
    names,
    `Link: ${meeting.side}, round ${round}, address ${meeting.address || "*"}, port ${meeting.port}.`,
    `Sealed secrets: ${sealText(`${meeting.secret} ${salt} ${coin}`)}`,
    sealOf("Player1"),
  ];
}

export function parsePeople(
  kind: PeopleHeader["kind"],
  start: Pick<Header, "id" | "format" | "started"> & RulesLines,
  read: ReadHeaderLine,
): PeopleHeader {
  const names = read("names", parseNames);
  const fleetOf = (player: Player): Header["fleets"][Player] =>
    read(player === "Player2" ? "seal" : "Player1's seal", (text) => parseSeal(start.rules, text, player));
  if (kind === "versus") {
    const [seed, first] = [read("seed", parseSeed), read("first", parseFirst)];
    return { ...start, kind, names, seed, first, fleets: byPlayer(fleetOf) };
  }
  const [, side, round, address = "", port] = read("link", (text) => {
    const parts = MEETING.exec(text);
    return parts && Number(parts[4]) < 2 ** 16 ? parts : undefined;
  });
  const [, secret = "", salt = "", coin = ""] = read(
    "secrets",
    (text) => SECRETS.exec(unsealText(/^Sealed secrets: (\S+)$/.exec(text)?.[1] ?? "")) ?? undefined,
  );
  return {
    ...start,
    kind,
    names,
    meeting: {
      side: side === "host" ? side : "guest",
      address: address.replace("*", ""),
      port: Number(port),
      secret,
    },
    round: Number(round),
    salt,
    coin,
    first: "Player1",
    fleets: { Player1: fleetOf("Player1"), Player2: [] },
  };
}

function parseNames(text: string): Names | undefined {
  const quoted = /^Names: ("(?:[^"\\]|\\["\\])*") and ("(?:[^"\\]|\\["\\])*")$/.exec(text);
  const names = quoted?.slice(1).map((name) => name.slice(1, -1).replace(/\\(.)/g, "$1"));
  return names && !names.some(nameFault)
    ? { Player1: itemAt(names, 0), Player2: itemAt(names, 1) }
    : undefined;
}

/** Both fleets are written out only here. One that was not revealed, or is not borne out, is left out. */
export function formatPeopleClosing(header: Header, game: Game): string[] {
  const lines = FORMAT_2.formatClosing({ ...header, fleets: byPlayer(() => []) }, game);
  const places = PLAYERS.flatMap((player) => formatPlaces(header, player, game.boards[player].fleet));
  return lines.toSpliced(-shootersIn(game).length, 0, ...places);
}

/** What passed between the two sides of a live game, besides shots, hints and resignations. */
export type LiveLine =
  | { readonly type: "committed"; readonly commitment: Commitment }
  | { readonly type: "tossed"; readonly coin: string; readonly first: Player }
  | { readonly type: "aimed"; readonly cells: readonly Cell[]; readonly after: number }
  /** What the `fires at` line of that move has no room for: the ship that was hit, or where it lay. */
  | {
      readonly type: "named";
      readonly number: number;
      readonly ship: number;
      readonly wreck: (Cell & { readonly direction: Direction }) | undefined;
    }
  | { readonly type: "caught"; readonly number: number }
  | { readonly type: "revealed"; readonly reveal: Reveal };

export function formatLiveLine({ rules, coords }: Header, line: LiveLine): string {
  switch (line.type) {
    case "committed":
      return `Player2 commits to fleet ${line.commitment.fleet} and coin ${line.commitment.coin}.`;
    case "tossed":
      return `Player2 shows coin ${line.coin}, so ${line.first} goes first.`;
    case "aimed":
      return `Player1 aims at ${line.cells.map((cell) => formatLoggedCell(coords, cell)).join(" ")} after move ${line.after}.`;
    case "named": {
      const { number, ship, wreck } = line;
      const where = wreck
        ? `, from ${formatLoggedCell(coords, wreck)} ${wreck.direction === "H" ? "across" : "down"}`
        : "";
      return `Player2 answers move ${number}: the ${itemAt(rules.ships, ship).name}${where}.`;
    }
    case "caught":
      return `Player2 forfeits: no fleet fits the answer to move ${line.number}.`;
    case "revealed":
      return `Player2 reveals fleet ${seal(line.reveal.fleet)} with salt ${line.reveal.salt}.`;
  }
}

/** The lines that go before a volley that Player2 has answered. */
export function formatAnswers(header: Header, { firstNumber, shots }: Volley): string[] {
  return shots.flatMap(({ sunk, struck, wreck }, index) => {
    const ship = wreck ? sunk : struck;
    return ship === undefined
      ? []
      : [formatLiveLine(header, { type: "named", number: firstNumber + index, ship, wreck })];
  });
}

export function parseLiveLine({ rules, coords }: Header, text: string): LiveLine | undefined {
  const cellIn = (cell: string): Cell | undefined => FORMAT_2.parseCell(coords, cell);
  const [, fleetHash, coinHash] = COMMITTED.exec(text) ?? [];
  if (fleetHash && coinHash) return { type: "committed", commitment: { fleet: fleetHash, coin: coinHash } };
  const [, coin, first] = TOSSED.exec(text) ?? [];
  if (coin && isOneOf(PLAYERS, first)) return { type: "tossed", coin, first };
  const [, targets, after] = AIMED.exec(text) ?? [];
  if (targets)
    return {
      type: "aimed",
      cells: targets.split(" ").flatMap((cell) => cellIn(cell) ?? []),
      after: Number(after),
    };
  const [, number, name = "", from = "", way] = NAMED.exec(text) ?? [];
  const [ship, origin] = [rules.ships.findIndex((kind) => sameWords(kind.name, name)), cellIn(from)];
  if (ship >= 0) {
    const wreck = origin && ({ ...origin, direction: way === "down" ? "V" : "H" } as const);
    return { type: "named", number: Number(number), ship, wreck };
  }
  const [, caught] = CAUGHT.exec(text) ?? [];
  if (caught) return { type: "caught", number: Number(caught) };
  const [, sealed = "", salt] = REVEALED.exec(text) ?? [];
  const fleet = unseal(rules, sealed);
  return salt && fleet ? { type: "revealed", reveal: { fleet, salt } } : undefined;
}

export function parsePeopleEntry(text: string): LogEntry | undefined {
  const [, event, after] = EVENT.exec(text) ?? [];
  if (event)
    return { type: event === "resigns" ? "resigned" : "hinted", player: "Player2", after: Number(after) };
  const aimedAfter = AIMED.exec(text)?.[2];
  if (aimedAfter) return { type: "live", number: Number(aimedAfter) + 1 };
  const isLiveLine = [COMMITTED, TOSSED, NAMED, CAUGHT, REVEALED].some((line) => line.test(text));
  return isLiveLine ? { type: "live", number: undefined } : undefined;
}
