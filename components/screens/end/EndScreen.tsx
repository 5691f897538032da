import type { ReactElement } from "react";
import { LOG_SAVED, logWarning, playerName, winnerText } from "../../../src/app/messages.ts";
import type { MatchView } from "../../../src/app/play/match.ts";
import type { Cell } from "../../../src/core/cell.ts";
import { PERSON, PLAYERS, type Player } from "../../../src/core/game.ts";
import { hitRate, hitsToMisses, statsOf } from "../../../src/core/stats.ts";
import type { TerminalSize } from "../../../src/terminal/terminal.ts";
import { printable } from "../../../src/text/printable.ts";
import { tableLines } from "../../../src/text/table.ts";
import { BoardPair, type ShownBoard } from "../../widgets/BoardPair.tsx";
import { Gap } from "../../widgets/Gap.tsx";
import { geometryOf, scrolls } from "../../widgets/geometry.ts";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import { ScreenLayout, TEXT_WIDTH } from "../../widgets/ScreenLayout.tsx";
import { LABEL_WIDTH, label, labelled, matchStatus, turnSpans } from "../../widgets/spans.ts";
import { type Span, TextRows } from "../../widgets/TextRows.tsx";
import { type Flash, underFire } from "../../widgets/tiles.ts";

interface EndScreenProps {
  readonly terminalSize: TerminalSize;
  readonly match: MatchView;
  readonly habits: string | undefined;
  readonly focus: Cell;
  readonly flashes: readonly Flash[];
}

/** The title, a panel's edges, the result, the statistics, the seed, two lines on habits and the keys. */
const OTHER_ROWS = 11;
const KEYS: readonly KeyHint[] = [
  ["r", "rematch"],
  ["v", "review"],
  ["s", "stats"],
  ["m", "menu"],
  ["q", "quit"],
];

export function EndScreen({ terminalSize, match, habits, focus, flashes }: EndScreenProps): ReactElement {
  const { game, notation, header, logFailure } = match;
  const outcome = game.outcome ?? { winner: game.toMove, resigned: false };
  const geometry = geometryOf(notation, terminalSize, OTHER_ROWS);
  const boardOf = (owner: Player): ShownBoard => {
    const { board, tiles } = underFire(game, owner, flashes);
    return { board, tiles, follows: [focus] };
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
  const seed: Span[] = [label("Seed"), printable(header.seed)];
  const learnt = habits ? labelled("warning", "Nemesis", habits, TEXT_WIDTH) : [];
  // The shortest terminal has no row of its own for the log's message under two lines on habits.
  const crowded = learnt.length > 1 && terminalSize.height < geometry.needs.height - 1;

  return (
    <ScreenLayout
      terminalSize={terminalSize}
      needs={geometry.needs}
      title="Game over"
      status={matchStatus(header, game)}
      keys={scrolls(notation, geometry) ? [...KEYS, ["arrows", "scroll"]] : KEYS}
    >
      <BoardPair notation={notation} geometry={geometry} boardOf={boardOf} />
      <Gap terminalSize={terminalSize} from={geometry.needs.height + learnt.length - 1} />
      <TextRows lines={[banner, [["muted", headings]], ...figures.map((line) => [line])]} />
      {learnt.length < 2 && (
        <Gap terminalSize={terminalSize} from={geometry.needs.height + learnt.length - 2} />
      )}
      <TextRows lines={[...learnt, ...(crowded ? [[...seed, "  ", saved]] : [seed, [saved]])]} />
    </ScreenLayout>
  );
}
