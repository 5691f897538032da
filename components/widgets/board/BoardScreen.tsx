import { Box } from "ink";
import type { ReactElement, ReactNode } from "react";
import { clamp } from "../../../src/core/list.ts";
import type { Notation } from "../../../src/core/notation.ts";
import { Gap } from "../Gap.tsx";
import { Hotspot } from "../Hotspot.tsx";
import type { PointerHandler } from "../hotspots.ts";
import type { KeyHint } from "../KeyBar.tsx";
import { PANEL_EDGES } from "../Panel.tsx";
import { LAYOUT_ROWS, ScreenLayout, type ScreenLayoutProps, TEXT_WIDTH } from "../ScreenLayout.tsx";
import { type Span, TextRow } from "../TextRows.tsx";
import { FLEET_ROWS } from "./fleet-lines.ts";
import { AIR, type Geometry, geometryOf, PANEL_GAP, scrolls } from "./geometry.ts";

export type Line = readonly Span[] | { readonly spans: readonly Span[]; readonly onPointer: PointerHandler };

interface BoardScreenProps extends Pick<ScreenLayoutProps, "terminalSize" | "title" | "status" | "keys"> {
  readonly notation: Notation;
  /** Two, or one with a list beside it. */
  readonly boards: number;
  /** Whether each fleet's state goes under its board. */
  readonly showsFleets?: boolean;
  /** The width of one more panel, which is shown if there is room. */
  readonly extraWidth?: number;
  /** Takes the place of the up and down keys if the board does not fit. */
  readonly scrollKeys?: KeyHint;
  /** The text under the boards. With no rows to spare, it must be as tall whatever it says, or the boards would jump. */
  text(width: number, spareRows: number): readonly Line[];
  children(geometry: Geometry, hasExtra: boolean): ReactNode;
}

/** Boards over lines of text. The boards take all the room that the text leaves. */
export function BoardScreen({
  notation,
  boards,
  showsFleets,
  extraWidth = 0,
  scrollKeys,
  text,
  children,
  ...layout
}: BoardScreenProps): ReactElement {
  const otherRows = LAYOUT_ROWS + PANEL_EDGES + (showsFleets ? FLEET_ROWS : 0) + text(TEXT_WIDTH, 0).length;
  const geometry = geometryOf(notation, layout.terminalSize, otherRows, boards);
  const spareRows = showsFleets ? 0 : clamp(geometry.spareRows, 0, AIR);
  const lines = text(Math.max(TEXT_WIDTH, geometry.needs.width - 2), spareRows);
  const widest = geometry.needs.width + PANEL_GAP + extraWidth;
  const hasExtra = extraWidth > 0 && widest <= layout.terminalSize.width;
  const keys =
    scrollKeys && scrolls(notation, geometry)
      ? [...layout.keys.filter(([key]) => key !== "↑↓"), scrollKeys]
      : layout.keys;
  return (
    <ScreenLayout
      {...layout}
      needs={hasExtra ? { ...geometry.needs, width: widest } : geometry.needs}
      keys={keys}
    >
      <Box columnGap={PANEL_GAP} flexShrink={0}>
        {children(geometry, hasExtra)}
      </Box>
      <Gap if={text(TEXT_WIDTH, 0).length + spareRows > lines.length} />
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
