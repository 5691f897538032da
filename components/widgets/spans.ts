import { cheatOf, gameName, houseRulesLabel, playerName, shotText } from "../../src/app/common/messages.ts";
import type { MatchView } from "../../src/app/play/match-view.ts";
import type { Shot } from "../../src/core/board.ts";
import type { Game, Player } from "../../src/core/game.ts";
import { isAssisted, sharesScreen } from "../../src/core/game.ts";
import type { GameView } from "../../src/core/game-view.ts";
import { itemAt } from "../../src/core/list.ts";
import { latestTurn } from "../../src/core/moves.ts";
import { type Coords, formatCell } from "../../src/core/notation.ts";
import { againstLevel, againstPar, isLive } from "../../src/log/kinds.ts";
import { fit } from "../../src/terminal/glyphs.ts";
import { counted, listed } from "../../src/text/words.ts";
import type { Tone } from "../theme/theme.ts";
import type { Span } from "./TextRows.tsx";
import { wrap } from "./wrap.ts";

// Pieces of text that several screens show alike.

export const LABEL_WIDTH = 10;
const TYPED_SHOWN = 24;
/** A line has room to name every shot of a salvo this large. */
const NAMED_SHOTS = 5;

export const COPIED = "Sent to the clipboard. If your terminal ignores that, select it with shift.";

export function label(text: string): Span {
  return ["muted", `${fit(text, LABEL_WIDTH - 1)} `];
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
  return [
    ["strong", tailOf(text, TYPED_SHOWN)],
    ["accent", "_"],
  ];
}

/** Who is played and how, with the cheat never out of sight. */
export function matchStatus(
  header: MatchView["header"],
  game: Pick<Game, "rules" | "hints" | "seats">,
): Span[] {
  const cheat = cheatOf(header);
  const about = [houseRulesLabel(game.rules), isAssisted(game) && "assisted"].filter(Boolean).join(", ");
  const warning: Span[] = cheat > 0 ? [["ember", ` CHEAT ${cheat} `], " "] : [];
  return [
    ...warning,
    ["muted", isLive(header) ? "against " : ""],
    ["strong", gameName(header)],
    ["muted", about && `${againstLevel(header) || againstPar(header) ? "" : ","} ${about}`],
  ];
}

export function latestShots(game: GameView, player: Player): Shot[] {
  return latestTurn(game, player).flatMap((volley) => volley.shots);
}

/** A player's latest turn in one line. Its last shot is always named. */
export function turnSpans(game: GameView, coords: Coords, player: Player): Span[] {
  const shots = latestShots(game, player);
  const last = shots.at(-1);
  const name = label(playerName(game, player));
  if (!last) return [name, ["muted", "no shot yet"]];
  const tone = isOurs(game, player) ? "good" : "bad";
  const sinkings = sinkingSpans(game, player, shots);
  const cellsOf = (some: readonly Shot[]): string =>
    some.map(({ cell }) => formatCell(coords, cell)).join(" ");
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
    ["muted", hits.length > 0 && sinkings.length === 0 ? ` Hit: ${cellsOf(hits)}` : ""],
  ];
}

/** Whether a player's hits are good news on this screen. */
export function isOurs({ seats }: Pick<Game, "seats">, player: Player): boolean {
  return seats[player] === "person";
}

function sinkingSpans(game: GameView, player: Player, shots: readonly Shot[]): Span[] {
  const sunk = shots.flatMap((shot) =>
    shot.sunk === undefined ? [] : [itemAt(game.rules.ships, shot.sunk).name],
  );
  const struck = [
    ...new Set(
      shots.flatMap((shot) =>
        shot.struck === undefined ? [] : [itemAt(game.rules.ships, shot.struck).name],
      ),
    ),
  ];
  if (sunk.length === 0)
    return struck.length > 0
      ? [["strong", ` ${isOurs(game, player) ? "The" : "Your"} ${listed(struck)}.`]]
      : [];
  const ships =
    sunk.length > 2 ? `${sunk.length} ships` : `${isOurs(game, player) ? "the" : "your"} ${listed(sunk)}`;
  const sank =
    game.seats[player] === "level"
      ? "It sank"
      : isOurs(game, player) && !sharesScreen(game)
        ? "You sank"
        : "That sank";
  return [" ", [isOurs(game, player) ? "victory" : "ember", ` ${sank} ${ships}! `]];
}
