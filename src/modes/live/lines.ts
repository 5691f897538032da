import { CALLED_OFF, formatLoggedCell, type LogEntry, parseLoggedCell } from "../../log/entries.ts";
import type { Header } from "../../log/header.ts";
import type { GameRecord } from "../../log/record.ts";
import { type Damage, Replay, type Standing, type WrittenShot } from "../../log/replay.ts";
import { seal, unseal } from "../../log/seal.ts";
import type { GameLine } from "../../log/tidy.ts";
import { isFullAnswer, type Shot } from "../../rules/board.ts";
import { apply, type GameEvent, PLAYERS, type Player, shotCount, viewFor } from "../../rules/game.ts";
import { isOneOf, itemAt } from "../../rules/list.ts";
import { positionFault } from "../../rules/position-fault.ts";
import { accept } from "../../rules/result.ts";
import type { Ship } from "../../rules/ship.ts";
import { sameWords } from "../../text/words.ts";
import { type Commitment, type Evidence, honestyOf, type Reveal } from "./commitments.ts";
import { isLive, type LiveHeader, parseLink } from "./header.ts";

// What passed between the two sides of a live game besides shots, hints and resignations, as docs/reference/log.md gives it.

export const LIVE_LINE = /^(?:Link: |Player[12] (?:commits|shows|aims|answers|forfeits|reveals)\b)/;
const MISFIT = "Player2 reveals ships that are not in this game.";

export const LINES = {
  committed: ({ fleet, coin }: Commitment): string => `Player2 commits to fleet ${fleet} and coin ${coin}.`,
  tossed: (coin: string, first: Player): string => `Player2 shows coin ${coin}, so ${first} goes first.`,
  caught: (move: number): string => `Player2 forfeits: no fleet fits the answer to move ${move}.`,
  revealed: (reveal: Reveal | "misfit"): string =>
    reveal === "misfit" ? MISFIT : `Player2 reveals fleet ${seal(reveal.fleet)} with salt ${reveal.salt}.`,
  /** What the `fires at` line of a move has no room for: the ship that was hit, or where it lay. */
  named({ rules, coords }: Header, move: number, { sunk, struck, wreck }: Shot): string[] {
    const ship = rules.ships[(wreck ? sunk : struck) ?? -1];
    const where = wreck
      ? `, from ${formatLoggedCell(coords, wreck)} ${wreck.direction === "H" ? "across" : "down"}`
      : "";
    return ship ? [`Player2 answers move ${move}: the ${ship.name}${where}.`] : [];
  },
};

export type LiveRecord = GameRecord<LiveHeader, LiveReplay>;

/** A game is replayed by the mode that its header names. */
export function isLiveRecord(record: GameRecord): record is LiveRecord {
  return isLive(record);
}

/** A live game's replay, in which Player2's answers are read from the lines and not worked out from a fleet. */
export class LiveReplay extends Replay<LiveHeader> {
  evidence: Evidence = {};
  /** Where the host was last found. */
  meeting = this.header.meeting;
  /** The parts of an answer that come before its shot's line, by the number of the move. */
  private readonly named = new Map<number, Pick<Shot, "struck" | "wreck">>();

  /** A loss counts only once the winner's fleet has borne out their answers. */
  override get standing(): Standing {
    const { header, game } = this;
    const honesty = game.outcome && honestyOf(header, game, this.evidence).kind;
    const isDoubted = honesty !== "ok" && game.outcome?.winner === "Player2";
    return {
      tag: honesty === "failed" ? "they cheated" : isDoubted ? "fleet not shown" : undefined,
      countsNowhere: isDoubted,
      sharedAs: {
        game: `${header.meeting.secret} ${header.round}`,
        side: Number(header.meeting.side === "guest"),
      },
    };
  }

  override take(line: GameLine, entry: LogEntry | undefined): Damage | undefined {
    if (entry?.type === "resumed") this.named.clear();
    return super.take(line, entry);
  }

  /** The search for a fleet that fits is made once, and only if no true fleet was shown. */
  override finish(): string | undefined {
    const { game } = this;
    return game.unknownFleet && positionFault(viewFor(game, "Player1"))
      ? "no fleet fits Player2's answers"
      : undefined;
  }

