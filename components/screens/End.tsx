import type { ReactElement } from "react";
import type { Match } from "../../src/app/match.ts";
import { LOG_SAVED, logWarning, playerName, winnerText } from "../../src/app/messages.ts";
import type { Cell } from "../../src/core/cell.ts";
import { type Outcome, PERSON, PLAYERS, type Player } from "../../src/core/game.ts";
import { hitRate, hitsToMisses, statsOf } from "../../src/core/stats.ts";
import type { Extent } from "../../src/terminal/terminal.ts";
import { printable } from "../../src/text/printable.ts";
import { tableLines } from "../../src/text/table.ts";
import { Frame, TEXT_WIDTH } from "../widgets/Frame.tsx";
import { Gap } from "../widgets/Gap.tsx";
import { geometryOf, scrolls } from "../widgets/geometry.ts";
import type { KeyHint } from "../widgets/KeyBar.tsx";
import { Lines, type Span } from "../widgets/Line.tsx";
import { LABEL_WIDTH, label, labelled, matchStatus, turnSpans } from "../widgets/spans.ts";
import { type Seat, Table } from "../widgets/Table.tsx";
import { type Blast, underFire } from "../widgets/tiles.ts";

interface EndProps {
  readonly room: Extent;
  readonly match: Match;
  readonly outcome: Outcome;
  readonly lesson: string | undefined;
  readonly focus: Cell;
  readonly blasts: readonly Blast[];
}

/** The title, a panel's edges, the result, the statistics, the seed, two lines of lesson and the keys. */
const OTHER_ROWS = 11;
const KEYS: readonly KeyHint[] = [
  ["r", "rematch"],
  ["v", "review"],
  ["s", "stats"],
  ["m", "menu"],
  ["q", "quit"],
];

export function End({ room, match, outcome, lesson, focus, blasts }: EndProps): ReactElement {
  const { game, notation, opening, logFailure } = match;
  const geometry = geometryOf(notation, room, OTHER_ROWS);
  const seatOf = (owner: Player): Seat => {
    const { side, tiles } = underFire(game, owner, blasts);
    return { side, tiles, follows: [focus] };
  };

  const won = outcome.winner === PERSON;
  const how = outcome.resigned
    ? ["You resigned."]
    : turnSpans(game, notation.coords, outcome.winner).slice(1);
  const banner: Span[] = [
    [won ? "victory" : "hit", ` ${winnerText(outcome.winner)} `],
    ["strong", won ? " Well played. " : " You lose. "],
    ...how,
  ];
  const rows = PLAYERS.map((player) => {
    const stats = statsOf(game, player);
    const name = playerName(player).padEnd(LABEL_WIDTH - 2);
    return [
      name,
      stats.won ? "won" : "lost",
      stats.hits,
      stats.misses,
      stats.shots,
      hitsToMisses(stats),
      hitRate(stats),
    ].map(String);
  });
  const [headings = "", ...figures] = tableLines(
    [["", "", "hits", "misses", "shots", "hits to misses", "hit rate"], ...rows],
    2,
  );
  const saved: Span = logFailure ? ["warning", logWarning(match.logPath, logFailure)] : ["muted", LOG_SAVED];
  const seed: Span[] = [label("Seed"), printable(opening.seed)];
  const learnt = lesson ? labelled("warning", "Nemesis", lesson, TEXT_WIDTH) : [];
  // The shortest terminal has no row of its own for the log's message under a lesson.
  const crowded = learnt.length > 1 && room.height < geometry.needs.height - 1;

  return (
    <Frame
      room={room}
      needs={geometry.needs}
      title="Game over"
      status={matchStatus(opening, game)}
      keys={scrolls(notation, geometry) ? [...KEYS, ["arrows", "scroll"]] : KEYS}
    >
      <Table notation={notation} geometry={geometry} seatOf={seatOf} />
      <Gap room={room} from={geometry.needs.height + learnt.length - 1} />
      <Lines lines={[banner, [["muted", headings]], ...figures.map((line) => [line])]} />
      {learnt.length < 2 && <Gap room={room} from={geometry.needs.height + learnt.length - 2} />}
      <Lines lines={[...learnt, ...(crowded ? [[...seed, "  ", saved]] : [seed, [saved]])]} />
    </Frame>
  );
}
