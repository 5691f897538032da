import type { Shot } from "../../core/board.ts";
import { apply, type GameEvent, type Player, shotCount } from "../../core/game.ts";
import { itemAt } from "../../core/list.ts";
import { type Evidence, isFullAnswer, withRevealed } from "../../core/live.ts";
import { unwrap } from "../../core/result.ts";
import { sameWords } from "../../text/words.ts";
import { type LiveLine, parseLiveLine } from "../frozen/format-3-people.ts";
import type { PlayEntry } from "../log-format.ts";
import type { GameLine } from "./log-lines.ts";
import { type Contradiction, REFUSALS, Replay, type WrittenShot } from "./replay.ts";

/** The same for a live game, where Player2's answers are read from the lines and not worked out from a fleet. */
export class LiveReplay extends Replay {
  evidence: Evidence = {};
  /** By the number of the move. */
  private readonly named = new Map<number, LiveLine & { type: "named" }>();

  override isNext(line: GameLine, entry: PlayEntry): boolean {
    if (entry.type !== "live") return super.isNext(line, entry);
    const parsed = parseLiveLine(this.header, line.text);
    return parsed !== undefined && this.isDue(parsed);
  }

  override take(line: GameLine, entry: PlayEntry | undefined): Contradiction | undefined {
    if (entry?.type === "resumed") this.named.clear();
    if (entry?.type !== "live") return super.take(line, entry);
    const parsed = parseLiveLine(this.header, line.text);
    const reason = parsed && this.isDue(parsed) ? this.follow(parsed) : "it cannot come here";
    if (reason) return { line: line.number, reason };
    this.taken++;
    return undefined;
  }

  private isDue(line: LiveLine): boolean {
    const { game, evidence } = this;
    if (line.type === "committed") return !evidence.commitment;
    if (line.type === "tossed") return evidence.commitment !== undefined && !evidence.coin;
    if (line.type === "revealed") return game.outcome !== undefined && !evidence.reveal;
    if (game.outcome || !evidence.coin) return false;
    if (line.type === "aimed") return line.after === shotCount(game) && game.aimed.length === 0;
    return line.number > shotCount(game) && line.number <= shotCount(game) + game.aimed.length;
  }

  /** Gives the reason if the rules refuse the line. */
  private follow(line: LiveLine): string | undefined {
    const { game, evidence } = this;
    if (line.type === "committed") this.evidence = { commitment: line.commitment };
    else if (line.type === "named") this.named.set(line.number, line);
    else if (line.type === "tossed") {
      this.evidence = { ...evidence, coin: line.coin };
      this.game = { ...game, toMove: line.first };
    } else if (line.type === "caught") {
      this.evidence = { ...evidence, caughtAt: line.number };
      this.advance(unwrap(apply(game, { type: "resigned", player: "Player2" })));
    } else if (line.type === "revealed") {
      this.evidence = { ...evidence, reveal: line.reveal };
      this.advance(withRevealed(game, line.reveal.fleet));
    } else {
      const aimed = apply(game, { type: "aimed", player: "Player1", cells: line.cells });
      if (!aimed.ok) return REFUSALS[aimed.fault.kind];
      this.game = aimed.value;
    }
    return undefined;
  }

  protected override eventOf(player: Player, volley: readonly WrittenShot[]): GameEvent | string {
    if (!this.evidence.coin) return "the toss is missing before it";
    if (player === "Player2") return super.eventOf(player, volley);
    if (this.game.aimed.length === 0) return "the targets that were sent are missing before it";
    const shots = volley.map((shot, index) => this.answerIn(shot, shotCount(this.game) + index + 1));
    return shots.every((shot) => isFullAnswer(this.game.rules, shot))
      ? { type: "answered", player, shots }
      : "it disagrees with Player2's answer";
  }

  private answerIn({ line, cell }: WrittenShot, number: number): Shot {
    const { ships } = this.game.rules;
    const [, hit, name] = /^[^:]+: (hit)(?:, sunk (.+))?$/.exec(line.text) ?? [];
    const index = ships.findIndex((kind) => sameWords(kind.name, name ?? ""));
    const shot = { cell, hit: hit !== undefined, sunk: index < 0 ? undefined : index };
    const named = this.named.get(number);
    if (!named) return shot;
    return named.wreck
      ? { ...shot, wreck: { ...named.wreck, length: itemAt(ships, named.ship).length } }
      : { ...shot, struck: named.ship };
  }
}
