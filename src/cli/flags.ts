import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InvalidArgumentError, Option } from "commander";
import { LEVELS, type Level } from "../engine/levels/levels.ts";
import type { Names } from "../log/header.ts";
import { openLog } from "../modes/modes.ts";
import { DEFAULT_HOSTING } from "../network/addresses.ts";
import { seedFault } from "../notation/input-errors.ts";
import { COORDS, type Coords, presetCoords } from "../notation/notation.ts";
import { ANNOUNCE_TEXT } from "../notation/rules-text.ts";
import { parseName } from "../play/names.ts";
import { PLACEMENT_MODES, type PlacementMode, type Settings } from "../play/settings.ts";
import type { Size } from "../rules/cell.ts";
import { PRESET_TABLE, PRESETS, type Preset } from "../rules/presets.ts";
import { rulesFault } from "../rules/random-fleet.ts";
import { accept, type Result, refuse, unlessFault } from "../rules/result.ts";
import { ANNOUNCEMENTS, type Announce, parseSize, type Rules, type ShipKind } from "../rules/rules.ts";
import { parseShipList } from "../rules/ship-list.ts";
import { TURN_RULE_TABLE, TURN_RULES, type TurnRule } from "../rules/turn-rules.ts";
import { DEFAULT_LOG, type GameLog, LOG_VARIABLE } from "../store/game-log.ts";
import { isFile, type Remembered, SettingsFile } from "../store/settings-file.ts";
import { print } from "../terminal/dialogue.ts";
import { orFail, WRONG_USAGE, wrongUsage } from "../text/failure.ts";
import { printable } from "../text/printable.ts";
import { shellWord } from "../text/shell.ts";
import type { Host } from "./host.ts";

/** Every flag that any command takes, as it has been read. */
export interface Flags {
  readonly rules?: Preset;
  readonly size?: Size;
  readonly fleet?: readonly ShipKind[];
  readonly turns?: TurnRule;
  readonly touch?: boolean;
  readonly announce?: Announce;

  readonly plain?: boolean;
  readonly brief?: boolean;
  readonly ascii?: boolean;
  readonly motion?: boolean;
  readonly mouse?: boolean;
  readonly chance?: boolean;
  readonly bell?: boolean;
  readonly log?: string;

  readonly level?: Level;
  readonly cheat?: number;
  readonly placement?: PlacementMode;
  readonly seed?: string;
  readonly coords?: Coords;
  readonly date?: string;
  readonly names?: Names;
  readonly name?: string;
  readonly port?: number;
  readonly bind?: string;
  readonly web?: boolean;
  readonly url?: string;
  readonly board?: string;

  readonly game?: number;
  readonly json?: boolean;
  readonly strict?: boolean;
  readonly bot?: readonly string[];
  readonly games?: number;
  readonly fleets?: string;
}

/** One command of the program, such as `play` or `stats`. */
export interface ProgramCommand {
  readonly name: string;
  readonly about: string;
  /** The words that may follow its name. */
  readonly words?: readonly (readonly [usage: string, about: string])[];
  readonly options: readonly Option[];
  run(host: Host, flags: Flags, words: readonly string[]): Promise<void>;
}

type Parse = (text: string) => Result<unknown, string>;

/** A command-line flag. `values` is the list of values that it allows, or a function that parses its value. */
export function option(usage: string, about: string, values?: readonly string[] | Parse): Option {
  const made = new Option(usage, about);
  if (typeof values !== "function") return values ? made.choices(values) : made;
  return made.argParser((text) => {
    const parsed = values(text);
    if (!parsed.ok) throw new InvalidArgumentError(parsed.fault);
    return parsed.value;
  });
}

export function wholeNumber({ from = 1, to }: { from?: number; to?: number } = {}): Parse {
  return (text) =>
    /^\d+$/.test(text) && Number(text) >= from && Number(text) <= (to ?? Number.MAX_SAFE_INTEGER)
      ? accept(Number(text))
      : refuse(`It must be a whole number from ${from}${to ? ` to ${to}` : " up"}.`);
}

