import { Box } from "ink";
import { type ReactElement, useContext } from "react";
import type { Notation } from "../../../src/notation/notation.ts";
import type { ShipState } from "../../../src/rules/game-view.ts";
import { Hotspot, type PointerHandler } from "../Hotspot.tsx";
import type { KeyHints } from "../KeyBar.tsx";
import { PANEL_EDGES, Panel } from "../Panel.tsx";
import {
  LAYOUT_ROWS,
  ScreenLayout,
  type ScreenLayoutProps,
  SizeContext,
  TEXT_WIDTH,
} from "../ScreenLayout.tsx";
import { Gap, type Span, strong, TextRow, TextRows } from "../TextRows.tsx";
import { BoardPanel, type BoardPanelProps } from "./BoardPanel.tsx";
import { FLEET_ROWS, fleetLines } from "./fleet-lines.ts";
import { AIR, geometryOf, PANEL_GAP, SIDE_PANEL_WIDTH, scrolls } from "./geometry.ts";

export type Line = readonly Span[] | { readonly spans: readonly Span[]; readonly onPointer: PointerHandler };

export interface ShownBoard extends Omit<BoardPanelProps, "notation" | "geometry" | "below"> {
  /** Their state is shown under the board. */
  readonly ships?: readonly ShipState[];
}

/** A list beside the boards. Beside two, it is shown only if there is room. */
export interface SidePanel {
  readonly title: string;
  readonly caption?: string;
  /** Whether it takes the rest of the window's width. */
  readonly grows?: boolean;
  lines(rows: number, width: number): readonly (readonly Span[])[];
}

interface BoardScreenProps extends Pick<ScreenLayoutProps, "title" | "status" | "keys"> {
  readonly notation: Notation;
  readonly boards: readonly ShownBoard[];
  readonly side?: SidePanel | undefined;
  /** Takes the place of the up and down keys if the board does not fit. */
  readonly scrollKeys?: KeyHints;
  /** Goes over the boards, in one row or, if there are rows to spare, in three. */
  headline?: ((width: number, rows: number) => readonly (readonly Span[])[]) | undefined;
  /** The text under the boards. With no rows to spare, it must be as tall whatever it says, or the boards would jump. */
  text(width: number, spareRows: number): readonly Line[];
}

const NARROW_SIDE = 28;

/** Boards over lines of text. The boards take all the room that the text leaves. */
export function BoardScreen({
  notation,
  boards,
  side,
  scrollKeys,
  headline,
  text,
  ...layout
}: BoardScreenProps): ReactElement {
  const terminalSize = useContext(SizeContext);
  const fleetRows = boards.some(({ ships }) => ships) ? FLEET_ROWS : 0;
  const textRows = text(TEXT_WIDTH, 0).length;
  const geometry = geometryOf(
    notation,
    terminalSize,
    LAYOUT_ROWS + PANEL_EDGES + fleetRows + textRows + (headline ? 1 : 0),
    boards.length,
  );
  const { needs, panelWidth, gridRows } = geometry;
  const tall = headline && geometry.spareRows > 2;
  const spareRows = Math.max(0, geometry.spareRows - (tall ? 2 : 0));
  const fleets = boards.map(({ ships }) => {
    const fleet = ships ? fleetLines(ships, panelWidth - PANEL_EDGES, fleetRows + spareRows) : [];
    return ships && fleet.length < fleetRows + spareRows ? [[], ...fleet] : fleet;
  });
  const textSpare = fleetRows > 0 ? 0 : Math.min(spareRows, AIR);
  const growth = side?.grows ? terminalSize.width - needs.width : 0;
  const textWidth = Math.max(TEXT_WIDTH, needs.width + growth - 2);
  const lines = text(textWidth, textSpare);
  const width = needs.width + (side && boards.length > 1 ? PANEL_GAP + NARROW_SIDE : growth);
  const showsSide = side && width <= terminalSize.width;
  const { "↑↓": _, ...otherKeys } = layout.keys;
  const keys = scrollKeys && scrolls(notation, geometry) ? { ...otherKeys, ...scrollKeys } : layout.keys;
  return (
    <ScreenLayout
      {...layout}
      needs={{ width: showsSide ? width : needs.width, height: needs.height + (tall ? 2 : 0) }}
      keys={keys}
    >
      <TextRows lines={headline?.(textWidth, tall ? 3 : 1) ?? []} />
      <Box columnGap={PANEL_GAP} flexShrink={0}>
        {boards.map((board, index) => (
          <BoardPanel key={index} notation={notation} geometry={geometry} below={fleets[index]} {...board} />
        ))}
        {showsSide && (
          <Panel
            width={boards.length > 1 ? NARROW_SIDE : SIDE_PANEL_WIDTH + growth}
            title={[strong(side.title)]}
            caption={side.caption ? [side.caption] : []}
          >
            <TextRows
              lines={side.lines(
                gridRows + Math.max(...fleets.map(({ length }) => length)),
                SIDE_PANEL_WIDTH + growth - PANEL_EDGES,
              )}
            />
          </Panel>
        )}
      </Box>
      <Gap if={textRows + textSpare > lines.length} />
      {lines.map((line, row) =>
        "spans" in line ? (
          <Hotspot key={row} onPointer={line.onPointer}>
            <TextRow spans={line.spans} />
          </Hotspot>
        ) : (
          <TextRow key={row} spans={line} />
        ),
      )}
    </ScreenLayout>
  );
}
