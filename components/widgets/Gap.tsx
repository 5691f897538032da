import { Box } from "ink";
import type { ReactElement } from "react";
import type { Extent } from "../../src/terminal/terminal.ts";

/** A blank row that is left out when the terminal has fewer than `from` rows. */
export function Gap({ room, from = 24 }: { readonly room: Extent; readonly from?: number }): ReactElement {
  return <Box height={room.height >= from ? 1 : 0} flexShrink={0} />;
}
