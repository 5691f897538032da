import { Box } from "ink";
import type { ReactElement } from "react";
import type { Extent } from "../../src/terminal/terminal.ts";
import { SMALLEST } from "../widgets/Frame.tsx";
import { Lines } from "../widgets/Line.tsx";
import { wrap } from "../widgets/wrap.ts";

export function fitsIn(room: Extent): boolean {
  return room.width >= SMALLEST.width && room.height >= SMALLEST.height;
}

export function TooSmall({ room }: { readonly room: Extent }): ReactElement {
  const width = Math.min(room.width, 44);
  const text = `Terminal too small: it is ${room.width}x${room.height}, and Battleship needs ${SMALLEST.width}x${SMALLEST.height}. Make it larger to carry on, or press q to quit.`;
  return (
    <Box width={width} flexDirection="column">
      <Lines
        lines={wrap(text, width)
          .slice(0, room.height)
          .map((line) => [line])}
      />
    </Box>
  );
}
