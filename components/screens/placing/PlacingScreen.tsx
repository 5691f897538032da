import { Box } from "ink";
import type { ReactElement } from "react";
import { exampleShip } from "../../../src/app/input-errors.ts";
import { boardTitle } from "../../../src/app/messages.ts";
import { boardWith } from "../../../src/core/board.ts";
import { ownBoardView } from "../../../src/core/board-view.ts";
import { onBoard } from "../../../src/core/cell.ts";
import { PERSON } from "../../../src/core/game.ts";
import { clamp } from "../../../src/core/list.ts";
import type { Notation } from "../../../src/core/notation.ts";
import type { Rules } from "../../../src/core/rules.ts";
import { type Fleet, type Ship, shipCells } from "../../../src/core/ship.ts";
import { fit, widthOf } from "../../../src/terminal/glyphs.ts";
import type { TerminalSize } from "../../../src/terminal/terminal.ts";
import { BoardPanel, type CellHandler } from "../../widgets/BoardPanel.tsx";
import { Gap } from "../../widgets/Gap.tsx";
import { geometryOf, PANEL_GAP } from "../../widgets/geometry.ts";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import { Panel } from "../../widgets/Panel.tsx";
import { ScreenLayout } from "../../widgets/ScreenLayout.tsx";
import { label, typedSpans } from "../../widgets/spans.ts";
import { type Span, TextRows } from "../../widgets/TextRows.tsx";
import { restyled, tilesOf } from "../../widgets/tiles.ts";

interface PlacingScreenProps {
  readonly terminalSize: TerminalSize;
  readonly rules: Rules;
  readonly notation: Notation;
  readonly placed: Fleet;
  /** The next ship. Once all are placed, it only says where to scroll. */
  readonly preview: Ship;
  /** Why the preview cannot be placed. */
  readonly fault: string | undefined;
  readonly notice: string | undefined;
  readonly typed: string;
  readonly canReroll: boolean;
  readonly onCell: CellHandler;
}

/** The title, a panel's edges, three lines of text and the keys. */
const OTHER_ROWS = 7;
/** What a line of the ship list needs besides a name and a hull. */
const SHIP_ROW_MARGINS = 13;
const LONGEST_NAME = 19;

const PLACING_KEYS: readonly KeyHint[] = [
  ["arrows", "move"],
  ["space", "rotate"],
  ["enter", "place"],
  ["bksp", "undo"],
  ["*", "rest random"],
  ["?", "help"],
];

export function PlacingScreen(props: PlacingScreenProps): ReactElement {
  const { terminalSize, rules, notation, placed, preview, fault, notice, typed, canReroll, onCell } = props;
  const geometry = geometryOf(notation, terminalSize, OTHER_ROWS);
  const next = rules.ships[placed.length];
  const cells = next ? shipCells(preview).filter((cell) => onBoard(rules, cell)) : [];
  const look = fault
    ? ({ left: "!", right: "!", tone: "hit" } as const)
    : ({ left: "[", right: "]", tone: "preview" } as const);
  const tiles = restyled(rules, tilesOf(ownBoardView(rules, boardWith(placed))), cells, {
    ...look,
    mark: next?.letter ?? "",
  });

  const nameWidth = Math.min(LONGEST_NAME, Math.max(...rules.ships.map((ship) => widthOf(ship.name))));
  const shipRows = rules.ships.map(({ name, length, letter }, index): Span[] => {
    const title = `${fit(name, nameWidth)} `;
    const hull = fit(
      letter.repeat(length),
      Math.min(length, geometry.panelWidth - nameWidth - SHIP_ROW_MARGINS),
    );
    if (index < placed.length) return ["   ", title, ["ship", hull], ["muted", " placed"]];
    if (index === placed.length)
      return [
        ["accent", ` ▸ ${title}`],
        ["preview", hull],
      ];
    return [["muted", `   ${title}${hull}`]];
  });
  const shipsInSight = Math.max(geometry.window.rows + geometry.labelRows - 1, Math.min(shipRows.length, 10));
  const top = clamp(placed.length - shipsInSight + 2, 0, Math.max(0, shipRows.length - shipsInSight));

  const example = next && exampleShip(notation, next.length);
  const problem = notice ?? fault;
  const lines: Span[][] = example
    ? [
        [label("Place"), ["strong", `your ${next.name}`], `, length ${next.length}`],
        [
          label("Or type"),
          ...typedSpans(typed),
          ["muted", typed ? "" : ` such as ${example.directed}, or ${example.cells}`],
        ],
        [["bad", problem ?? ""]],
      ]
    : [[["good", "Your fleet is ready."], " Press enter to start the battle."], [], []];
  const readyKeys: KeyHint[] = [
    ["enter", "start"],
    ...(canReroll ? [["space", "reroll"] as const] : []),
    ["bksp", "undo a ship"],
    ["esc", "back"],
    ["?", "help"],
  ];

  return (
    <ScreenLayout
      terminalSize={terminalSize}
      needs={geometry.needs}
      title="Place your fleet"
      keys={next ? PLACING_KEYS : readyKeys}
    >
      <Box columnGap={PANEL_GAP} flexShrink={0}>
        <BoardPanel
          notation={notation}
          geometry={geometry}
          tiles={tiles}
          title={[
            ["accent", boardTitle(PERSON)],
            ["muted", " (you)"],
          ]}
          cursor={next && preview}
          follows={[...cells, preview]}
          onCell={onCell}
        />
        <Panel
          width={geometry.panelWidth}
          title={[["strong", "Your fleet"]]}
          caption={[`${placed.length} of ${shipRows.length} placed`]}
        >
          <TextRows lines={[[], ...shipRows.slice(top, top + shipsInSight)]} />
        </Panel>
      </Box>
      <Gap terminalSize={terminalSize} from={geometry.needs.height - 1} />
      <TextRows lines={lines} />
    </ScreenLayout>
  );
}
