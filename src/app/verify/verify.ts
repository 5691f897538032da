import { peeksAt } from "../../ai/frozen/shooters/cheat.ts";
import { hasVersion, LEVEL_TABLE, LEVELS } from "../../ai/levels.ts";
import { sameCell } from "../../core/cell.ts";
import { rulesFault } from "../../core/frozen/random-fleet.ts";
import { isSolo, sharesScreen, shotCount } from "../../core/game.ts";
import { isOneOf, itemAt } from "../../core/list.ts";
import { statesOf } from "../../core/moves.ts";
import { formatCell } from "../../core/notation.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import { sameFleet } from "../../core/ship.ts";
import type {
  ComputerHeader,
  LiveHeader,
  ShooterVersion,
  SoloHeader,
  VersusHeader,
} from "../../log/header.ts";
import { againstPar, isAdvised, isLive, KIND_TABLE } from "../../log/kinds.ts";
import type { SkippedLines } from "../../log/read/group-lines.ts";
import { type GameRecord, type LoggedGame, parseGame } from "../../log/read/parse-game.ts";
import type { Damage } from "../../log/read/parse-header.ts";
import { readGameLines } from "../../log/read/reader.ts";
import { counted } from "../../text/words.ts";
import { commandLine, type LogFile } from "../common/log-file.ts";
import { coinHash, otherSide, tossWinner } from "../frozen/commitments.ts";
import {
  type ComputerPlayer,
  chooseShots,
  computerFleet,
  firstPlayer,
  shotRequest,
} from "../frozen/computer-player.ts";
import { soloFleet } from "../frozen/solo-board.ts";
import { type HistoryLookup, historyLookup, idsLearntFrom, learntFrom } from "../games/opponent-history.ts";
import { reviewTitle } from "../review/review-text.ts";
import { honestyOf } from "./honesty.ts";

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

type ComputerRecord = GameRecord & { readonly header: ComputerHeader };

export interface VerifyCounts extends SkippedLines {
  games: number;
}

/** Checks every game, or only the one of that number. */
export function* verifyLog(
  log: LogFile,
  only: number | undefined,
  counts: VerifyCounts,
  onProgress?: (game: number, move?: number) => void,
): Generator<Verdict> {
  const lookUp = historyLookup(log.path, () => idsLearntFrom(log.path, only));
  for (const grouped of readGameLines(log.path, counts)) {
    counts.games++;
    onProgress?.(grouped.number);
    const logged = only === undefined || grouped.number === only ? parseGame(grouped, counts) : undefined;
    if (logged) yield verdictOn(logged, log, lookUp, (move) => onProgress?.(logged.number, move));
  }
}

export function verifyGame(log: LogFile, number: number): Verdict | undefined {
  return [...verifyLog(log, number, { skipped: 0, games: 0 })][0];
}

function verdictOn(
  logged: LoggedGame,
  log: LogFile,
  lookUp: HistoryLookup,
  onMove: (move: number) => void,
): Verdict {
  const { number } = logged;
  const { id } = logged.kind === "game" ? logged.header : logged;
  if (logged.kind !== "game") {
    const title = `Game ${number} (${id})`;
    const kind = logged.kind === "damaged" ? "failed" : "unchecked";
    const status = kind === "failed" ? "FAILED" : "not checked";
    return { number, id, title, status, findings: [{ ...failure(logged), kind }] };
  }
  const findings = findingsOn(logged, log, lookUp, onMove);
  const has = (kind: Finding["kind"]): boolean => findings.some((finding) => finding.kind === kind);
  const status = has("failed") ? "FAILED" : has("unchecked") ? "partly verified" : "verified";
  return { number, id, title: `Game ${number} (${id}), ${reviewTitle(logged)}`, status, findings };
}

function findingsOn(
  record: GameRecord,
  log: LogFile,
  lookUp: HistoryLookup,
  onMove: (move: number) => void,
): Finding[] {
  const { header } = record;
  if (isAdvised(header))
    return [
      { kind: "ok", text: "Some fleet fits its answers. Nothing more is known of a game played elsewhere." },
    ];
  if (isLive(header)) return checkLive(record, header);
  const lines = checkLines(record, log);
  if (againstPar(header)) return [...lines, checkSoloFleet(record, header)];
  if (header.kind === "versus")
    return [...lines, checkFirst(record, header) ?? { kind: "ok", text: "The seed gives who went first." }];
  return [
    ...lines,
    checkSetup({ ...record, header }, lookUp),
    ...checkShots({ ...record, header }, lookUp, onMove),
  ];
}

function failure({ line, reason }: Damage): Finding {
  return { kind: "failed", text: `line ${line}: ${reason}.` };
}

function failureAt({ headerLines }: GameRecord, name: string, reason: string): Finding {
  return failure({ line: headerLines.get(name) ?? 0, reason });
}

/** A game with a line that contradicts the fleets is never rebuilt, so these checks have been passed. */
function checkLines({ number, game, missingLines }: GameRecord, log: LogFile): Finding[] {
  const results = `Every result (${counted(shotCount(game), "shot")})`;
  if (game.outcome && missingLines.length === 0) {
    return [
      {
        kind: "ok",
        text: `${sharesScreen(game) ? "Each" : "The computer's"} fleet is the one sealed before the first shot.`,
      },
      { kind: "ok", text: `${results} and every statistic follows from the fleets.` },
    ];
  }
  const soFar: Finding = {
    kind: "ok",
    text: `${results} follows from ${isSolo(game) ? "the sealed fleet" : sharesScreen(game) ? "the sealed fleets" : "your fleet and the sealed one"}.`,
  };
  if (!game.outcome) return [soFar];
  return [
    soFar,
    {
      kind: "unchecked",
      text: `The closing lines are not all there. Write them with: ${commandLine(log, `resume --game ${number}`)}`,
    },
  ];
}

