import { Box } from "ink";
import { type ReactElement, type ReactNode, useContext } from "react";
import { ThemeContext } from "../theme/theme.ts";
import { type Span, spansWidth, TextRow } from "./TextRows.tsx";

export const PANEL_EDGES = 2;

interface PanelProps {
  readonly width: number;
  readonly title: readonly Span[];
  /** Set into the bottom edge, at the left and at the right. A caption's last parts are left out if they do not fit. */
  readonly footnote?: readonly Span[];
  readonly caption?: readonly Span[];
  readonly children: ReactNode;
}

function edge(width: number, corners: string, left: readonly Span[], right: readonly Span[]): Span[] {
  const inset = (spans: readonly Span[]): Span[] => (spans.length > 0 ? [" ", ...spans, " "] : []);
  const room = width - 4 - spansWidth([...inset(left), ...inset(right)]);
  if (room < 0 && right.length > 0) return edge(width, corners, left, right.slice(0, -1));
  const rule = "─".repeat(Math.max(0, room));
  return [
    ["edge", `${corners[0]}─`],
    ...inset(left),
    ["edge", rule],
    ...inset(right),
    ["edge", `─${corners[1]}`],
  ];
}

export function Panel({ width, title, footnote = [], caption = [], children }: PanelProps): ReactElement {
  const { edgeColour } = useContext(ThemeContext);
  return (
    <Box width={width} flexDirection="column" flexShrink={0}>
      <TextRow spans={edge(width, "┌┐", title, [])} />
      <Box
        borderStyle="single"
        borderColor={edgeColour}
        borderDimColor={edgeColour === undefined}
        borderTop={false}
        borderBottom={false}
        flexDirection="column"
        flexGrow={1}
      >
        {children}
      </Box>
      <TextRow spans={edge(width, "└┘", footnote, caption)} />
    </Box>
  );
}
