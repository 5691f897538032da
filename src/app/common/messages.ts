import { MAX_CHEAT } from "../../ai/frozen/shooters/cheat.ts";
import type { Shot } from "../../core/board.ts";
import { MARKS } from "../../core/board-view.ts";
import { type Game, isAssisted, isSolo, type Player, type Seat, sharesScreen } from "../../core/game.ts";
import type { GameView } from "../../core/game-view.ts";
import { turnNumber } from "../../core/moves.ts";
import { type Coords, formatCell } from "../../core/notation.ts";
import { presetOf } from "../../core/presets.ts";
import {
  type Announce,
  equivalentRules,
  formatSize,
  type Rules,
  type ShipKind,
  STANDARD_RULES,
} from "../../core/rules.ts";
import { hitRate, hitsToMisses, statsOf } from "../../core/stats.ts";
import { TURN_RULE_TABLE } from "../../core/turn-rules.ts";
import type { OpenHeader, PlayedGame } from "../../log/header.ts";
import { againstLevel, againstPerson, isLive } from "../../log/kinds.ts";
import type { UnreadableGame } from "../../log/read/parse-game.ts";
import { printable } from "../../text/printable.ts";
import { counted } from "../../text/words.ts";

// What both front ends say. Scripts depend on some of it: see docs/commands.md.

export const WELCOME = "Welcome to Battleship!";
export const LOG_SAVED = "Statistics outputted to logfile successfully!";
export const CONFLICT = "Another process has moved in this game. Its move stands, so this one stops.";

export const ANNOUNCE_TEXT: Readonly<Record<Announce, string>> = {
  wrecks: "A sunk ship is named and shown.",
  sinkings: "A sunk ship is named, but not shown.",
  hits: "The ship is named on every hit.",
};

export function rulesText(rules: Rules, opponent: Seat = "level"): string[] {
  const contact = rules.touching ? "may touch but not overlap" : "may not touch, even at corners";
  const salvo = TURN_RULE_TABLE[rules.turns].volleySize(rules.ships.length);
  const told = rules.announce === "wrecks" ? [] : [ANNOUNCE_TEXT[rules.announce]];
  if (opponent === "nobody") {
    return [
      `Find ${counted(rules.ships.length, "ship")} on a board of ${formatSize(rules)}.`,
      `Ships lie across or down, and ${contact}.`,
      ...(salvo > 1 ? [`Fire ${salvo} shots at a time.`] : []),
      ...told,
      "Nobody fires back: sink them in as few shots as you can.",
    ];
  }
  return [
    `You ${opponent === "level" ? "and the computer" : "two"} each hide ${counted(rules.ships.length, "ship")} on a board of ${formatSize(rules)}.`,
    `Ships lie across or down, and ${contact}.`,
    TURN_RULE_TABLE[rules.turns].description,
    ...told,
    "The first to sink the other's whole fleet wins.",
  ];
}

export function marksText(rules: Rules): string {
  const clear = rules.touching ? "" : `, ${MARKS.clear} proven empty`;
  return `${MARKS.unknown} water or unknown, ${MARKS.miss} miss, ${MARKS.hit} hit${clear}, a letter is a ship${rules.announce === "hits" ? ", and a capital a hit on it" : ""}`;
}

/** How the rules differ from the standard ones, or nothing. */
export function houseRulesLabel(rules: Rules): string {
  const preset = presetOf(rules);
  if (preset) return preset === "classic" ? "" : preset;
  const sameFleet = equivalentRules({ ...STANDARD_RULES, ships: rules.ships }, STANDARD_RULES);
  const differences = [
    formatSize(rules) !== formatSize(STANDARD_RULES) && formatSize(rules),
    !sameFleet && counted(rules.ships.length, "ship"),
    rules.turns !== STANDARD_RULES.turns && rules.turns,
    !rules.touching && "no-touch",
    rules.announce !== STANDARD_RULES.announce && `${rules.announce} named`,
  ];
  return differences.filter(Boolean).join(", ");
}

/** The opponent, both players, or the name of a solo board. */
export function gameName(header: OpenHeader): string {
  if (isLive(header)) return header.names.Player2 || SEAT_NAMES.remote;
  if (againstPerson(header)) return `${header.names.Player1} and ${header.names.Player2}`;
  if (againstLevel(header)) return header.level;
  return header.kind === "daily" ? `daily ${header.date}` : header.kind;
}

