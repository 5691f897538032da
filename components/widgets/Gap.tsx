import { Box } from "ink";
import type { ReactElement } from "react";
import type { TerminalSize } from "../../src/terminal/terminal.ts";

/** A blank row that is left out when the terminal has fewer than `from` rows. */
export function Gap({
  terminalSize,
  from = 24,
}: {
  readonly terminalSize: TerminalSize;
  readonly from?: number;
}): ReactElement {
  return <Box height={terminalSize.height >= from ? 1 : 0} flexShrink={0} />;
}
