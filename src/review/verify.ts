import { firstPlayer } from "../engine/levels/computer-player.ts";
import type { GameRecord, LoggedGame } from "../log/record.ts";
import type { Damage } from "../log/replay.ts";
import { isSolo, sharesScreen, shotCount } from "../rules/game.ts";
import type { GameLog } from "../store/game-log.ts";
import { counted } from "../text/words.ts";
import { gameTitle } from "./game-text.ts";

// Checking a logged game. Every line has already been held to the rules and the fleets, so a mode adds only what is its own.

export interface Finding {
  readonly kind: "ok" | "cheat" | "unchecked" | "failed";
  readonly text: string;
}

export interface Verdict {
  readonly number: number;
  readonly id: string;
  readonly title: string;
  readonly status: "verified" | "partly verified" | "FAILED" | "not checked";
  readonly findings: readonly Finding[];
}

/** What a mode's check may use. */
export interface Checking {
  readonly log: GameLog;
  /** For a check that takes long. */
  onMove(move: number): void;
}

export function verdictOn(logged: LoggedGame, check: (record: GameRecord) => Finding[]): Verdict {
  const { number } = logged;
  if (logged.kind !== "game") {
    const { id } = logged;
    const [kind, status] =
      logged.kind === "damaged" ? (["failed", "FAILED"] as const) : (["unchecked", "not checked"] as const);
    return { number, id, title: `Game ${number} (${id})`, status, findings: [{ ...failure(logged), kind }] };
  }
  const { id } = logged.header;
  const findings = check(logged);
  const has = (kind: Finding["kind"]): boolean => findings.some((finding) => finding.kind === kind);
  const status = has("failed") ? "FAILED" : has("unchecked") ? "partly verified" : "verified";
  return { number, id, title: `Game ${number} (${id}), ${gameTitle(logged).slice(0, -1)}`, status, findings };
}

export function failure({ line, reason }: Damage): Finding {
  return { kind: "failed", text: `line ${line}: ${reason}.` };
}

/** `name` is that of one of the header's lines. */
export function failureAt({ headerLines }: GameRecord, name: string, reason: string): Finding {
  return failure({ line: headerLines.get(name) ?? 0, reason });
}

/** For a game whose fleets are sealed in its header. One with a line that contradicts them is never rebuilt at all. */
export function checkSealed({ number, game, replay }: GameRecord, log: GameLog): Finding[] {
  const results = `Every result (${counted(shotCount(game), "shot")})`;
  if (replay.isClosed)
    return [
      {
        kind: "ok",
        text: `${game.names ? "Each" : "The computer's"} fleet is the one sealed before the first shot.`,
      },
      { kind: "ok", text: `${results} and every statistic follows from the fleets.` },
    ];
  const fleets = isSolo(game)
    ? "the sealed fleet"
    : sharesScreen(game)
      ? "the sealed fleets"
      : "your fleet and the sealed one";
  const missing = `The closing lines are not all there. Write them with: ${log.command(`resume --game ${number}`)}`;
  return [
    { kind: "ok", text: `${results} follows from ${fleets}.` },
    ...(game.outcome ? [{ kind: "unchecked", text: missing } as const] : []),
  ];
}

/** Nothing if the seed gives who went first. */
export function checkFirst(record: GameRecord, seed: string): Finding | undefined {
  return firstPlayer(seed) === record.header.first
    ? undefined
    : failureAt(record, "first", "the seed picks the other player to go first");
}
