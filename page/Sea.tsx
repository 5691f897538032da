import { type CSSProperties, type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import type { BoardUnderFire, PageView } from "../src/modes/web/protocol.ts";
import { type Coords, formatCell, labelsOf, notationOf } from "../src/notation/notation.ts";
import { allCells, type Cell, sameCell } from "../src/rules/cell.ts";
import { type BoardView, MARKS } from "../src/rules/game-view.ts";
import { itemAt } from "../src/rules/list.ts";
import type { Ship } from "../src/rules/ship.ts";
import { counted } from "../src/text/words.ts";

/** The style that puts an element on a cell, or along a ship. */
export function at({ row, col }: Cell, length = 1): CSSProperties {
  return { "--row": row, "--col": col, "--length": length } as CSSProperties;
}

export const ARROW_STEPS: Readonly<Record<string, Cell>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

/** On a phone, a board with a longer side than this has cells too small for a finger. */
const FINGER_SIDE = 12;

interface SeaProps {
  readonly view: PageView;
  readonly label: string;
  /** A small sea is only looked at, so it has no labels and no zoom. */
  readonly isSmall?: boolean;
  /** Its row and column are lit. */
  readonly aim?: Cell | undefined;
  readonly children: ReactNode;
}

/** A board's water and labels. All that lies on it is placed by `at`. */
export function Sea({ view: { rules, coords }, label, isSmall, aim, children }: SeaProps): ReactElement {
  const [isZoomed, setZoomed] = useState(false);
  const porthole = useRef<HTMLDivElement>(null);
  const [more, setMore] = useState("");
  const lookRound = (): void => setMore(isZoomed && porthole.current ? hiddenSides(porthole.current) : "");
  useEffect(lookRound, [isZoomed]);
  const canZoom = !isSmall && Math.max(rules.rows, rules.cols) > FINGER_SIDE;
  const labels = labelsOf(notationOf(rules, coords));
  const margin = (names: readonly string[], lit: number | undefined): ReactNode =>
    names.map((name, index) => (
      <span key={name} className={index === lit ? "lit" : ""}>
        {name}
      </span>
    ));
  return (
    <section
      aria-label={label}
      className={`sea ${isSmall ? "small" : ""} ${isZoomed ? "zoomed" : ""}`}
      style={{ "--rows": rules.rows, "--cols": rules.cols } as CSSProperties}
    >
      <div ref={porthole} className="porthole" onScroll={lookRound}>
        <div className="chart">
          <div className="cols" aria-hidden>
            {margin(labels.cols, aim?.col)}
          </div>
          <div className="rows" aria-hidden>
            {margin(labels.rows, aim?.row)}
          </div>
          <div className="water">
            {aim && <div className="crosshair" style={at(aim)} />}
            {children}
          </div>
        </div>
      </div>
      <div className="more" aria-hidden>
        {more.split(" ").map((side) => side && <i key={side} className={side} />)}
      </div>
      {canZoom && (
        <button type="button" className="link" onClick={() => setZoomed(!isZoomed)}>
          {isZoomed ? "Show the whole board" : "Zoom in"}
        </button>
      )}
    </section>
  );
}

/** The sides on which more of a board lies out of sight, with spaces between them. */
function hiddenSides(porthole: HTMLElement): string {
  const { scrollLeft: left, scrollTop: up, scrollWidth, scrollHeight, clientWidth, clientHeight } = porthole;
  const beyond = {
    left,
    up,
    right: scrollWidth - clientWidth - left,
    down: scrollHeight - clientHeight - up,
  };
  return Object.entries(beyond)
    .flatMap(([side, pixels]) => (pixels > 2 ? side : []))
    .join(" ");
}

/** A ship from above, with its bow to the right. */
export function Hull({ length }: { readonly length: number }): ReactElement {
  const end = 20 * length;
  const turrets = length < 3 ? [] : length < 5 ? [13, end - 18] : [13, 28, end - 33, end - 18];
  return (
    <svg viewBox={`0 0 ${end} 20`} aria-hidden>
      <path
        className="deck"
        d={`M6 3.5H${end - 13}Q${end - 5} 4.5 ${end - 1.5} 10Q${end - 5} 15.5 ${end - 13} 16.5H6Q2 16.5 2 10T6 3.5Z`}
      />
      <rect
        className="bridge"
        x={end / 2 - 2 - Math.min(length, 4) * 1.7}
        y="7"
        width={Math.min(length, 4) * 3.4}
        height="6"
        rx="1.5"
      />
      {turrets.map((x) => (
        <g key={x} className="turret">
          <circle cx={x} cy="10" r="3" />
          <rect x={x < end / 2 ? x - 7 : x} y="9.2" width="7" height="1.6" />
        </g>
      ))}
    </svg>
  );
}

/** Where a ship lies, for a screen reader. */
export function placeText(coords: Coords, ship: Ship): string {
  return `${ship.direction === "H" ? "across" : "down"} from ${formatCell(coords, ship)}`;
}

/** The ships that may be seen on a board, and the marks of the shots at it. */
export function Marks({
  view: { rules, coords },
  board,
}: {
  readonly view: PageView;
  readonly board: BoardUnderFire;
}): ReactElement {
  return (
    <>
      {board.ships.map(
        ({ ship, name, sunk, cells = [] }) =>
          ship && (
            <div
              key={name}
              className={`ship ${ship.direction} ${sunk ? "wreck" : ""}`}
              style={at(ship, ship.length)}
              role="img"
              aria-label={`${name}, ${placeText(coords, ship)}, ${sunk ? "sunk" : counted(cells.filter(({ kind }) => kind === "hit").length, "hit")}`}
            >
              <Hull length={ship.length} />
            </div>
          ),
      )}
      {allCells(rules).map((cell, index) => {
        const { kind, mark } = itemAt(board.cells, index);
        const isLatest = board.latest.some((other) => sameCell(other, cell));
        if (kind === "unknown" || kind === "ship") return undefined;
        return (
          <div
            key={`${cell.row} ${cell.col}`}
            className={`mark ${kind} ${isLatest ? "latest" : ""}`}
            style={at(cell)}
            aria-hidden
          >
            {kind === "hit" && mark !== MARKS.hit && mark}
          </div>
        );
      })}
    </>
  );
}

/** Which of a board's ships are still afloat. */
export function FleetList({
  title,
  board,
}: {
  readonly title: string;
  readonly board: BoardView;
}): ReactElement {
  return (
    <div className="fleet">
      <h2>
        {title}: {counted(board.ships.filter(({ sunk }) => !sunk).length, "ship")} left
      </h2>
      <ul>
        {board.ships.map(({ name, length, sunk }) => (
          <li
            key={name}
            className={sunk ? "wreck" : ""}
            style={at({ row: 0, col: 0 }, length)}
            title={name}
            aria-label={`${name}, ${length} long, ${sunk ? "sunk" : "afloat"}`}
          >
            <Hull length={length} />
          </li>
        ))}
      </ul>
    </div>
  );
}
