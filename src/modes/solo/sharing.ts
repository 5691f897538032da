import { FOR_A_BROWSER, secretInLink } from "../../network/secrets.ts";
import { type Challenge, MAX_CODE_LENGTH, parseChallenge } from "../../notation/challenge-code.ts";
import { dateFault } from "../../notation/dates.ts";
import { MAX_MESSAGE_LENGTH } from "../../notation/input-errors.ts";
import { houseRulesLabel } from "../../notation/rules-text.ts";
import { shotResult } from "../../rules/board.ts";
import { type Game, personIn, shotCount, shotsBy } from "../../rules/game.ts";
import { chunked } from "../../rules/list.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Fleet } from "../../rules/ship.ts";
import { plainMessage } from "../../text/printable.ts";
import { counted } from "../../text/words.ts";
import { challengeCommand } from "./boards.ts";

/** Tries each run of words, since a code may be written in groups. Its check digits tell it from prose. */
function challengeIn(text: string): Challenge | undefined {
  const words = text.match(/[a-z\d]+/gi) ?? [];
  for (const [start, first] of words.entries()) {
    if (!/^[bc]/i.test(first)) continue;
    for (let end = start, run = ""; end < words.length && run.length < MAX_CODE_LENGTH; end++) {
      run += words[end];
      const challenge = parseChallenge(run);
      if (challenge.ok) return challenge.value;
    }
  }
  return undefined;
}

const RUN_MARKS = { unicode: { miss: "·", hit: "○", sunk: "●" }, ascii: { miss: ".", hit: "x", sunk: "X" } };
const RUN_WIDTH = 50;

export function marksLegend(marks: keyof typeof RUN_MARKS): string {
  return Object.entries(RUN_MARKS[marks])
    .map(([result, mark]) => `${mark} ${result}`)
    .join("  ");
}

export function challengeLines(rules: Rules, fleet: Fleet, par: number | undefined): string[] {
  const sentences = [
    "Can you sink my fleet?",
    par !== undefined && `Expert needs ${counted(Math.round(par), "shot")}.`,
    houseRulesLabel(rules) && `House rules: ${houseRulesLabel(rules)}.`,
  ];
  return [sentences.filter(Boolean).join(" "), challengeCommand(rules, fleet)];
}

/** A board that a friend's message names. */
export type SharedBoard =
  { readonly challenge: Challenge } | { readonly seed: string } | { readonly date: string };

/** Finds a code, or the lines that share a daily or a seed, wherever they stand in a message. */
export function sharedBoard(message: string, now: Date): Result<SharedBoard, string> {
  if ([...message].length > MAX_MESSAGE_LENGTH)
    return refuse(`That message is too long: the limit is ${MAX_MESSAGE_LENGTH} characters.`);
  const text = plainMessage(message);
  const date = /\bdaily\s+(?:-+\s*date[\s=]+)?(\d{4}-\d\d-\d\d)/i.exec(text)?.[1];
  const seed = /\bsolo\s+-+\s*seed[\s=]+(\w[\w-]{0,39})(?![\w-])/i.exec(text)?.[1];
  const whole = parseChallenge(text);
  const challenge = whole.ok ? whole.value : challengeIn(text);
  if (challenge) return accept({ challenge });
  if (seed) return accept({ seed });
  const fault = date && dateFault(date, now);
  if (date) return fault ? refuse(fault) : accept({ date });
  if (secretInLink(text)) return refuse(FOR_A_BROWSER);
  const isProse = text.length > MAX_CODE_LENGTH && /\s/.test(text.trim());
  return refuse(isProse || whole.ok ? "That message holds no code, or one with a slip in it." : whole.fault);
}

/** What a finished solo game comes to. */
export interface SoloScore {
  readonly title: string;
  readonly game: Game;
  readonly par: number;
  /** The shots of each of the games behind par. */
  readonly tries: readonly number[];
  readonly grade: number | undefined;
  readonly streak: number;
  /** What a friend types to play the same board. */
  readonly command: string;
}

export function scoreText({ game, par }: SoloScore): string {
  return `${game.outcome?.by === "resignation" ? "Gave up after" : "Sunk in"} ${counted(shotCount(game), "shot")}. Par ${Math.round(par)}.`;
}

/** Only a fleet that was sunk can be compared. A tie is no win. */
export function againstExpertText({ game, tries }: SoloScore): string | undefined {
  const beaten = tries.filter((shots) => shots > shotCount(game)).length;
  const some = beaten === tries.length ? "all" : beaten || "none";
  return game.outcome?.by === "sinking"
    ? `You beat expert in ${some} of its ${tries.length} tries.`
    : undefined;
}

/** A few lines to paste. They give no cell away. */
export function shareLines(
  { title, game, par, grade, streak, command }: SoloScore,
  marks: keyof typeof RUN_MARKS,
): string[] {
  const shots = counted(shotCount(game), "shot");
  const facts = [
    game.outcome?.by === "resignation" ? `gave up after ${shots}` : shots,
    `par ${Math.round(par)}`,
    grade !== undefined && `grade ${grade}`,
    game.hints.length > 0 && counted(game.hints.length, "hint"),
    streak > 0 && `streak ${streak}`,
  ];
  const run = shotsBy(game, personIn(game)).map((shot) => RUN_MARKS[marks][shotResult(shot)]);
  const rows = chunked(run, Math.ceil(run.length / Math.ceil(run.length / RUN_WIDTH)) || 1).map((row) =>
    row.join(""),
  );
  return [
    `Battleship ${[title, houseRulesLabel(game.rules)].filter(Boolean).join(", ")}`,
    facts.filter(Boolean).join(", "),
    ...rows,
    command,
  ];
}
