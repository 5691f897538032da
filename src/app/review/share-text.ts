import { shotResult } from "../../core/board.ts";
import { type Game, personIn, shotCount, shotsBy } from "../../core/game.ts";
import { chunked } from "../../core/list.ts";
import { type Rules, STANDARD_RULES, sameRules } from "../../core/rules.ts";
import type { Fleet } from "../../core/ship.ts";
import type { SoloHeader } from "../../log/header.ts";
import { counted } from "../../text/words.ts";
import { gameName, houseRulesLabel } from "../common/messages.ts";
import { challengeCommand } from "../frozen/solo-board.ts";

/** What a finished solo game comes to. */
export interface SoloScore {
  readonly header: SoloHeader;
  readonly game: Game;
  readonly par: number;
  readonly shotsLost: number;
}

const RUN_MARKS = { unicode: { miss: "·", hit: "○", sunk: "●" }, ascii: { miss: ".", hit: "x", sunk: "X" } };
const RUN_WIDTH = 50;

export function scoreText({ game, par }: SoloScore): string {
  return `${game.outcome?.resigned ? "Gave up after" : "Sunk in"} ${counted(shotCount(game), "shot")}. Par ${Math.round(par)}.`;
}

/** A few lines to paste. They give no cell away. */
export function shareLines(
  { header, game, par, shotsLost }: SoloScore,
  marks: keyof typeof RUN_MARKS,
  streak = 0,
): string[] {
  const shots = counted(shotCount(game), "shot");
  const facts = [
    game.outcome?.resigned ? `gave up after ${shots}` : shots,
    `par ${Math.round(par)}`,
    `${counted(Math.round(shotsLost), "shot")} lost`,
    ...(game.hints.length > 0 ? [counted(game.hints.length, "hint")] : []),
    ...(streak > 0 ? [`streak ${streak}`] : []),
  ];
  const run = shotsBy(game, personIn(game)).map((shot) => RUN_MARKS[marks][shotResult(shot)]);
  const rows = chunked(run, Math.ceil(run.length / Math.ceil(run.length / RUN_WIDTH)) || 1).map((row) =>
    row.join(""),
  );
  const name = [gameName(header), houseRulesLabel(header.rules)].filter(Boolean).join(", ");
  return [`Battleship ${name}`, facts.join(", "), ...rows, playCommand(header)];
}

/** A code carries what a plain seed cannot: house rules, and text that a shell would have to quote. */
function playCommand(header: SoloHeader): string {
  if (header.kind === "daily") return `battleship daily --date ${header.date}`;
  const plainSeed =
    header.kind === "solo" && /^\w[\w-]{0,39}$/.test(header.seed) && sameRules(header.rules, STANDARD_RULES);
  return plainSeed
    ? `battleship solo --seed ${header.seed}`
    : challengeCommand(header.rules, header.fleets.Player2);
}

export function challengeLines(rules: Rules, fleet: Fleet, par: number | undefined): string[] {
  const sentences = [
    "Can you sink my fleet?",
    par !== undefined && `Expert needs ${counted(Math.round(par), "shot")}.`,
    houseRulesLabel(rules) && `House rules: ${houseRulesLabel(rules)}.`,
  ];
  return [sentences.filter(Boolean).join(" "), challengeCommand(rules, fleet)];
}
