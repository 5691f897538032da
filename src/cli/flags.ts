import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_LOG, LOG_VARIABLE, type LogFile } from "../app/log-file.ts";
import { LEVELS, type Level, MAX_SEED_LENGTH, type PlacementMode } from "../app/settings.ts";
import type { Size } from "../core/cell.ts";
import type { Coords } from "../core/notation.ts";
import { rulesFault } from "../core/random-fleet.ts";
import type { Result } from "../core/result.ts";
import { parseSize, type Rules, type ShipKind, STANDARD_RULES } from "../core/rules.ts";
import { parseShipList } from "../core/ship-list.ts";
import { TURN_RULE_TABLE, TURN_RULES, type TurnRule } from "../core/turn-rules.ts";
import { Failure, type Host, WRONG_USAGE } from "./host.ts";

export interface RuleFlags {
  readonly size?: Size;
  readonly fleet?: readonly ShipKind[];
  readonly turns?: TurnRule;
  readonly touch: boolean;
}

export interface FrontEndFlags {
  readonly plain?: boolean;
  readonly motion?: boolean;
  readonly mouse?: boolean;
  readonly log?: string;
}

export interface PlayFlags extends RuleFlags, FrontEndFlags {
  readonly level?: Level;
  readonly cheat?: number;
  readonly placement?: PlacementMode;
  readonly seed?: string;
  readonly coords?: Coords;
}

export interface LogFlags extends FrontEndFlags {
  readonly game?: number;
  readonly json?: boolean;
}

export interface VerifyFlags extends LogFlags {
  readonly strict?: boolean;
}

export function wholeNumber(max?: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : 0;
    if (value >= 1 && value <= (max ?? Number.MAX_SAFE_INTEGER)) return value;
    throw new InvalidArgumentError(`It must be a whole number from 1${max ? ` to ${max}` : " up"}.`);
  };
}

export function levelOption(description: string): Option {
  return new Option("--level <level>", description).choices(LEVELS);
}

export function seedOption(): Option {
  return new Option("--seed <text>", "the same seed plays the same way (default: a fresh one)").argParser(
    (text) => {
      if ([...text].length <= MAX_SEED_LENGTH) return text;
      throw new Failure(`The seed is too long: the limit is ${MAX_SEED_LENGTH} characters.`, WRONG_USAGE);
    },
  );
}

export function logOption(): Option {
  return new Option(
    "--log <file>",
    `the log of your games (default: $${LOG_VARIABLE}, or else ${DEFAULT_LOG})`,
  ).argParser((text) => {
    if (text !== "") return text;
    throw new InvalidArgumentError("It must name a file.");
  });
}

export function logFrom({ env, command }: Host, flags: Pick<FrontEndFlags, "log">): LogFile {
  const usual = env[LOG_VARIABLE] || DEFAULT_LOG;
  const path = flags.log ?? usual;
  return { path, program: command, needsFlag: resolve(path) !== resolve(usual) };
}

export function gameOption(fallback: string): Option {
  return new Option("--game <n>", `which game, counting from 1 (default: ${fallback})`).argParser(
    wholeNumber(),
  );
}

export function withRuleOptions(command: Command): Command {
  return command
    .option("--size <ROWSxCOLS>", "the board, from 1x1 to 26x26 (default: 10x10)", parsedBy(parseSize))
    .option(
      "--fleet <ships>",
      "lengths, as 5,4,3,3,2, or with names, as Tug:2,Ferry:4",
      parsedBy(parseShipList),
    )
    .addOption(
      new Option(
        "--turns <rule>",
        TURN_RULES.map((rule) => `${rule}: ${TURN_RULE_TABLE[rule].description}`).join(" "),
      ).choices(TURN_RULES),
    )
    .option("--no-touch", "ships may not touch, even at corners");
}

export function withFrontEndOptions(command: Command): Command {
  return command
    .option("--plain", "lines of text, for scripts and screen readers")
    .option("--no-motion", "no effects on hits and sinkings")
    .option("--no-mouse", "leave the mouse to the terminal")
    .addOption(logOption());
}

/** The rules that the flags ask for, if they ask for any. Rules with no room for the fleet are wrong usage. */
export function rulesFrom({ size, fleet, turns, touch }: RuleFlags): Rules | undefined {
  if (!size && !fleet && !turns && touch) return undefined;
  const { ships, turns: standardTurns } = STANDARD_RULES;
  const rules: Rules = {
    ...STANDARD_RULES,
    ...size,
    ships: fleet ?? ships,
    turns: turns ?? standardTurns,
    touching: touch,
  };
  const fault = rulesFault(rules);
  if (fault) throw new Failure(`${fault} Change --size or --fleet.`, WRONG_USAGE);
  return rules;
}

function parsedBy<Value>(parse: (text: string) => Result<Value, string>): (text: string) => Value {
  return (text) => {
    const parsed = parse(text);
    if (!parsed.ok) throw new InvalidArgumentError(parsed.fault);
    return parsed.value;
  };
}