  protected override eventOf(player: Player, volley: readonly WrittenShot[]): GameEvent | string {
    if (this.game.awaitsToss) return "the toss is missing before it";
    if (player === "Player2") return super.eventOf(player, volley);
    const { rules, aimed } = this.game;
    if (aimed.length === 0) return "the targets that were sent are missing before it";
    const shots = volley.map(({ line, cell }, index): Shot => {
      const [, hit, name] = /^[^:]+: (hit)(?:, sunk (.+))?$/.exec(line.text) ?? [];
      return {
        cell,
        hit: hit !== undefined,
        sunk: this.shipCalled(name),
        ...this.named.get(shotCount(this.game) + index + 1),
      };
    });
    return shots.every((shot) => isFullAnswer(rules, shot))
      ? { type: "answered", player, shots }
      : "it disagrees with Player2's answer";
  }

  private shipCalled(name: string | undefined): number | undefined {
    const ship = name ? this.game.rules.ships.findIndex((kind) => sameWords(kind.name, name)) : -1;
    return ship < 0 ? undefined : ship;
  }

  protected override effectOf(text: string): (() => void) | undefined {
    const { header, game, evidence } = this;
    const effect = (more: Evidence, event?: GameEvent): (() => void) | undefined => {
      const next = event ? apply(game, event) : accept(game);
      if (!next.ok) return undefined;
      return () => {
        this.evidence = { ...evidence, ...more };
        this.advance(next.value);
      };
    };
    const [, targets, after] = /^Player1 aims at ([\w, ]+) after move (\d+)\.$/.exec(text) ?? [];
    const cells = targets?.split(" ").flatMap((cell) => parseLoggedCell(header, cell) ?? []);
    if (cells)
      return Number(after) === shotCount(game)
        ? effect({}, { type: "aimed", player: "Player1", cells })
        : undefined;
    const [, move, name, from = "", way] =
      /^Player2 answers move (\d+): the (.+?)(?:, from ([\w,]+) (across|down))?\.$/.exec(text) ?? [];
    const [ship, origin] = [this.shipCalled(name), parseLoggedCell(header, from)];
    const isAwaited = (number: number): boolean =>
      number > shotCount(game) && number <= shotCount(game) + game.aimed.length;
    if (ship !== undefined && isAwaited(Number(move))) {
      const wreck: Ship | undefined = origin && {
        ...origin,
        length: itemAt(game.rules.ships, ship).length,
        direction: way === "down" ? "V" : "H",
      };
      return () => this.named.set(Number(move), wreck ? { wreck } : { struck: ship });
    }
    const [, fleetHash, coinHash] =
      /^Player2 commits to fleet ([\da-f]{64}) and coin ([\da-f]{64})\.$/.exec(text) ?? [];
    if (fleetHash && coinHash && !evidence.commitment)
      return effect({ commitment: { fleet: fleetHash, coin: coinHash } });
    const [, coin, first] =
      /^Player2 shows coin ([\da-f]{32}), so (Player[12]) goes first\.$/.exec(text) ?? [];
    if (coin && isOneOf(PLAYERS, first) && evidence.commitment)
      return effect({ coin }, { type: "tossed", player: first });
    const caughtAt = Number(/^Player2 forfeits: no fleet fits the answer to move (\d+)\.$/.exec(text)?.[1]);
    if (isAwaited(caughtAt)) return effect({ caughtAt }, { type: "forfeited", player: "Player2" });
    const [, sealed = "", salt] = /^Player2 reveals fleet (\S+) with salt ([\da-f]{32})\.$/.exec(text) ?? [];
    const fleet = salt && unseal(game.rules, sealed);
    const mayReveal = game.outcome !== undefined && !evidence.reveal;
    if (salt && fleet && mayReveal)
      return (
        effect({ reveal: { fleet, salt } }, { type: "revealed", player: "Player2", fleet }) ??
        effect({ reveal: { fleet, salt } })
      );
    if (text === MISFIT && mayReveal) return effect({ reveal: "misfit" });
    if (text === CALLED_OFF) return effect({}, { type: "called-off", player: "Player1" });
    const link = parseLink(text);
    if (!link) return undefined;
    return () => {
      this.meeting = { ...this.meeting, address: link.address, port: link.port };
    };
  }
}
