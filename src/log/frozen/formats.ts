import { itemAt } from "../../core/list.ts";
import type { Header } from "../header.ts";
import type { LogFormat } from "../log-format.ts";
import { FORMAT_1, parseStart } from "./format-1.ts";
import { FORMAT_2 } from "./format-2.ts";

/** The format of new games. A game that is resumed stays in the format that it began in. */
export const LATEST_FORMAT = FORMAT_2;

const FORMATS: readonly LogFormat[] = [FORMAT_1, FORMAT_2];

/** Nothing for a format that a later release brought in. */
export function formatNumbered(version: number): LogFormat | undefined {
  return FORMATS.find((format) => format.version === version);
}

export function formatOf({ format }: Header): LogFormat {
  return itemAt(FORMATS, format - 1);
}

/** The format that a game's first line names. Every format, present and future, starts with these words. */
export function versionInFirstLine(text: string): number | undefined {
  if (!text.startsWith("Battleship log format ")) return undefined;
  const version = Number(/\d+/.exec(text)?.[0]);
  const isWhole = formatNumbered(version) && parseStart(version, text) !== undefined;
  return isWhole || version > LATEST_FORMAT.version ? version : undefined;
}
