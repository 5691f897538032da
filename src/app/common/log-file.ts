import { resolve } from "node:path";
import { logFault } from "../../log/access.ts";
import { printable } from "../../text/printable.ts";

export const DEFAULT_LOG = "battleship.log";
export const LOG_VARIABLE = "BATTLESHIP_LOG";

/** The log in use, and how to name it in a command that the person is told to type. */
export interface LogFile {
  readonly path: string;
  /** What the person types to run the program. */
  readonly program: string;
  /** Whether only `--log` leads to it. */
  readonly needsFlag: boolean;
}

/** A command line that works as printed. */
export function commandLine({ path, program, needsFlag }: LogFile, words = ""): string {
  const rest = [words, needsFlag && `--log ${shellWord(path)}`].filter(Boolean).join(" ");
  // npm keeps flags for itself unless they follow two dashes, and PowerShell drops those unless they are quoted.
  return [program, program.startsWith("npm ") && rest.includes("--") && '"--"', rest]
    .filter(Boolean)
    .join(" ");
}

/** Text as one word, in the form that the most shells share: sh, PowerShell and, where it can be, cmd. */
export function shellWord(text: string, platform = process.platform): string {
  if (/^[\w./+][\w.:/+-]*$/.test(text)) return text;
  // Only this form of quoting can spell out a control character, which Windows allows in no name.
  if (printable(text) !== text && platform !== "win32")
    return `$'${printable(text.replace(/['\\]/g, "\\$&"))}'`;
  const special = platform === "win32" ? /[$`\u201c-\u201e]/ : /[$`"!\\\u201c-\u201e]/;
  if (!special.test(text)) return `"${printable(text)}"`;
  return `'${printable(text).replaceAll("'", platform === "win32" ? "''" : "'\\''")}'`;
}

/** Why no game can start, if the log cannot be opened. */
export function unopenedText({ path }: LogFile): string | undefined {
  const fault = logFault(path);
  return fault && printable(`Cannot open the log ${path}: ${fault}. Choose another with --log FILE.`);
}

export function noGamesText(log: LogFile): string {
  return `No games in ${printable(resolve(log.path))} yet. Name another log with --log FILE or ${LOG_VARIABLE}, or play one with: ${commandLine(log)}`;
}
