import { Box } from "ink";
import type { ReactElement } from "react";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import { PANEL_EDGES, Panel } from "../../widgets/Panel.tsx";
import { LAYOUT_ROWS, ScreenLayout, SMALLEST, TEXT_WIDTH } from "../../widgets/ScreenLayout.tsx";
import { type Span, TextRows } from "../../widgets/TextRows.tsx";

/** What a page shows at once, in the smallest terminal: all but its title, edges and keys. */
export const PAGE_ROWS = SMALLEST.height - LAYOUT_ROWS - PANEL_EDGES;
export const PAGE_WIDTH = TEXT_WIDTH - 4;

export interface PageContent {
  readonly title: string;
  readonly heading: string;
  readonly lines: readonly (readonly Span[])[];
}

interface PageScreenProps extends PageContent {
  readonly terminalSize: TerminalSize;
  readonly keys: readonly KeyHint[];
  /** The first line in sight. */
  readonly top?: number;
}

/** Text to read. */
export function PageScreen({
  terminalSize,
  title,
  heading,
  lines,
  keys,
  top = 0,
}: PageScreenProps): ReactElement {
  const more = [top > 0 && "↑", top + PAGE_ROWS < lines.length && "↓"].filter(Boolean).join("");
  return (
    <ScreenLayout terminalSize={terminalSize} title={title} keys={more ? [["↑↓", "scroll"], ...keys] : keys}>
      <Panel
        width={TEXT_WIDTH}
        title={[["strong", heading]]}
        footnote={more ? [["warning", `more ${more}`]] : []}
      >
        <Box flexDirection="column" paddingX={1} paddingY={lines.length <= PAGE_ROWS - 2 ? 1 : 0}>
          <TextRows lines={lines.slice(top, top + PAGE_ROWS)} />
        </Box>
      </Panel>
    </ScreenLayout>
  );
}