export function cheatOf(header: OpenHeader): number {
  return againstLevel(header) ? header.cheat : 0;
}

export function cheatText(cheat: number): string {
  const often = cheat === MAX_CHEAT ? "every shot" : `about ${cheat} in ${MAX_CHEAT} shots`;
  return `Cheat ${cheat} is on: the computer peeks at your ships on ${often}.`;
}

const SEAT_NAMES: Readonly<Record<Seat, string>> = {
  person: "You",
  level: "Computer",
  remote: "Friend",
  nobody: "Nobody",
};

export function playerName(
  game: Pick<Game, "seats" | "names">,
  player: Player,
  where?: "in a sentence",
): string {
  const seat = game.seats[player];
  const own = (seat === "remote" || sharesScreen(game)) && game.names?.[player];
  return own || (where ? SEAT_NAMES[seat].toLowerCase() : SEAT_NAMES[seat]);
}

export const OWN_BOARD = "Your Board";

export function boardTitle(name: string): string {
  return `${name}'s Board`;
}

export function firstPlayerText(name: string): string {
  return `${name} ${name === SEAT_NAMES.person ? "have" : "has"} been randomly selected to go first.`;
}

export function resumedText({ header, game }: PlayedGame): string {
  const which = isSolo(game)
    ? `${gameName(header)} game`
    : `game of ${localTime(header.started)} ${sharesScreen(game) ? "between" : "against"} ${gameName(header)}`;
  return `Resumed: your ${which}, in turn ${turnNumber(game)}.`;
}

export const NOW_ASSISTED = "This game now counts as assisted.";

export function shotText(coords: Coords, shot: Shot): string {
  return `${formatCell(coords, shot.cell)} is a ${shot.hit ? "hit" : "miss"}!`;
}

export function statisticsText(game: GameView, player: Player): string {
  const stats = statsOf(game, player);
  const counts = `hits ${stats.hits}, misses ${stats.misses}, shots ${stats.shots}`;
  return `${player} ${stats.won ? "won" : "lost"}: ${counts}, hits to misses ${hitsToMisses(stats)}, hit rate ${hitRate(stats)}`;
}

export function winnerText(name: string): string {
  return `${name} Wins!`;
}

export function logWarning(path: string, cause: string): string {
  return printable(
    `Cannot write to the log (${cause}): ${path}. The moves are kept, and written when it can be.`,
  );
}

export function logLoss(path: string, cause: string): string {
  return printable(`Cannot write to the log (${cause}), so the latest moves are missing from ${path}.`);
}

/** Everything that a reader of the log left out. */
export function passedOver({
  unreadable,
  skipped,
}: {
  unreadable: readonly UnreadableGame[];
  skipped: number;
}): string[] {
  return [...unreadable.map(unreadableText), ...(skipped > 0 ? [skippedText(skipped)] : [])];
}

export function unreadableText({ kind, number, id, line, reason }: UnreadableGame): string {
  return `Game ${number} (${id}) ${kind === "damaged" ? "is damaged at" : "starts at"} line ${line}: ${reason}.`;
}

export function skippedText(lines: number): string {
  return `Skipped ${counted(lines, "line")}: notes, repeats or pieces of lines.`;
}

export function percent(chance: number): string {
  // Neither end of the scale is reached by rounding.
  if (chance >= 0.995 && chance < 1 - 1e-9) return ">99%";
  return chance > 0 && chance < 0.005 ? "<1%" : `${Math.round(chance * 100)}%`;
}

/** A game's start as the person's own clock showed it. */
export function localTime(started: string): string {
  const time = new Date(started);
  if (Number.isNaN(time.getTime())) return started;
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16)
    .replace("T", " ");
}

/** What was out of the ordinary in a game, in words. */
export function tagsOf({ header, game }: PlayedGame): string {
  const tags = [
    cheatOf(header) > 0 && `cheat ${cheatOf(header)}`,
    isAssisted(game) && "assisted",
    houseRulesLabel(game.rules),
  ];
  return tags.filter(Boolean).join(", ");
}

export function fleetList(ships: readonly ShipKind[]): string {
  return ships.map(({ name, length, letter }) => `${name} ${length} (${letter})`).join(", ");
}
