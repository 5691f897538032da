import { Box } from "ink";
import type { ReactElement } from "react";
import type { TerminalSize } from "../../src/terminal/painter.ts";
import { SMALLEST } from "../widgets/ScreenLayout.tsx";
import { TextRows } from "../widgets/TextRows.tsx";
import { wrap } from "../widgets/wrap.ts";

export function fitsIn(terminalSize: TerminalSize): boolean {
  return terminalSize.width >= SMALLEST.width && terminalSize.height >= SMALLEST.height;
}

export function TooSmallScreen({ terminalSize }: { readonly terminalSize: TerminalSize }): ReactElement {
  const width = Math.min(terminalSize.width, 44);
  const text = `Terminal too small: it is ${terminalSize.width}x${terminalSize.height}, and Battleship needs ${SMALLEST.width}x${SMALLEST.height}. Make it larger to carry on, or press q to quit.`;
  return (
    <Box width={width} flexDirection="column">
      <TextRows
        lines={wrap(text, width)
          .slice(0, terminalSize.height)
          .map((line) => [line])}
      />
    </Box>
  );
}
