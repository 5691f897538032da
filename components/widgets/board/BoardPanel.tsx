import { type ReactElement, useContext, useRef } from "react";
import type { Cell } from "../../../src/rules/cell.ts";
import { clamp } from "../../../src/rules/list.ts";
import type { Pointer } from "../../../src/terminal/keys.ts";
import { ThemeContext } from "../../theme/theme.ts";
import { Hotspot } from "../Hotspot.tsx";
import { PANEL_EDGES, Panel } from "../Panel.tsx";
import { type Span, TextBlock, warning } from "../TextRows.tsx";
import { type Grid, gridLines } from "./grid-lines.ts";

export type CellHandler = (cell: Cell, pointer: Pointer["name"]) => void;

export interface BoardPanelProps extends Grid {
  readonly title: readonly Span[];
  readonly caption?: readonly Span[];
  /** A board that scrolls keeps these in sight, the last above all. */
  readonly follows?: readonly Cell[];
  /** Lines under the grid. */
  readonly below?: readonly (readonly Span[])[];
  readonly onCell?: CellHandler | undefined;
}

/** Scrolls no further than it must, so the board stays still under the mouse. */
function scrolled(start: number, target: number, seen: number): number {
  return clamp(start, target - seen + 1, target);
}

/** Draws the tiles it is handed, for placing, battle, review and stats alike. It knows no rules. */
export function BoardPanel({
  title,
  caption = [],
  follows = [],
  below = [],
  onCell,
  ...grid
}: BoardPanelProps): ReactElement {
  const { notation, geometry } = grid;
  const { window, cell: size, labelRows, indent } = geometry;
  const theme = useContext(ThemeContext);
  const scroll = useRef<Cell>({ row: 0, col: 0 });
  let { row, col } = scroll.current;
  for (const cell of follows)
    [row, col] = [scrolled(row, cell.row, window.rows), scrolled(col, cell.col, window.cols)];
  const corner = {
    row: clamp(row, 0, notation.rows - window.rows),
    col: clamp(col, 0, notation.cols - window.cols),
  };
  scroll.current = corner;

  const more = [
    corner.col > 0 && "←",
    corner.row > 0 && "↑",
    corner.row + window.rows < notation.rows && "↓",
    corner.col + window.cols < notation.cols && "→",
  ].filter(Boolean);
  const onPointer = ({ name, x, y }: Pointer): void => {
    const [down, across] = [Math.floor((y - labelRows) / size.height), Math.floor((x - indent) / size.width)];
    const inside = down >= 0 && down < window.rows && across >= 0 && across < window.cols;
    if (inside) onCell?.({ row: corner.row + down, col: corner.col + across }, name);
  };
  return (
    <Panel
      width={geometry.panelWidth}
      title={title}
      caption={caption}
      footnote={more.length > 0 ? [warning(`more ${more.join("")}`)] : []}
    >
      <Hotspot onPointer={onPointer}>
        <TextBlock
          width={geometry.panelWidth - PANEL_EDGES}
          lines={[...gridLines(theme, grid, corner).map((line) => [line]), ...below]}
        />
      </Hotspot>
    </Panel>
  );
}
