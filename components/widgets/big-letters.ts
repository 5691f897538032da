import { range } from "../../src/rules/list.ts";

/** Three rows of half blocks for each letter that the screens write large. */
const LETTERS: Readonly<Record<string, string>> = {
  A: "▄▀▀▄|█▄▄█|█  █",
  B: "█▀▀▄|█▀▀▄|█▄▄▀",
  C: "▄▀▀▀|█   |▀▄▄▄",
  E: "█▀▀▀|█▀▀ |█▄▄▄",
  H: "█  █|█▀▀█|█  █",
  I: "█|█|█",
  L: "█   |█   |█▄▄▄",
  O: "▄▀▀▄|█  █|▀▄▄▀",
  P: "█▀▀▄|█▄▄▀|█   ",
  R: "█▀▀▄|█▄▄▀|█  █",
  S: "▄▀▀▀| ▀▀▄|▄▄▄▀",
  T: "▀▀█▀▀|  █  |  █  ",
  V: "█   █|▀▄ ▄▀| ▀▄▀ ",
  Y: "█   █| ▀▄▀ |  █  ",
};

export function bigLetters(word: string): string[] {
  return range(3).map((row) => [...word].map((letter) => LETTERS[letter]?.split("|")[row]).join(" "));
}

/** Each half of a character becomes two whole ones. */
export function doubled(lines: readonly string[]): string[] {
  return lines.flatMap((line) =>
    ["█▀", "█▄"].map((lit) => [...line].map((char) => (lit.includes(char) ? "██" : "  ")).join("")),
  );
}
