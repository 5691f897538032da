import { Box, type DOMElement } from "ink";
import { type ReactElement, type ReactNode, useContext, useLayoutEffect, useRef } from "react";
import { HotspotContext, type PointerHandler } from "./hotspots.ts";

interface HotspotProps {
  readonly onPointer: PointerHandler;
  readonly children: ReactNode;
}

export function Hotspot({ onPointer, children }: HotspotProps): ReactElement {
  const hotspots = useContext(HotspotContext);
  const box = useRef<DOMElement>(null);
  useLayoutEffect(() => (box.current ? hotspots.add(box.current, onPointer) : undefined));
  return (
    <Box ref={box} flexDirection="column" flexShrink={0}>
      {children}
    </Box>
  );
}
