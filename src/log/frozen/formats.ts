import { itemAt } from "../../core/list.ts";
import type { Rules } from "../../core/rules.ts";
import type { Header } from "../header.ts";
import { againstLevel, againstPar, type Kind } from "../kinds.ts";
import type { LogFormat } from "../log-format.ts";
import { FORMAT_1, parseStart } from "./format-1.ts";
import { FORMAT_2 } from "./format-2.ts";
import { FORMAT_3 } from "./format-3.ts";

/** It can parse the entries of every earlier one. */
export const LATEST_FORMAT = FORMAT_3;

const FORMATS: readonly LogFormat[] = [FORMAT_1, FORMAT_2, FORMAT_3];

/** The format of a new game: 2 if that can hold it, so that earlier releases can read it too. A game stays in its format. */
export function formatFor(kind: Kind, rules: Rules): number {
  const fitsFormat2 = rules.announce === "wrecks" && (againstLevel({ kind }) || againstPar({ kind }));
  return (fitsFormat2 ? FORMAT_2 : LATEST_FORMAT).version;
}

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
