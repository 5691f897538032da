import { Box, type DOMElement } from "ink";
import { createContext, type ReactElement, type ReactNode, useContext, useLayoutEffect, useRef } from "react";
import type { Key, Pointer } from "../../src/terminal/keys.ts";

/** `pointer` is measured from the hotspot's own top left. */
export type PointerHandler = (pointer: Pointer) => void;

/** The parts of the frame that answer to the mouse. Ink's own layout says where each one is. */
export class Hotspots {
  private readonly spots = new Map<DOMElement, PointerHandler>();

  /** `press` lets a click stand for a key. */
  constructor(readonly press: (key: Key) => void) {}

  add(element: DOMElement, handler: PointerHandler): () => void {
    this.spots.set(element, handler);
    return () => this.spots.delete(element);
  }

  point(pointer: Pointer): void {
    for (const [element, handler] of this.spots) {
      let { x, y } = pointer;
      for (let node: DOMElement | undefined = element; node; node = node.parentNode) {
        x -= node.yogaNode?.getComputedLeft() ?? 0;
        y -= node.yogaNode?.getComputedTop() ?? 0;
      }
      const { width = 0, height = 0 } = element.yogaNode?.getComputedLayout() ?? {};
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      handler({ ...pointer, x, y });
      return;
    }
  }
}

export const HotspotContext = createContext(new Hotspots(() => undefined));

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
