import { printable } from "./printable.ts";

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
