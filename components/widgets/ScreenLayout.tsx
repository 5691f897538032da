import { Box } from "ink";
import { createContext, type ReactElement, type ReactNode, useContext } from "react";
import type { TerminalSize } from "../../src/terminal/painter.ts";
import { KeyBar, type KeyHints } from "./KeyBar.tsx";
import { type Span, spansWidth, strong, TextRow, warning } from "./TextRows.tsx";

const STANDARD: TerminalSize = { width: 80, height: 24 };
/** Two rows short of the standard, so that a status bar or a split costs only blank lines. */
export const SMALLEST: TerminalSize = { width: STANDARD.width, height: 22 };
/** What a line of text can use of a standard frame. */
export const TEXT_WIDTH = STANDARD.width - 2;

export const SizeContext = createContext(STANDARD);
/** Whether keys are waiting for slow work. */
export const WorkingContext = createContext(false);

/** The title and the keys. */
export const LAYOUT_ROWS = 2;

export interface ScreenLayoutProps {
  /** What the contents need, if that may be more than the standard. */
  readonly needs?: TerminalSize;
  /** Without one, the frame has no top line. */
  readonly title?: string;
  readonly status?: readonly Span[];
  readonly keys: KeyHints;
  /** Contents that grow as they are worked out start at the top, so that they do not move. */
  readonly fromTop?: boolean;
  readonly children?: ReactNode;
}

/** A screen's outline: the title line, the contents spread down the middle, and the keys. */
export function ScreenLayout({
  needs = STANDARD,
  title,
  status = [],
  keys,
  fromTop,
  children,
}: ScreenLayoutProps): ReactElement {
  const terminalSize = useContext(SizeContext);
  const width = Math.min(terminalSize.width, Math.max(STANDARD.width, needs.width));
  const height = Math.min(terminalSize.height, Math.max(STANDARD.height, needs.height));
  const working = useContext(WorkingContext);
  const heading: Span[] = [["badge", " BATTLESHIP "], "  ", strong(title ?? "")];
  const gap = " ".repeat(Math.max(1, width - 2 - spansWidth(heading) - spansWidth(status)));
  return (
    <Box width={width} height={height} paddingX={1} flexDirection="column" flexShrink={0}>
      {title !== undefined && <TextRow spans={[...heading, gap, ...status]} />}
      <Box flexDirection="column" flexGrow={1} justifyContent={fromTop ? "flex-start" : "center"}>
        {children}
      </Box>
      {working ? <TextRow spans={[warning("Working…")]} /> : <KeyBar keys={keys} width={width - 2} />}
    </Box>
  );
}
