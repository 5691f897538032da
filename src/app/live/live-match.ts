import type { Shot } from "../../core/board.ts";
import type { Cell } from "../../core/cell.ts";
import { apply, type Game, hasHintNow, type Player, type Refusal, shotCount } from "../../core/game.ts";
import { lastOf } from "../../core/list.ts";
import { type Evidence, isFullAnswer, type Reveal, withRevealed } from "../../core/live.ts";
import { unwrap } from "../../core/result.ts";
import { formatAnswers, formatLiveLine, type LiveLine } from "../../log/frozen/format-3-people.ts";
import { formatOf } from "../../log/frozen/formats.ts";
import type { LiveHeader } from "../../log/header.ts";
import { coinHash, fleetHash, otherSide, tossWinner } from "../frozen/commitments.ts";
import type { ExitSummary } from "../play/exit-summary.ts";
import { Match, type MatchParts } from "../play/match.ts";
import type { MatchStatus } from "../play/match-view.ts";
import { type Honesty, honestyOf } from "../verify/honesty.ts";
import type { GameMessage } from "./protocol.ts";

export const OUT_OF_TURN = "sent a message out of turn";

/**
 * One side of a live game. It knows no socket. What it has to say follows from the game, which follows from
 * the log, so after any cut it says the same again.
 */
export class LiveMatch extends Match {
  declare readonly header: LiveHeader;
  /** Whether the closing lines are written. */
  closed = false;
  brokenOff = false;

  /** `onRecord` is called whenever there may be more to say. */
  constructor(
    parts: MatchParts,
    private evidence: Evidence,
    private readonly onRecord: () => void,
  ) {
    super(parts);
  }

  /** Whether the other side has put a fleet into this game. */
  get joined(): boolean {
    return this.evidence.commitment !== undefined;
  }

  get tossed(): boolean {
    return this.evidence.coin !== undefined;
  }

  get revealed(): boolean {
    return this.evidence.reveal !== undefined;
  }

  get caught(): boolean {
    return this.evidence.caughtAt !== undefined;
  }

  override get status(): MatchStatus {
    const status = super.status;
    if (status === "over" || status === "conflict") return status;
    if (this.brokenOff) return "broken off";
    return this.tossed && this.game.aimed.length === 0 ? status : "remote";
  }

  /** False while the other side may yet reveal its fleet. */
  private get settled(): boolean {
    return this.closed || this.revealed;
  }

  get honesty(): Honesty | undefined {
    return this.settled ? honestyOf(this.header, this.game, this.evidence) : undefined;
  }

  /** All that this side has had to say, in order. */
  get said(): GameMessage[] {
    const { meeting, fleets, salt, coin } = this.header;
    const reveal = { fleet: fleets.Player1, salt };
    const messages: (GameMessage | false)[] = [
      { type: "commit", fleet: fleetHash(meeting.side, reveal), coin: coinHash(meeting.side, coin) },
      this.joined && { type: "coin", coin },
      ...movesSentBy(this.game, "Player1"),
      this.game.outcome !== undefined && !this.caught && { type: "reveal", ...reveal },
      this.revealed && { type: "done" },
    ];
    return messages.filter((message) => message !== false);
  }

  /** How many of the other side's messages the log holds. */
  get heard(): number {
    return (
      [this.joined, this.tossed, this.revealed].filter(Boolean).length +
      movesSentBy(this.game, "Player2").length
    );
  }

  /** Gives the fault if the message cannot stand, and then nothing changes. */
  hear(message: GameMessage): string | undefined {
    const { game, header, evidence } = this;
    // A move may cross a resignation on its way, so one that comes after the end is no fault.
    if (game.outcome) {
      if (message.type === "done" && this.revealed) this.close();
      return message.type === "reveal" && !this.revealed && !this.closed
        ? this.takeReveal(message)
        : undefined;
    }
    if (message.type === "commit" && !this.joined) {
      const commitment = { fleet: message.fleet, coin: message.coin };
      return this.note({ commitment }, game, { type: "committed", commitment });
    }
    if (message.type === "coin" && this.joined && !this.tossed) {
      const { coin } = message;
      if (coinHash(otherSide(header.meeting.side), coin) !== evidence.commitment?.coin)
        return "changed its coin after seeing yours";
      const first = tossWinner(header, coin);
      return this.note({ coin }, { ...game, toMove: first }, { type: "tossed", coin, first });
    }
    return this.tossed ? this.takeMove(message) : OUT_OF_TURN;
  }

