import { Box } from "ink";
import type { ReactElement } from "react";
import type { Extent } from "../../src/terminal/terminal.ts";
import { Frame, SMALLEST, TEXT_WIDTH } from "../widgets/Frame.tsx";
import type { KeyHint } from "../widgets/KeyBar.tsx";
import { Lines, type Span } from "../widgets/Line.tsx";
import { Panel } from "../widgets/Panel.tsx";

/** What a page shows at once, in the smallest terminal: all but its title, edges and keys. */
export const PAGE_ROWS = SMALLEST.height - 4;
export const PAGE_WIDTH = TEXT_WIDTH - 4;

export interface PageContent {
  readonly title: string;
  readonly heading: string;
  readonly lines: readonly (readonly Span[])[];
}

interface PageProps extends PageContent {
  readonly room: Extent;
  readonly keys: readonly KeyHint[];
  /** The first line in sight. */
  readonly top?: number;
}

/** Text to read. */
export function Page({ room, title, heading, lines, keys, top = 0 }: PageProps): ReactElement {
  const more = [top > 0 && "↑", top + PAGE_ROWS < lines.length && "↓"].filter(Boolean).join("");
  return (
    <Frame room={room} title={title} keys={more ? [["↑↓", "scroll"], ...keys] : keys}>
      <Panel
        width={TEXT_WIDTH}
        title={[["strong", heading]]}
        footnote={more ? [["warning", `more ${more}`]] : []}
      >
        <Box flexDirection="column" paddingX={1} paddingY={lines.length <= PAGE_ROWS - 2 ? 1 : 0}>
          <Lines lines={lines.slice(top, top + PAGE_ROWS)} />
        </Box>
      </Panel>
    </Frame>
  );
}
