import { personIn } from "../../core/game.ts";
import { isAdvised } from "../../log/kinds.ts";
import { parseGame } from "../../log/read/parse-game.ts";
import { readGameLines } from "../../log/read/reader.ts";
import { hiderOf } from "../review/lessons.ts";
import { gradePlayer, shotsLost } from "../review/shots-lost.ts";

/** The shots that the person's choices lost in those games, as their reviews give it. An unfinished game has no figure. */
export function shotsLostIn(logPath: string, numbers: readonly number[]): Map<number, number> {
  const lost = new Map<number, number>();
  for (const grouped of readGameLines(logPath, { skipped: 0 })) {
    const record = numbers.includes(grouped.number) ? parseGame(grouped) : undefined;
    if (record?.kind !== "game" || !record.game.outcome || isAdvised(record.header)) continue;
    lost.set(
      record.number,
      shotsLost(gradePlayer(record.game, personIn(record.game), hiderOf(record.header), 1)),
    );
  }
  return lost;
}
