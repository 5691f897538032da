import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { LEVELS, type Level } from "../ai/levels.ts";
import { History } from "../app/common/history.ts";
import { seedFault } from "../app/common/input-errors.ts";
import { DEFAULT_LOG, LOG_VARIABLE, type LogFile, shellWord } from "../app/common/log-file.ts";
import { ANNOUNCE_TEXT } from "../app/common/messages.ts";
import type { Settings } from "../app/common/settings.ts";
import type { Size } from "../core/cell.ts";
import { rulesFault } from "../core/frozen/random-fleet.ts";
import { COORDS, type Coords } from "../core/notation.ts";
import { PRESET_TABLE, PRESETS, type Preset, presetCoords } from "../core/presets.ts";
import type { Result } from "../core/result.ts";
import { ANNOUNCEMENTS, type Announce, parseSize, type Rules, type ShipKind } from "../core/rules.ts";
import { parseShipList } from "../core/ship-list.ts";
import { TURN_RULE_TABLE, TURN_RULES, type TurnRule } from "../core/turn-rules.ts";
import { PLACEMENT_MODES, type PlacementMode } from "../log/header.ts";
import { Failure, type Host, WRONG_USAGE } from "./host.ts";

export interface RuleFlags {
  readonly rules?: Preset;
  readonly size?: Size;
  readonly fleet?: readonly ShipKind[];
  readonly turns?: TurnRule;
  readonly touch: boolean;
  readonly announce?: Announce;
}

export interface FrontEndFlags {
  readonly plain?: boolean;
  readonly brief?: boolean;
  readonly ascii?: boolean;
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

export type SoloFlags = Omit<PlayFlags, "level" | "cheat"> & { readonly date?: string };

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

export function coordsOption(): Option {
  return new Option("--coords <labels>", "cells as 1 6, or as B7").choices(COORDS);
}

export function placementOption(): Option {
  return new Option("--placement <how>", "how your fleet is placed").choices(PLACEMENT_MODES);
}

export function seedOption(): Option {
  return new Option("--seed <text>", "the same seed plays the same way (default: a fresh one)").argParser(
    (text) => {
      const fault = seedFault(text);
      if (fault) throw new Failure(fault, WRONG_USAGE);
      return text;
    },
  );
}

export function asciiOption(): Option {
  return new Option("--ascii", "draw with ASCII alone, if the boards look broken");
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

export function logFrom({ env, command, program }: Host, flags: Pick<FrontEndFlags, "log">): LogFile {
  const usual = env[LOG_VARIABLE] || (!existsSync(DEFAULT_LOG) && new History(env).chosen) || DEFAULT_LOG;
  const path = flags.log ?? usual;
  // npx leaves no command behind, and its registry has another package of this name.
  const typed = env.npm_command === "exec" ? `node ${shellWord(program)}` : command;
  return { path, program: typed, needsFlag: resolve(path) !== resolve(usual) };
}

export function gameOption(fallback: string): Option {
  return new Option("--game <n>", `which game, counting from 1 (default: ${fallback})`).argParser(
    wholeNumber(),
  );
}

export function withRuleOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--rules <name>", "a named set of rules, which the other flags override").choices(PRESETS),
    )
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
    .option("--no-touch", "ships may not touch, even at corners")
    .addOption(
      new Option(
        "--announce <what>",
        ANNOUNCEMENTS.map((what) => `${what}: ${ANNOUNCE_TEXT[what]}`).join(" "),
      ).choices(ANNOUNCEMENTS),
    );
}

export function withFrontEndOptions(command: Command): Command {
  return command
    .option("--plain", "lines of text, for scripts and screen readers")
    .option("--brief", "plain mode with no grid unless you ask for one")
    .addOption(asciiOption())
    .option("--no-motion", "no effects, and no pause for the computer's aim")
    .option("--no-mouse", "leave the mouse to the terminal")
    .addOption(logOption());
}

/** The rules that the flags ask for, if they ask for any. Rules with no room for the fleet are wrong usage. */
export function rulesFrom({
  rules: preset,
  size,
  fleet,
  turns,
  touch,
  announce,
}: RuleFlags): Rules | undefined {
  if (!preset && !size && !fleet && !turns && !announce && touch) return undefined;
  const base: Rules = PRESET_TABLE[preset ?? "classic"];
  const rules: Rules = {
    ...base,
    ...size,
    ships: fleet ?? base.ships,
    turns: turns ?? base.turns,
    touching: touch && base.touching,
    announce: announce ?? base.announce,
  };
  const fault = rulesFault(rules);
  if (fault) throw new Failure(`${fault} Change --size or --fleet.`, WRONG_USAGE);
  return rules;
}

export function parsedBy<Value>(parse: (text: string) => Result<Value, string>): (text: string) => Value {
  return (text) => {
    const parsed = parse(text);
    if (!parsed.ok) throw new InvalidArgumentError(parsed.fault);
    return parsed.value;
  };
}

/** The settings that the flags settle. */
export function settingsFrom(flags: PlayFlags): Partial<Settings> {
  const { level, cheat, placement, coords = flags.rules && presetCoords(flags.rules) } = flags;
  const rules = rulesFrom(flags);
  return {
    ...(level && { level }),
    ...(cheat && { cheat }),
    ...(placement && { placementMode: placement }),
    ...(coords && { coords }),
    ...(rules && { rules }),
  };
}
