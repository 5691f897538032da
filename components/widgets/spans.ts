import wrapAnsi from "wrap-ansi";
import type { Description } from "../../src/log/logged-mode.ts";
import { type Coords, formatCells } from "../../src/notation/notation.ts";
import { houseRulesLabel } from "../../src/notation/rules-text.ts";
import { playerName, shotText } from "../../src/review/game-text.ts";
import type { Finding } from "../../src/review/verify.ts";
import { type Shot, shipNames } from "../../src/rules/board.ts";
import { type Game, isAssisted, type Player, sharesScreen } from "../../src/rules/game.ts";
import type { GameView } from "../../src/rules/game-view.ts";
import { latestShots, latestTurn } from "../../src/rules/moves.ts";
import { fit } from "../../src/terminal/glyphs.ts";
import { counted, listed } from "../../src/text/words.ts";
import type { Tone } from "../theme/theme.ts";
import { accent, muted, type Span, strong } from "./TextRows.tsx";

// Pieces of text that several screens show alike.

export const LABEL_WIDTH = 10;
const TYPED_SHOWN = 24;
/** A line has room to name every shot of a salvo this large. */
const NAMED_SHOTS = 5;

export function label(text: string): Span {
  return muted(`${fit(text, LABEL_WIDTH - 1)} `);
}

/** Screens need the lines themselves, to count, page and indent them. A word that is longer than a line is broken. */
export function wrap(text: string, width: number): string[] {
  return wrapAnsi(text, width, { hard: true }).split("\n");
}

export function paragraph(text: string, width: number, tone?: Tone): Span[][] {
  return text ? wrap(text, width).map((line) => [tone ? [tone, line] : line]) : [];
}

/** A paragraph with its name in the margin. */
export function labelled(tone: Tone, name: string, text: string, width: number): Span[][] {
  return wrap(text, width - LABEL_WIDTH).map((line, row) => [
    [tone, (row ? "" : name).padEnd(LABEL_WIDTH)],
    line,
  ]);
}

export function tailOf(text: string, length: number): string {
  const characters = [...text];
  return characters.length > length ? `…${characters.slice(1 - length).join("")}` : text;
}

/** The end of what is being typed, and a caret. */
export function typedSpans(text: string): Span[] {
  return [strong(tailOf(text, TYPED_SHOWN)), accent("_")];
}

/** Who is played and how, with the cheat never out of sight. `stakes` says how a series stands. */
export function matchStatus(
  { title, computer }: Description,
  game: Pick<Game, "rules" | "hints" | "roles">,
  stakes = "",
): Span[] {
  const about = [houseRulesLabel(game.rules), isAssisted(game) && "assisted", stakes]
    .filter(Boolean)
    .join(", ");
  const cheat: Span[] = computer?.cheat ? [["ember", ` CHEAT ${computer.cheat} `], " "] : [];
  return [...cheat, strong(title), muted(about && `  ${about}`)];
}

/** A player's latest turn in one line. Its last shot is always named. */
export function turnSpans(game: GameView, coords: Coords, player: Player): Span[] {
  const shots = latestShots(game, player);
  const last = shots.at(-1);
  const name = label(playerName(game, player));
  if (!last) return [name, muted("no shot yet")];
  const tone = isOurs(game, player) ? "accent" : "them";
  const sinkings = sinkingSpans(game, player, shots);
  const cellsOf = (some: readonly Shot[]): string =>
    formatCells(
      coords,
      some.map(({ cell }) => cell),
    );
  const isSalvo = latestTurn(game, player).length < shots.length;
  const told = isSalvo && shots.length <= NAMED_SHOTS ? shots : shots.slice(0, -1);
  const [hits, misses] = [told.filter(({ hit }) => hit), told.filter(({ hit }) => !hit)];
  if (told === shots) {
    const missed = misses.length > 0 ? `${hits.length > 0 ? " " : ""}Missed ${cellsOf(misses)}.` : "";
    return [name, [tone, hits.length > 0 ? `Hit ${cellsOf(hits)}!` : ""], ...sinkings, missed];
  }
  const counts = [
    hits.length > 0 && counted(hits.length, "hit"),
    misses.length > 0 && counted(misses.length, "miss", "misses"),
  ].filter(Boolean);
  const before = counts.length > 0 ? `${counts.join(" and ")}, then ` : "";
  return [
    name,
    hits.length > 0 ? [tone, before] : before,
    last.hit ? [tone, shotText(coords, last)] : shotText(coords, last),
    ...sinkings,
    muted(hits.length > 0 && sinkings.length === 0 ? ` Hit: ${cellsOf(hits)}` : ""),
  ];
}

/** Whether a player's hits are good news on this screen. */
export function isOurs({ roles }: Pick<Game, "roles">, player: Player): boolean {
  return roles[player] === "person";
}

function sinkingSpans(game: GameView, player: Player, shots: readonly Shot[]): Span[] {
  const [sunk, struck] = [shipNames(game.rules, shots, "sunk"), shipNames(game.rules, shots, "struck")];
  const ours = isOurs(game, player);
  if (sunk.length === 0)
    return struck.length > 0 ? [strong(` ${ours ? "The" : "Your"} ${listed(struck)}.`)] : [];
  const ships = sunk.length > 2 ? `${sunk.length} ships` : `${ours ? "the" : "your"} ${listed(sunk)}`;
  const who = game.roles[player] === "level" ? "It" : ours && !sharesScreen(game) ? "You" : "That";
  return [" ", [ours ? "victory" : "ember", ` ${who} sank ${ships}! `]];
}

export const FINDING_TONES: Readonly<Record<Finding["kind"], Tone>> = {
  ok: "good",
  cheat: "warning",
  unchecked: "warning",
  failed: "bad",
};
