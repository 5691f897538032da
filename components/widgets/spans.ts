import wrapAnsi from "wrap-ansi";
import type { Description } from "../../src/log/logged-mode.ts";
import type { Coords } from "../../src/notation/notation.ts";
import { houseRulesLabel } from "../../src/notation/rules-text.ts";
import { turnPhrases } from "../../src/play/turn-text.ts";
import { playerName } from "../../src/review/game-text.ts";
import type { Finding } from "../../src/review/verify.ts";
import { type Game, isAssisted, type Player } from "../../src/rules/game.ts";
import type { GameView } from "../../src/rules/game-view.ts";
import { fit } from "../../src/terminal/glyphs.ts";
import type { Tone } from "../theme/theme.ts";
import { accent, muted, type Span, strong } from "./TextRows.tsx";

// Pieces of text that several screens show alike.

export const LABEL_WIDTH = 10;
const TYPED_SHOWN = 24;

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

/** A player's latest turn in one line. */
export function turnSpans(game: GameView, coords: Coords, player: Player): Span[] {
  const ours = isOurs(game, player);
  const spans = turnPhrases(game, coords, player).flatMap(([about, text]): Span[] => {
    if (about === "sunk") return [" ", [ours ? "victory" : "ember", ` ${text} `]];
    if (about === "hit") return [" ", [ours ? "accent" : "them", text]];
    return [" ", { miss: text, struck: strong(text), aside: muted(text) }[about]];
  });
  return [label(playerName(game, player)), ...(spans.length > 0 ? spans.slice(1) : [muted("no shot yet")])];
}

/** Whether a player's hits are good news on this screen. */
export function isOurs({ roles }: Pick<Game, "roles">, player: Player): boolean {
  return roles[player] === "person";
}

export const FINDING_TONES: Readonly<Record<Finding["kind"], Tone>> = {
  ok: "good",
  cheat: "warning",
  unchecked: "warning",
  failed: "bad",
};