function checkSoloFleet(record: GameRecord, header: SoloHeader): Finding {
  const source = KIND_TABLE[header.kind].fleetFrom;
  const fleet = soloFleet(header, header.rules);
  if (fleet && sameFleet(fleet, header.fleets.Player2))
    return { kind: "ok", text: `The ${source} gives that fleet.` };
  return failureAt(record, "seal", `the sealed fleet is not the one the ${source} gives`);
}

function checkLive(record: GameRecord, header: LiveHeader): Finding[] {
  const { game, evidence = {}, shotLines } = record;
  const { commitment, coin } = evidence;
  if (!commitment) return [{ kind: "ok", text: "No shot has been fired." }];
  if (!coin) return [{ kind: "unchecked", text: "The toss, since the other side has shown no true coin." }];
  const tossed =
    coinHash(otherSide(header.meeting.side), coin) === commitment.coin &&
    tossWinner(header, coin) === (game.volleys[0]?.player ?? game.toMove);
  if (!tossed) return [failureAt(record, "secrets", "the two coins do not give who went first")];
  const toss: Finding = { kind: "ok", text: "Both sides' coins give who went first." };
  if (!game.outcome)
    return [
      toss,
      { kind: "unchecked", text: "The other side's answers, until the game ends and its fleet is revealed." },
    ];
  const { kind, text, move = 0 } = honestyOf(header, game, evidence);
  const line = shotLines[move - 1];
  return [toss, { kind, text: line ? `line ${line}: ${text}` : text }];
}

function checkFirst(record: GameRecord, { seed, first }: ComputerHeader | VersusHeader): Finding | undefined {
  return firstPlayer(seed) === first
    ? undefined
    : failureAt(record, "first", "the seed picks the other player to go first");
}

function checkSetup(record: ComputerRecord, lookUp: HistoryLookup): Finding {
  const { header } = record;
  const wrongFirst = checkFirst(record, header);
  if (wrongFirst) return wrongFirst;
  const computer = computerAsItWas(record, header.shooter, lookUp);
  if (!computer.ok)
    return { kind: "unchecked", text: `Whether the seed gives the sealed fleet: ${computer.fault}.` };
  if (
    rulesFault(header.rules) ||
    !sameFleet(computerFleet(computer.value, header.rules), header.fleets.Player2)
  )
    return failureAt(record, "seal", "the sealed fleet is not the one the seed gives");
  return { kind: "ok", text: "The seed gives that fleet, and who went first." };
}

function checkShots(
  record: ComputerRecord,
  lookUp: HistoryLookup,
  onMove: (move: number) => void,
): Finding[] {
  const { header, game, resumptions } = record;
  const positions = statesOf(game);
  const shooters = [{ after: 0, shooter: header.shooter }, ...resumptions].map(
    ({ after, shooter = header.shooter }) => ({
      after,
      computer: computerAsItWas(record, shooter, lookUp),
    }),
  );
  const checked: number[] = [];
  const unchecked = new Map<string, number>();
  for (const [index, { player, firstNumber, shots }] of game.volleys.entries()) {
    const computer = shooters.findLast(({ after }) => after < firstNumber)?.computer;
    if (game.seats[player] !== "level" || !computer) continue;
    if (!computer.ok) {
      unchecked.set(computer.fault, (unchecked.get(computer.fault) ?? 0) + shots.length);
      continue;
    }
    onMove(firstNumber);
    const aimed = chooseShots(shotRequest(computer.value, itemAt(positions, index)));
    const wrong = shots.findIndex((shot, at) => !sameCell(shot.cell, itemAt(aimed, at)));
    if (wrong >= 0) {
      const reason = `from this seed and view the computer fires at ${formatCell(header.coords, itemAt(aimed, wrong))}`;
      return [failure({ line: itemAt(record.shotLines, firstNumber + wrong - 1), reason })];
    }
    checked.push(...shots.map((_, at) => firstNumber + at));
  }

  const peeked = checked.filter((number) => peeksAt(header.seed, header.cheat, number));
  const honest = counted(checked.length - peeked.length, "computer shot");
  const findings: Finding[] = [];
  if (checked.length > peeked.length) {
    findings.push({
      kind: "ok",
      text: `${honest} came out again from the seed and from only what it could see.`,
    });
  }
  if (header.cheat > 0 && checked.length > 0) {
    const moves = peeked.length > 0 ? `: moves ${peeked.join(", ")}` : "";
    findings.push({
      kind: "cheat",
      text: `With cheat ${header.cheat}, ${counted(peeked.length, "shot")} peeked${moves}.`,
    });
  }
  for (const [why, count] of unchecked) {
    findings.push({ kind: "unchecked", text: `How ${counted(count, "computer shot")} were chosen: ${why}.` });
  }
  return findings;
}

/** The opponent as it was then, or why it cannot be had. */
function computerAsItWas(
  record: ComputerRecord,
  shooter: ShooterVersion,
  lookUp: HistoryLookup,
): Result<ComputerPlayer, string> {
  const { level, cheat, seed } = record.header;
  if (!isOneOf(LEVELS, level)) return refuse(`this version has no level ${level}`);
  const { version } = shooter;
  if (!hasVersion(level, version)) return refuse(`this release has no version ${version} of ${level}`);
  // A history that is claimed for a level without one must not excuse its shots.
  const learnt = LEVEL_TABLE[level].learns ? shooter.learnt : undefined;
  const history = lookUp(record.game.rules, learnt?.ids ?? []);
  if (learntFrom(history)?.digest !== learnt?.digest) {
    return refuse(`the history that ${level} learnt from is gone or changed`);
  }
  return accept({ level, version, cheat, seed, history: [...history.values()] });
}
