import { computerFleetStream } from "../../engine/levels/computer-player.ts";
import type { HiddenBy } from "../../engine/odds/odds.ts";
import { formatSeed, type ReadHeaderLine, readSeed } from "../../log/header.ts";
import { detached } from "../../log/sorter.ts";
import { formatChallenge, parseChallenge } from "../../notation/challenge-code.ts";
import { stream } from "../../rules/random.ts";
import { randomFleet, rulesFault } from "../../rules/random-fleet.ts";
import { type Rules, STANDARD_RULES, sameRules } from "../../rules/rules.ts";
import type { Fleet } from "../../rules/ship.ts";

/** A kind of board on which nobody fires back. `Fields` name one such board, in a header and in the log. */
export interface SoloBoard<Fields> {
  readonly kind: string;
  /** What gives the fleet, for `verify` to name. */
  readonly source: string;
  readonly hiddenBy: HiddenBy;
  /** Matches what follows `Game: `. */
  readonly gameLine: RegExp;
  format(fields: Fields): [gameLine: string, ...lines: string[]];
  parse(gameLine: RegExpExecArray, read: ReadHeaderLine): Fields;
  title(fields: Fields): string;
  /** The same for everyone, in every release. Nothing if that board has other rules, or no room for its fleet. */
  fleet(fields: Fields, rules: Rules): Fleet | undefined;
  /** What a friend types to play the same board, where that is shorter than the fleet's code. */
  command?(fields: Fields, rules: Rules): string | undefined;
}

export const SEEDED_BOARD: SoloBoard<{ seed: string }> = {
  kind: "solo",
  source: "seed",
  hiddenBy: "dice",
  gameLine: /^solo$/,
  format: ({ seed }) => ["solo", formatSeed(seed)],
  parse: (_, read) => ({ seed: readSeed(read) }),
  title: () => "solo",
  fleet: ({ seed }, rules) => (rulesFault(rules) ? undefined : randomFleet(rules, computerFleetStream(seed))),
  // A code carries what a seed cannot: house rules, and text that a shell would have to quote.
  command: ({ seed }, rules) =>
    /^\w[\w-]{0,39}$/.test(seed) && sameRules(rules, STANDARD_RULES)
      ? `battleship solo --seed ${seed}`
      : undefined,
};

/** `late` if it was begun after its day. */
export const DAILY_BOARD: SoloBoard<{ date: string; late: boolean }> = {
  kind: "daily",
  source: "date",
  hiddenBy: "dice",
  gameLine: /^daily of (\d{4}-\d\d-\d\d)(, begun later)?$/,
  format: ({ date, late }) => [`daily of ${date}${late ? ", begun later" : ""}`],
  parse: ([, date = "", late]) => ({ date, late: Boolean(late) }),
  title: ({ date }) => `daily ${date}`,
  fleet: ({ date }, rules) =>
    sameRules(rules, STANDARD_RULES) ? randomFleet(rules, stream(date, "daily")) : undefined,
  command: ({ date }) => `battleship daily --date ${date}`,
};

export const CHALLENGE_BOARD: SoloBoard<{ code: string }> = {
  kind: "challenge",
  source: "code",
  hiddenBy: "person",
  gameLine: /^challenge ([\w-]+)$/,
  format: ({ code }) => [`challenge ${code}`],
  parse: ([, code = ""]) => ({ code: detached(code) }),
  title: () => "challenge",
  fleet({ code }, rules) {
    const challenge = parseChallenge(code);
    return challenge.ok && sameRules(challenge.value.rules, rules) ? challenge.value.fleet : undefined;
  },
};

export function challengeCommand(rules: Rules, fleet: Fleet): string {
  return `battleship solo ${formatChallenge({ rules, fleet })}`;
}
