import { type Coords, formatCells } from "../notation/notation.ts";
import { shotText } from "../review/game-text.ts";
import { type Shot, shipNames } from "../rules/board.ts";
import { type Game, type Player, sharesScreen } from "../rules/game.ts";
import { present } from "../rules/list.ts";
import { latestShots, latestTurn } from "../rules/moves.ts";
import { counted, listed } from "../text/words.ts";

/** Some words about a turn, and what they tell of. */
export type Phrase = readonly [about: "hit" | "miss" | "struck" | "sunk" | "aside", text: string];

type Battle = Pick<Game, "rules" | "roles" | "volleys">;

/** A line has room to name every shot of a salvo this large. */
const NAMED_SHOTS = 5;

/** A player's latest turn in one line, for the terminal and the page alike. Its last shot is always named. */
export function turnPhrases(game: Battle, coords: Coords, player: Player): Phrase[] {
  const shots = latestShots(game, player);
  const last = shots.at(-1);
  if (!last) return [];
  const ships = shipPhrases(game, player, shots);
  const cellsOf = (some: readonly Shot[]): string =>
    formatCells(
      coords,
      some.map(({ cell }) => cell),
    );
  const isSalvo = latestTurn(game, player).length < shots.length;
  const told = isSalvo && shots.length <= NAMED_SHOTS ? shots : shots.slice(0, -1);
  const [hits, misses] = [told.filter(({ hit }) => hit), told.filter(({ hit }) => !hit)];
  if (told === shots)
    return present<Phrase>([
      hits.length > 0 && ["hit", `Hit ${cellsOf(hits)}!`],
      ...ships,
      misses.length > 0 && ["miss", `Missed ${cellsOf(misses)}.`],
    ]);
  const counts = present([
    hits.length > 0 && counted(hits.length, "hit"),
    misses.length > 0 && counted(misses.length, "miss", "misses"),
  ]);
  return present<Phrase>([
    counts.length > 0 && [hits.length > 0 ? "hit" : "miss", `${counts.join(" and ")}, then`],
    [last.hit ? "hit" : "miss", shotText(coords, last)],
    ...ships,
    hits.length > 0 && ships.length === 0 && ["aside", `Hit: ${cellsOf(hits)}`],
  ]);
}

function shipPhrases(game: Battle, player: Player, shots: readonly Shot[]): Phrase[] {
  const [sunk, struck] = [shipNames(game.rules, shots, "sunk"), shipNames(game.rules, shots, "struck")];
  const ours = game.roles[player] === "person";
  if (sunk.length === 0)
    return struck.length > 0 ? [["struck", `${ours ? "The" : "Your"} ${listed(struck)}.`]] : [];
  const ships = sunk.length > 2 ? `${sunk.length} ships` : `${ours ? "the" : "your"} ${listed(sunk)}`;
  const who = game.roles[player] === "level" ? "It" : ours && !sharesScreen(game) ? "You" : "That";
  return [["sunk", `${who} sank ${ships}!`]];
}
