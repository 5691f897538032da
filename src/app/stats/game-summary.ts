import { isAssisted, opponentOf, personIn, shotsBy } from "../../core/game.ts";
import { equivalentRules, type Rules, STANDARD_RULES } from "../../core/rules.ts";
import { fleetKey } from "../../core/ship.ts";
import type { Header } from "../../log/header.ts";
import { againstLevel, isLive } from "../../log/kinds.ts";
import type { GameRecord } from "../../log/read/parse-game.ts";
import { cheatOf, tagsOf } from "../common/messages.ts";
import { honestyOf } from "../verify/honesty.ts";

/** Only `counted` games set records. A game that is apart for several reasons takes the first. */
export const APART = ["cheat", "assisted", "otherRules"] as const;
export type Category = "counted" | (typeof APART)[number];

/** The little that is kept of each game, so that any log fits in memory. */
export interface GameSummary {
  readonly number: number;
  readonly id: string;
  readonly started: string;
  readonly kind: Header["kind"];
  /** The opponent's level, or else the kind of solo game. */
  readonly level: string;
  readonly category: Category;
  /** Whether it was played under the rules that count, whatever its category. */
  readonly underRules: boolean;
  readonly result: "won" | "lost" | "unfinished";
  /** The person's. */
  readonly shots: number;
  /** What was out of the ordinary, in words. */
  readonly tags: string;
  /** When it was started, or last resumed. */
  readonly lastBegun: string;
  /** The fleet that the person fired at, by `fleetKey`. */
  readonly fleet: string;
  /** Whether the person had met that fleet before. */
  readonly repeated: boolean;
  readonly daily: { readonly date: string; readonly late: boolean } | undefined;
}

/** `rules` are those whose games count. Whether it is `repeated` is left to whoever has seen the other games. */
export function summaryOf(record: GameRecord, rules: Rules = STANDARD_RULES): GameSummary {
  const { number, header, game, evidence = {} } = record;
  const finished = game.outcome?.winner === personIn(game) ? "won" : "lost";
  const friendCheated = isLive(header) && honestyOf(header, game, evidence).kind === "failed";
  return {
    number,
    id: header.id,
    started: header.started,
    kind: header.kind,
    level: againstLevel(header) ? header.level : header.kind,
    category: friendCheated ? "cheat" : categoryOf(record, rules),
    underRules: equivalentRules(game.rules, rules),
    result: game.outcome ? finished : "unfinished",
    shots: shotsBy(game, personIn(game)).length,
    tags: [friendCheated && "cheat", tagsOf(record)].filter(Boolean).join(", "),
    lastBegun: record.resumptions.at(-1)?.time ?? header.started,
    fleet: fleetKey(game.rules, header.fleets[opponentOf(personIn(game))]),
    repeated: false,
    daily: header.kind === "daily" ? { date: header.date, late: header.late } : undefined,
  };
}

function categoryOf({ header, game }: GameRecord, rules: Rules): Category {
  if (cheatOf(header) > 0) return "cheat";
  if (isAssisted(game)) return "assisted";
  return equivalentRules(game.rules, rules) ? "counted" : "otherRules";
}
