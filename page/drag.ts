import type { PointerEvent as Press } from "react";
import { type Cell, sameCell } from "../src/rules/cell.ts";

type Point = Pick<MouseEvent, "clientX" | "clientY">;

/** A finger this near the edge of a zoomed board scrolls it, by so much at each tick. */
const SCROLLING = { edgePixels: 36, stepPixels: 10, tickMs: 30 };

/** The cell under a point, on the board where that ship lies. */
export function cellUnder(ship: HTMLElement, { clientX, clientY }: Point): Cell {
  const { left = 0, top = 0 } = ship.parentElement?.getBoundingClientRect() ?? {};
  const side = Number.parseFloat(getComputedStyle(ship).height);
  return { row: Math.floor((clientY - top) / side), col: Math.floor((clientX - left) / side) };
}

/** Follows a finger until it lifts. Once it has left its first cell, `onDrag` is told how far from there it is. */
export function followDrag(press: Press<HTMLElement>, onDrag: (step: Cell) => void): void {
  const ship = press.currentTarget;
  const porthole = ship.closest(".porthole");
  const from = cellUnder(ship, press);
  const lifted = new AbortController();
  let finger: Point = press;
  let last = from;
  let hasMoved = false;
  const follow = (): void => {
    const to = cellUnder(ship, finger);
    if (sameCell(to, last)) return;
    [last, hasMoved] = [to, true];
    onDrag({ row: to.row - from.row, col: to.col - from.col });
  };
  const scrolling = setInterval(() => {
    if (!porthole || !hasMoved) return;
    const { left, right, top, bottom } = porthole.getBoundingClientRect();
    porthole.scrollBy(push(finger.clientX, left, right), push(finger.clientY, top, bottom));
    follow();
  }, SCROLLING.tickMs);
  const { signal } = lifted;
  const listen = (
    type: "pointermove" | "pointerup" | "pointercancel",
    act: (event: PointerEvent) => void,
  ): void => addEventListener(type, (event) => event.pointerId === press.pointerId && act(event), { signal });
  signal.onabort = () => clearInterval(scrolling);
  listen("pointermove", (event) => {
    finger = event;
    follow();
  });
  listen("pointerup", () => lifted.abort());
  listen("pointercancel", () => lifted.abort());
}

function push(at: number, start: number, end: number): number {
  const { edgePixels, stepPixels } = SCROLLING;
  return stepPixels * (Number(at > end - edgePixels) - Number(at < start + edgePixels));
}
