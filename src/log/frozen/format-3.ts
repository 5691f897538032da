import type { Answer } from "../../core/answers.ts";
import { onBoard } from "../../core/cell.ts";
import { type Game, shotCount } from "../../core/game.ts";
import { itemAt } from "../../core/list.ts";
import { ANNOUNCEMENTS } from "../../core/rules.ts";
import { sameWords } from "../../text/words.ts";
import type { Header } from "../header.ts";
import { againstPerson, isAdvised } from "../kinds.ts";
import type { LogFormat } from "../log-format.ts";
import { formatLoggedCell, formatRules, formatStart, parseRules, parseStart } from "./format-1.ts";
import { FORMAT_2, isFormat2Kind, parseFormat2Rest } from "./format-2.ts";
import {
  formatPeople,
  formatPeopleClosing,
  PEOPLE_LINE,
  parsePeople,
  parsePeopleEntry,
} from "./format-3-people.ts";

// Log format 3, as docs/log.md gives it: format 2, with what is announced, and more kinds of game.

const NEW_KINDS = ["advised", "versus", "live"] as const;
const ANSWER =
  /^\d+\. Player1 (reports|marks) ([\w,]+): (miss|hit|sunk|unknown)(?:, (?:length (\d+)|the (.+)))?$/;
const ADVISED_ENTRY = /^(\d+)\. Player1 (?:(?:reports|marks) [\w,]+: |takes back an answer\.$|gives up\.$)/;
const ADVISED_END = /^Player1 (?:won|lost): shots \d+\.$/;

export const FORMAT_3: LogFormat = {
  ...FORMAT_2,
  version: 3,
  isGameLine: (text) =>
    FORMAT_2.isGameLine(text) || /^(?:Announce: |\d+\. Player)/.test(text) || PEOPLE_LINE.test(text),
  isStatistics: (text) => FORMAT_2.isStatistics(text) || ADVISED_END.test(text),

  formatHeader(header) {
    const lines = NEW_KINDS.some((kind) => kind === header.kind)
      ? [
          formatStart(header),
          `Game: ${header.kind}.`,
          ...formatRules(header),
          ...(againstPerson(header) ? formatPeople(header) : []),
        ]
      : FORMAT_2.formatHeader(header);
    return lines.toSpliced(
      lines.findIndex((line) => line.startsWith("Fleet: ")) + 1,
      0,
      `Announce: ${header.rules.announce}.`,
    );
  },
  parseHeader(id, read) {
    const start = { id, format: 3, started: read("start", (text) => parseStart(3, text)) };
    const kind = read("game", (text) =>
      isFormat2Kind(text) ? text : NEW_KINDS.find((name) => text === `Game: ${name}.`),
    );
    const { rules, coords } = parseRules(read);
    const announce = read("announce", (text) => ANNOUNCEMENTS.find((what) => text === `Announce: ${what}.`));
    const told = { rules: { ...rules, announce }, coords };
    if (kind === "versus" || kind === "live") return parsePeople(kind, { ...start, ...told }, read);
    if (kind !== "advised") return parseFormat2Rest(start, kind, told, read);
    return { ...start, ...told, kind: "advised", first: "Player1", fleets: { Player1: [], Player2: [] } };
  },

  formatClosing: (header, game) =>
    againstPerson(header) ? formatPeopleClosing(header, game) : FORMAT_2.formatClosing(header, game),
  closingLength: (header) =>
    isAdvised(header)
      ? 1
      : FORMAT_2.closingLength(header) + (againstPerson(header) ? header.rules.ships.length : 0),
  parseEntry(text) {
    const number = ADVISED_ENTRY.exec(text)?.[1];
    if (number) return { type: "told", number: Number(number) };
    return ADVISED_END.test(text)
      ? { type: "closing" }
      : (FORMAT_2.parseEntry(text) ?? parsePeopleEntry(text));
  },
};

/** What a person does in an advised game. */
export type Told = Answer | "undo" | "give up";

export function formatTold({ rules, coords }: Header, number: number, told: Told): string {
  if (typeof told === "string")
    return `${number}. Player1 ${told === "undo" ? "takes back an answer" : "gives up"}.`;
  const { cell, result, ship, length, fresh } = told;
  const which =
    ship === undefined ? (length ? `, length ${length}` : "") : `, the ${itemAt(rules.ships, ship).name}`;
  return `${number}. Player1 ${fresh ? "reports" : "marks"} ${formatLoggedCell(coords, cell)}: ${result}${which}`;
}

export function parseTold({ rules, coords }: Header, text: string): Told | undefined {
  const [, verb, cellText = "", result, length, name] = ANSWER.exec(text) ?? [];
  if (!verb)
    return text.endsWith("takes back an answer.")
      ? "undo"
      : text.endsWith("gives up.")
        ? "give up"
        : undefined;
  const cell = FORMAT_2.parseCell(coords, cellText);
  const ship = name ? rules.ships.findIndex((kind) => sameWords(kind.name, name)) : undefined;
  if (!cell || !onBoard(rules, cell) || ship === -1) return undefined;
  return {
    cell,
    result: result as Answer["result"],
    ship,
    length: length ? Number(length) : undefined,
    fresh: verb === "reports",
  };
}

export function formatAdvisedEnd(game: Game): string {
  return `Player1 ${game.outcome?.resigned ? "lost" : "won"}: shots ${shotCount(game)}.`;
}
