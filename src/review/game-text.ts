import { MAX_CHEAT } from "../engine/levels/cheat.ts";
import { descriptionOf, type PlayedGame } from "../log/logged-mode.ts";
import type { GameSummary } from "../log/summary.ts";
import { localTime } from "../notation/dates.ts";
import { type Coords, formatCell } from "../notation/notation.ts";
import { fleetList, houseRulesLabel, marksText, rulesText } from "../notation/rules-text.ts";
import type { Shot } from "../rules/board.ts";
import {
  type Game,
  isAssisted,
  isSolo,
  opponentOf,
  PLAYERS,
  type Player,
  personIn,
  type Role,
  sharesScreen,
} from "../rules/game.ts";
import { statsOf } from "../rules/moves.ts";
import type { Rules } from "../rules/rules.ts";
import { counted } from "../text/words.ts";

// What both front ends say of a game. Scripts depend on some of it: see docs/reference/commands.md.

export const WELCOME = "Welcome to Battleship!";

export function welcomeLines(rules: Rules, opponent: Role): string[] {
  return [
    WELCOME,
    "",
    ...rulesText(rules, opponent),
    `The fleet: ${fleetList(rules.ships)}.`,
    `The marks: ${marksText(rules)}.`,
  ];
}

export const LOG_SAVED = "Statistics outputted to logfile successfully!";

export function cheatText(cheat: number): string {
  const often = cheat === MAX_CHEAT ? "every shot" : `about ${cheat} in ${MAX_CHEAT} shots`;
  return `Cheat ${cheat} is on: the computer peeks at your ships on ${often}.`;
}

const ROLE_NAMES: Readonly<Record<Role, string>> = {
  person: "You",
  level: "Computer",
  remote: "Friend",
  nobody: "Nobody",
};

export function playerName(
  game: Pick<Game, "roles" | "names">,
  player: Player,
  where?: "in a sentence",
): string {
  const role = game.roles[player];
  const own = (role === "remote" || sharesScreen(game)) && game.names?.[player];
  return own || (where ? ROLE_NAMES[role].toLowerCase() : ROLE_NAMES[role]);
}

export const OWN_BOARD = "Your Board";

export function boardTitle(name: string): string {
  return `${name}'s Board`;
}

export function firstPlayerText(name: string): string {
  return `${name} ${name === ROLE_NAMES.person ? "have" : "has"} been randomly selected to go first.`;
}

export const NOW_ASSISTED = "This game now counts as assisted.";

export function shotText(coords: Coords, shot: Shot): string {
  return `${formatCell(coords, shot.cell)} is a ${shot.hit ? "hit" : "miss"}!`;
}

export function winnerText(name: string): string {
  return `${name} Wins!`;
}

/** What was out of the ordinary in a game. */
export function tagsOf(played: Pick<PlayedGame, "mode" | "header">, assisted: boolean): string {
  const cheat = descriptionOf(played).computer?.cheat;
  return [cheat && `cheat ${cheat}`, assisted && "assisted", houseRulesLabel(played.header.rules)]
    .filter(Boolean)
    .join(", ");
}

/** How a game ended, in one sentence for the person here. `title` names their opponent. */
export function resultSentence(game: Omit<Game, "boards">, title: string): string {
  if (!game.outcome)
    return game.calledOff ? "The game was called off, and has no result." : "The game is unfinished.";
  const { winner, by } = game.outcome;
  const resigned = by === "resignation";
  const shots = counted(statsOf(game, resigned ? opponentOf(winner) : winner).shots, "shot");
  if (isSolo(game)) return resigned ? `You gave up after ${shots}.` : `You took ${shots}.`;
  const [won, lost] = [winner, opponentOf(winner)].map((player) => playerName(game, player));
  if (by === "forfeit") return `${lost} was caught lying, and forfeits.`;
  if (game.resignations.length > 1)
    return `You both resigned. It was ${lost === "You" ? "your" : `${lost}'s`} shot, so that counts first.`;
  if (sharesScreen(game))
    return resigned ? `${lost} resigned to ${won}.` : `${won} beat ${lost} in ${shots}.`;
  if (winner === personIn(game)) return resigned ? `${lost} resigned.` : `You beat ${title} in ${shots}.`;
  return resigned
    ? `You resigned to ${title} after ${shots}.`
    : `You lost to ${title}, ${game.names ? "who" : "which"} took ${shots}.`;
}

/** Enough to tell a game from the others in a log. */
export function gameTitle(played: PlayedGame): string {
  const { title } = descriptionOf(played);
  const about = [localTime(played.header.started), title, tagsOf(played, isAssisted(played.game))];
  return `${about.filter(Boolean).join(", ")}. ${resultSentence(played.game, title)}`;
}

/** The games that each player has won since two people sat down together. */
export function seriesText(game: Pick<Game, "roles" | "names">, wins: readonly Player[]): string {
  const score = (player: Player): string =>
    `${playerName(game, player, "in a sentence")} ${wins.filter((winner) => winner === player).length}`;
  return `Series: ${PLAYERS.map(score).join(", ")}`;
}

/** Only if a win was quicker than all of the `earlier` ones, and there are some. */
export function newBestText({ shots }: GameSummary, earlier: readonly GameSummary[]): string | undefined {
  const best = earlier.reduce((fewest, game) => Math.min(fewest, game.shots), Number.POSITIVE_INFINITY);
  return earlier.length > 0 && shots < best ? `Your quickest yet: the record was ${best} shots.` : undefined;
}
