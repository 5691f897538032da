import { Box } from "ink";
import type { ReactElement, ReactNode } from "react";
import type { Extent } from "../../src/terminal/terminal.ts";
import { KeyBar, type KeyHint } from "./KeyBar.tsx";
import { Line, type Span, spansWidth } from "./Line.tsx";

const STANDARD: Extent = { width: 80, height: 24 };
/** Two rows short of the standard, so that a status bar or a split costs only blank lines. */
export const SMALLEST: Extent = { width: STANDARD.width, height: 22 };
/** What a line of text can use of a standard frame. */
export const TEXT_WIDTH = STANDARD.width - 2;

interface FrameProps {
  readonly room: Extent;
  /** What the contents need, if that may be more than the standard. */
  readonly needs?: Extent;
  /** Without one, the frame has no top line. */
  readonly title?: string;
  readonly status?: readonly Span[];
  readonly keys: readonly KeyHint[];
  readonly children: ReactNode;
}

/** A screen's outline: the title line, the contents spread down the middle, and the keys. */
export function Frame({
  room,
  needs = STANDARD,
  title,
  status = [],
  keys,
  children,
}: FrameProps): ReactElement {
  const width = Math.min(room.width, Math.max(STANDARD.width, needs.width));
  const height = Math.min(room.height, Math.max(STANDARD.height, needs.height));
  const heading: Span[] = [["badge", " BATTLESHIP "], "  ", ["strong", title ?? ""]];
  const gap = " ".repeat(Math.max(1, width - 2 - spansWidth(heading) - spansWidth(status)));
  return (
    <Box width={width} height={height} paddingX={1} flexDirection="column" flexShrink={0}>
      {title !== undefined && <Line spans={[...heading, gap, ...status]} />}
      <Box flexDirection="column" flexGrow={1} justifyContent="center">
        {children}
      </Box>
      <KeyBar hints={keys} width={width - 2} />
    </Box>
  );
}