  /** Writes the closing lines of a game that is over, with or without the other side's fleet. */
  close(): void {
    if (!this.game.outcome || this.closed) return;
    this.closed = true;
    this.record(this.game, formatOf(this.header).formatClosing(this.header, this.game));
  }

  override summary(): ExitSummary {
    const { lines, faults } = super.summary();
    if (!this.game.outcome) return { lines, faults };
    const { text } = honestyOf(this.header, this.game, this.evidence);
    const retry = this.settled ? [] : [`If the link dropped, finish with: ${this.view.resumeCommand}`];
    return { lines: lines.toSpliced(1, 0, text, ...retry), faults };
  }

  /** The targets are in the log before they are sent, so no cut can take them back. */
  protected override fire(cells: readonly Cell[]): void {
    const next = unwrap(apply(this.game, { type: "aimed", player: "Player1", cells }));
    this.note({}, next, { type: "aimed", cells, after: shotCount(next) });
  }

  protected override record(next: Game, lines: readonly string[]): void {
    super.record(next, lines);
    if (this.status !== "conflict") this.onRecord();
  }

  private note(evidence: Evidence, next: Game, line: LiveLine): undefined {
    this.evidence = { ...this.evidence, ...evidence };
    this.record(next, [formatLiveLine(this.header, line)]);
  }

  private takeMove(message: GameMessage): string | undefined {
    const { game } = this;
    const player = "Player2";
    if (message.type === "answer" && game.aimed.length > 0) return this.takeAnswer(message.shots);
    if (message.type === "resign") this.commit({ type: "resigned", player });
    else if (game.toMove !== player) return OUT_OF_TURN;
    else if (message.type === "hint" && !hasHintNow(game, player)) this.commit({ type: "hinted", player });
    else if (message.type !== "fire") return OUT_OF_TURN;
    else {
      const event = { type: "fired", player, cells: message.cells } as const;
      const fired = apply(game, event);
      if (!fired.ok) return shotFault(fired.fault);
      this.commit(event);
    }
    return undefined;
  }

  private takeAnswer(shots: readonly Shot[]): string | undefined {
    const { game, header } = this;
    if (!shots.every((shot) => isFullAnswer(game.rules, shot)))
      return "gave an answer that the rules do not allow";
    const next = apply(game, { type: "answered", player: "Player1", shots });
    if (next.ok) {
      const volley = lastOf(next.value.volleys);
      this.record(next.value, [
        ...formatAnswers(header, volley),
        ...formatOf(header).formatVolley(header, volley),
      ]);
    } else if (next.fault.kind === "impossible" && shots.length <= game.aimed.length) {
      const number = shotCount(game) + shots.length;
      const forfeited = unwrap(apply(game, { type: "resigned", player: "Player2" }));
      this.note({ caughtAt: number }, forfeited, { type: "caught", number });
      this.close();
    } else return "answered shots that were not fired";
    return undefined;
  }

  private takeReveal({ fleet, salt }: Reveal): string | undefined {
    const { ships } = this.game.rules;
    if (fleet.length !== ships.length || fleet.some(({ length }, index) => length !== ships[index]?.length))
      return "revealed ships that are not in this game";
    const reveal = { fleet, salt };
    return this.note({ reveal }, withRevealed(this.game, fleet), { type: "revealed", reveal });
  }
}

function shotFault({ kind }: Refusal): string {
  if (kind === "wrong-volley-size") return "fired the wrong number of shots";
  return kind === "off-board" ? "fired off the board" : "fired at one cell twice";
}

/** The messages of the battle itself that one player has sent. A winning salvo may have had more targets. */
function movesSentBy({ volleys, hints, aimed, toMove, outcome }: Game, sender: Player): GameMessage[] {
  const hintsAt = (after: number): GameMessage[] =>
    hints.filter((hint) => hint.player === sender && hint.after === after).map(() => ({ type: "hint" }));
  const played = volleys.flatMap(({ player, firstNumber, shots }): GameMessage[] => [
    ...hintsAt(firstNumber - 1),
    player === sender ? { type: "fire", cells: shots.map(({ cell }) => cell) } : { type: "answer", shots },
  ]);
  const last = volleys.at(-1);
  return [
    ...played,
    ...hintsAt(last ? last.firstNumber + last.shots.length - 1 : 0),
    ...(aimed.length > 0 && toMove === sender ? [{ type: "fire", cells: aimed } as const] : []),
    ...(outcome?.resigned && outcome.winner !== sender ? [{ type: "resign" } as const] : []),
  ];
}
