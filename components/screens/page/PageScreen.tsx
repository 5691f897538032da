import { Box } from "ink";
import type { ReactElement } from "react";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import { PANEL_EDGES, Panel } from "../../widgets/Panel.tsx";
import { LAYOUT_ROWS, ScreenLayout, TEXT_WIDTH } from "../../widgets/ScreenLayout.tsx";
import { type Span, TextRows } from "../../widgets/TextRows.tsx";

export const PAGE_WIDTH = TEXT_WIDTH - 4;

type Lines = readonly (readonly Span[])[];

export interface PageContent {
  readonly title: string;
  readonly heading: string;
  /** A function fills the whole window, and is told the room that it has. */
  readonly lines: Lines | ((room: TerminalSize) => Lines);
}

interface PageScreenProps extends PageContent {
  readonly terminalSize: TerminalSize;
  readonly keys: readonly KeyHint[];
  /** The first line in sight. */
  readonly top?: number;
}

/** A page's lines in that terminal, and how many are in sight at once. */
export function laidOut(
  { lines }: Pick<PageContent, "lines">,
  terminal: TerminalSize,
): { lines: Lines; rows: number } {
  const rows = terminal.height - LAYOUT_ROWS - PANEL_EDGES;
  return {
    rows,
    lines: typeof lines === "function" ? lines({ width: terminal.width - 6, height: rows }) : lines,
  };
}

/** Text to read. */
export function PageScreen({
  terminalSize,
  title,
  heading,
  keys,
  top = 0,
  ...content
}: PageScreenProps): ReactElement {
  const { lines, rows } = laidOut(content, terminalSize);
  const fills = typeof content.lines === "function";
  const more = [top > 0 && "↑", top + rows < lines.length && "↓"].filter(Boolean).join("");
  const padding = !fills && lines.length <= rows - 2 ? 1 : 0;
  const needs = fills
    ? terminalSize
    : { width: 0, height: lines.length + 2 * padding + LAYOUT_ROWS + PANEL_EDGES };
  return (
    <ScreenLayout
      terminalSize={terminalSize}
      needs={needs}
      title={title}
      keys={more ? [["↑↓", "scroll"], ...keys] : keys}
    >
      <Panel
        width={fills ? terminalSize.width - 2 : TEXT_WIDTH}
        title={[["strong", heading]]}
        footnote={more ? [["warning", `more ${more}`]] : []}
      >
        <Box flexDirection="column" paddingX={1} paddingY={padding} minHeight={fills ? rows : 0}>
          <TextRows lines={lines.slice(top, top + rows)} />
        </Box>
      </Panel>
    </ScreenLayout>
  );
}
