import { TIME } from "./format-1.ts";

// Memos are the lines that belong to no game, as docs/log.md gives them. Each stands alone.

export type Memo = { readonly type: "challenge"; readonly time: string; readonly code: string };

const MEMO = new RegExp(String.raw`^Challenge made (${TIME}): ([\w-]+)$`);

export function formatMemo({ time, code }: Memo): string {
  return `Challenge made ${time}: ${code}`;
}

export function parseMemo(text: string): Memo | undefined {
  const [, time, code] = MEMO.exec(text) ?? [];
  return time && code ? { type: "challenge", time, code } : undefined;
}
