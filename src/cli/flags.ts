import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { LEVELS, type Level } from "../engine/levels/levels.ts";
import { type Names, nameFault } from "../log/header.ts";
import { openLog } from "../modes/modes.ts";
import { DEFAULT_HOSTING } from "../network/addresses.ts";
import { seedFault } from "../notation/input-errors.ts";
import { COORDS, type Coords, presetCoords } from "../notation/notation.ts";
import { ANNOUNCE_TEXT } from "../notation/rules-text.ts";
import { PLACEMENT_MODES, type PlacementMode, type Settings } from "../play/settings.ts";
import type { Size } from "../rules/cell.ts";
import { PRESET_TABLE, PRESETS, type Preset } from "../rules/presets.ts";
import { rulesFault } from "../rules/random-fleet.ts";
import { accept, type Result } from "../rules/result.ts";
import { ANNOUNCEMENTS, type Announce, parseSize, type Rules, type ShipKind } from "../rules/rules.ts";
import { parseShipList } from "../rules/ship-list.ts";
import { TURN_RULE_TABLE, TURN_RULES, type TurnRule } from "../rules/turn-rules.ts";
import { DEFAULT_LOG, type GameLog, LOG_VARIABLE } from "../store/game-log.ts";
import { isFile, type Remembered, SettingsFile } from "../store/settings-file.ts";
import { print } from "../terminal/dialogue.ts";
import { Failure, WRONG_USAGE } from "../text/failure.ts";
import { printable } from "../text/printable.ts";
import { shellWord } from "../text/shell.ts";
import type { Host } from "./host.ts";

export interface RuleFlags {
  readonly rules?: Preset;
  readonly size?: Size;
  readonly fleet?: readonly ShipKind[];
  readonly turns?: TurnRule;
  readonly touch?: boolean;
  readonly announce?: Announce;
}

export interface FrontEndFlags {
  readonly plain?: boolean;
  readonly brief?: boolean;
  readonly ascii?: boolean;
  readonly motion?: boolean;
  readonly mouse?: boolean;
  readonly chance?: boolean;
  readonly bell?: boolean;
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

/** Every flag that any command for playing takes. */
export interface GameFlags extends PlayFlags, LogFlags {
  readonly date?: string;
  readonly names?: Names;
  readonly name?: string;
  readonly port?: number;
  readonly bind?: string;
  readonly web?: boolean;
  readonly board?: string;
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

/** `--log`, then the variable, then this folder's own log, and then the history that the person chose for every folder. */
export function logFrom(host: Host, flags: Pick<FrontEndFlags, "log">): GameLog {
  const { env, command, program } = host;
  const settings = new SettingsFile(env);
  const read = env[LOG_VARIABLE] || existsSync(DEFAULT_LOG) ? accept<Remembered>({}) : settings.read();
  const chosen = read.ok ? read.value.chosen : undefined;
  const usual = env[LOG_VARIABLE] || chosen || DEFAULT_LOG;
  const path = flags.log ?? usual;
  const isAway = !flags.log && chosen !== undefined && !isFile(chosen);
  const away = `Your history, ${chosen}, is not there. Bring it back, turn "One history" off in the options, or add --log ${DEFAULT_LOG} to keep a log in this folder.`;
  if (!read.ok && !flags.log) print(host.stderr, [read.fault]);
  // npx leaves no command behind, and its registry has another package of this name.
  const typed = env.npm_command === "exec" ? `node ${shellWord(program)}` : command;
  return openLog({
    path,
    program: typed,
    needsFlag: resolve(path) !== resolve(usual),
    away: isAway ? printable(away) : undefined,
  });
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
    .option("--no-chance", "do not show who is winning")
    .option("--no-bell", "no bell or title when a friend has moved")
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
  if (!preset && !size && !fleet && !turns && !announce && touch !== false) return undefined;
  const base: Rules = PRESET_TABLE[preset ?? "classic"];
  const rules: Rules = {
    ...base,
    ...size,
    ships: fleet ?? base.ships,
    turns: turns ?? base.turns,
    touching: touch !== false && base.touching,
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

export function nameOption(): Option {
  return new Option("--name <name>", "what your friend sees you as").argParser((text) => {
    const fault = nameFault(text.trim());
    if (fault) throw new Failure(fault, WRONG_USAGE);
    return text.trim();
  });
}

export function portOption(): Option {
  return new Option(
    "--port <n>",
    `the port to host on; 0 is any free one (default: ${DEFAULT_HOSTING.port})`,
  ).argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
    throw new InvalidArgumentError("It must be a whole number from 0 to 65535.");
  });
}

export function bindOption(): Option {
  return new Option(
    "--bind <address>",
    "host on this address alone (default: all of this machine's)",
  ).argParser((text) => {
    const address = /^\[?([\p{L}\p{M}\d_.:%-]{1,253})\]?$/u.exec(text)?.[1];
    if (address) return address;
    throw new InvalidArgumentError("It must be an address of this machine, such as 127.0.0.1.");
  });
}
