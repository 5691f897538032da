import { type Game, PLAYERS, type Player } from "../../core/game.ts";
import { equivalentRules } from "../../core/rules.ts";
import type { Header, PlayedGame } from "../../log/header.ts";
import { againstLevel, againstPerson, isLive } from "../../log/kinds.ts";
import { cheatOf, gameName, playerName } from "../common/messages.ts";

export type SeriesScore = Readonly<Record<Player, number>>;

export const NO_SERIES: SeriesScore = { Player1: 0, Player2: 0 };

/** The score of the games in a row against one opponent, under one set of rules. */
export class Series {
  score = NO_SERIES;
  private last: Header | undefined;

  add({ header, game }: PlayedGame): void {
    const { last } = this;
    const goesOn =
      last && opponentIn(last) === opponentIn(header) && equivalentRules(last.rules, header.rules);
    const before = goesOn ? this.score : NO_SERIES;
    const winner = game.outcome?.winner;
    this.score = winner ? { ...before, [winner]: before[winner] + 1 } : before;
    this.last = againstLevel(header) || againstPerson(header) ? header : undefined;
  }
}

function opponentIn(header: Header): string {
  return isLive(header) ? header.meeting.secret : `${header.kind} ${gameName(header)} ${cheatOf(header)}`;
}

export function seriesText(game: Pick<Game, "seats" | "names">, score: SeriesScore): string {
  return `Series: ${PLAYERS.map((player) => `${playerName(game, player, "in a sentence")} ${score[player]}`).join(", ")}`;
}
