import { Box } from "ink";
import type { ReactElement } from "react";

/** A blank row, where the screen has one to spare. */
export function Gap({ if: wanted }: { readonly if: boolean }): ReactElement {
  return <Box height={wanted ? 1 : 0} flexShrink={0} />;
}