/** A flag that takes any text. Commander's message for a bad value would repeat the text, which may be very long. */
function textOption(usage: string, about: string, parse: Parse): Option {
  return new Option(usage, about).argParser((text) => orFail(parse(text), WRONG_USAGE));
}

export const levelOption = (about: string): Option => option("--level <level>", about, LEVELS);

export const gameOption = (fallback: string): Option =>
  option("--game <n>", `which game, counting from 1 (default: ${fallback})`, wholeNumber());

/** The flags that several commands share. */
export const OPTIONS = {
  coords: option("--coords <labels>", "cells as 1 6, or as B7", COORDS),
  placement: option("--placement <how>", "how your fleet is placed", PLACEMENT_MODES),
  seed: textOption("--seed <text>", "the same seed plays the same way (default: a fresh one)", (text) =>
    unlessFault(text, seedFault(text)),
  ),
  ascii: option("--ascii", "draw with ASCII alone, if the boards look broken"),
  json: option("--json", "print data"),
  log: option(
    "--log <file>",
    `the log of your games (default: $${LOG_VARIABLE}, or else ${DEFAULT_LOG})`,
    (text) => (text ? accept(text) : refuse("It must name a file.")),
  ),
  name: textOption("--name <name>", "what your friend sees you as", (text) =>
    text.trim() ? parseName(text) : accept(""),
  ),
  port: option(
    "--port <n>",
    `the port to host on; 0 is any free one (default: ${DEFAULT_HOSTING.port})`,
    wholeNumber({ from: 0, to: 2 ** 16 - 1 }),
  ),
  bind: option("--bind <address>", "host on this address alone (default: all of this machine's)", (text) => {
    const address = /^\[?([\p{L}\p{M}\d_.:%-]{1,253})\]?$/u.exec(text)?.[1];
    return address ? accept(address) : refuse("It must be an address of this machine, such as 127.0.0.1.");
  }),
  url: option(
    "--url <address>",
    "where a tunnel or proxy shows the page, for the link and its code",
    (text) => {
      const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
      // The page finds its files and the game beside itself, so its path must be a folder.
      return url
        ? accept(`${url.origin}${url.pathname.replace(/\/?$/, "/")}${url.search}`)
        : refuse("It must be an http or https address, such as https://NAME.example.");
    },
  ),
};

export const RULE_OPTIONS = [
  option("--rules <name>", "a named set of rules, which the other flags override", PRESETS),
  option("--size <ROWSxCOLS>", "the board, from 1x1 to 26x26 (default: 10x10)", parseSize),
  option("--fleet <ships>", "lengths, as 5,4,3,3,2, or with names, as Tug:2,Ferry:4", parseShipList),
  option(
    "--turns <rule>",
    TURN_RULES.map((rule) => `${rule}: ${TURN_RULE_TABLE[rule].description}`).join(" "),
    TURN_RULES,
  ),
  option("--no-touch", "ships may not touch, even at corners"),
  option(
    "--announce <what>",
    ANNOUNCEMENTS.map((what) => `${what}: ${ANNOUNCE_TEXT[what]}`).join(" "),
    ANNOUNCEMENTS,
  ),
];

export const FRONT_END_OPTIONS = [
  option("--plain", "lines of text, for scripts and screen readers"),
  option("--brief", "plain mode with no grid unless you ask for one"),
  OPTIONS.ascii,
  option("--no-motion", "no effects, and no pause for the computer's aim"),
  option("--no-chance", "do not show who is winning"),
  option("--no-bell", "no bell or title when a friend has moved"),
  option("--no-mouse", "leave the mouse to the terminal"),
  OPTIONS.log,
];

/** `--log`, then the variable, then this folder's own log, and then the history that the person chose for every folder. */
export function logFrom(host: Host, flags: Flags): GameLog {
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

/** The rules that the flags ask for, if they ask for any. Rules with no room for the fleet are wrong usage. */
export function rulesFrom({ rules: preset, size, fleet, turns, touch, announce }: Flags): Rules | undefined {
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
  if (fault) throw wrongUsage(`${fault} Change --size or --fleet.`);
  return rules;
}

/** The settings that the flags settle. */
export function settingsFrom(flags: Flags): Partial<Settings> {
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
