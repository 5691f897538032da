import type { Rules } from "../rules/rules.ts";
import { TIME } from "./header.ts";

// Memos are the lines that belong to no game, as docs/reference/log.md gives them. Each stands alone.

/** One position of a round of practice, by the name that finds it again. */
export interface Attempt {
  readonly name: string;
  readonly solved: boolean;
}

export interface PracticeMemo {
  readonly type: "practice";
  readonly time: string;
  /** As `practiceRules` writes them. */
  readonly rules: string;
  readonly attempts: readonly Attempt[];
}

export type Memo =
  { readonly type: "challenge"; readonly time: string; readonly code: string } | PracticeMemo;

const CHALLENGE = new RegExp(String.raw`^Challenge made (${TIME}): ([\w-]+)$`);
const PRACTICE = new RegExp(
  String.raw`^Practice (${TIME}), ([^:]+):((?: ~?\w+\.\d+[+-])+) \(solved \d+ of \d+\)$`,
);

/** All of the rules that a position depends on. */
export function practiceRules({ rows, cols, ships, touching, announce }: Rules): string {
  return `${rows}x${cols} ${ships.map(({ length }) => length)} ${touching ? "touching" : "apart"} ${announce}`;
}

export function formatMemo(memo: Memo): string {
  if (memo.type === "challenge") return `Challenge made ${memo.time}: ${memo.code}`;
  const { time, rules, attempts } = memo;
  const results = attempts.map(({ name, solved }) => `${name}${solved ? "+" : "-"}`).join(" ");
  return `Practice ${time}, ${rules}: ${results} (solved ${attempts.filter(({ solved }) => solved).length} of ${attempts.length})`;
}

export function parseMemo(text: string): Memo | undefined {
  const [, made, code] = CHALLENGE.exec(text) ?? [];
  if (made && code) return { type: "challenge", time: made, code };
  const [, time, rules, results] = PRACTICE.exec(text) ?? [];
  if (!time || !rules || !results) return undefined;
  const attempts = results
    .trim()
    .split(" ")
    .map((word) => ({ name: word.slice(0, -1), solved: word.endsWith("+") }));
  return { type: "practice", time, rules, attempts };
}
