import {
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactElement,
  useEffect,
  useRef,
  useState,
} from "react";
import { freshToken } from "../src/network/secrets.ts";
import { keptOnBoard, placingOrder, spotFault } from "../src/play/placing.ts";
import { type Cell, sameCell } from "../src/rules/cell.ts";
import { itemAt } from "../src/rules/list.ts";
import { stream } from "../src/rules/random.ts";
import { randomFleet } from "../src/rules/random-fleet.ts";
import type { Fleet, Ship } from "../src/rules/ship.ts";
import { recall, remember } from "./memory.ts";
import { ARROW_STEPS, at, Hull, placeText, Sea } from "./Sea.tsx";
import { Stage, type StageProps } from "./Stage.tsx";

/** A ship may be put anywhere on the board, so that a crowded fleet can be moved about. Only "Ready" needs it to be lawful. */
export function Placing({ onRename, ...stage }: StageProps & { onRename(): void }): ReactElement {
  const { view, isLinked, send } = stage;
  const { rules, coords, host } = view;
  const shuffle = (): Fleet => randomFleet(rules, stream(freshToken(), "fleet"));
  const draftKey = `fleet ${location.hash}`;
  const [draft, setDraft] = useState<Fleet>(() => JSON.parse(recall(draftKey) ?? "null") ?? shuffle());
  const [held, setHeld] = useState(0);
  const water = useRef<HTMLButtonElement>(null);
  /** Where a drag began, and whether it has left that cell. */
  const drag = useRef<{ from: Cell; ship: Ship; hasMoved: boolean }>(undefined);
  const isReady = view.fleet !== undefined;
  const fleet = view.fleet ?? draft;
  // A fleet that is being arranged outlasts a reload. One that has been played is not offered again.
  useEffect(() => remember(draftKey, JSON.stringify(draft)), [draftKey, draft]);
  const faults = fleet.map((ship, index) => {
    const others = placingOrder(
      rules,
      fleet.map((other, at) => (at === index ? undefined : other)),
      index,
    );
    return spotFault(others.rules, others.placed, ship);
  });
  const fault = faults[held] ?? faults.find(Boolean);

  const put = (index: number, ship: Ship): void => setDraft(draft.with(index, keptOnBoard(rules, ship)));
  const cellUnder = ({ clientX, clientY }: MouseEvent): Cell => {
    const { left = 0, top = 0, width = 1 } = water.current?.getBoundingClientRect() ?? {};
    const cellsIn = (pixels: number): number => Math.floor((pixels * rules.cols) / width);
    return { row: cellsIn(clientY - top), col: cellsIn(clientX - left) };
  };
  const grab = (event: PointerEvent, ship: Ship, index: number): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { from: cellUnder(event), ship, hasMoved: false };
    setHeld(index);
  };
  const pull = (event: PointerEvent, index: number): void => {
    if (!drag.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const [{ from, ship }, to] = [drag.current, cellUnder(event)];
    drag.current.hasMoved ||= !sameCell(from, to);
    put(index, shifted(ship, { row: to.row - from.row, col: to.col - from.col }));
  };
  const steer = (event: KeyboardEvent, ship: Ship, index: number): void => {
    const step = ARROW_STEPS[event.key];
    drag.current = undefined;
    if (!step) return;
    event.preventDefault();
    put(index, shifted(ship, step));
  };

  const ships = fleet.map((ship, index) => {
    const { name } = itemAt(rules.ships, index);
    return (
      <button
        key={name}
        type="button"
        disabled={isReady}
        className={`ship ${ship.direction} ${faults[index] ? "clash" : ""} ${index === held && !isReady ? "held" : ""}`}
        style={at(ship, ship.length)}
        aria-label={`${name}, ${placeText(coords, ship)}. Arrows move it, and Enter turns it.`}
        onFocus={() => setHeld(index)}
        onPointerDown={(event) => grab(event, ship, index)}
        onPointerMove={(event) => pull(event, index)}
        onKeyDown={(event) => steer(event, ship, index)}
        onClick={() => drag.current?.hasMoved || put(index, turned(ship))}
      >
        <Hull length={ship.length} />
      </button>
    );
  });
  return (
    <Stage
      {...stage}
      title={isReady ? `Waiting for ${host.name}` : "Hide your fleet"}
      news={isReady ? "Your fleet is ready." : (fault ?? "Drag a ship, or tap it to turn it.")}
      actions={
        isReady || (
          <>
            <button type="button" onClick={() => setDraft(shuffle)}>
              Shuffle
            </button>
            <button
              type="button"
              className="main"
              disabled={!isLinked || fault !== undefined}
              onClick={() => {
                remember(draftKey);
                send({ type: "place", fleet });
              }}
            >
              Ready
            </button>
          </>
        )
      }
    >
      <Sea view={view} label="Your fleet">
        <button
          ref={water}
          type="button"
          className="open-water"
          tabIndex={-1}
          aria-hidden
          disabled={isReady}
          onClick={(event) => put(held, { ...itemAt(fleet, held), ...cellUnder(event) })}
        />
        {ships}
      </Sea>
      <aside className="notes">
        <p>{view.rulesText.slice(1, -1).join(" ")}</p>
        <p>
          {host.name}{" "}
          {host.hasPlaced
            ? "is ready"
            : host.wantsGame
              ? "is hiding a fleet"
              : "has not yet agreed to a rematch"}
          . You play as{" "}
          <button type="button" className="link" title="Change your name" onClick={onRename}>
            {view.name}
          </button>
          .
        </p>
      </aside>
    </Stage>
  );
}

function shifted(ship: Ship, { row, col }: Cell): Ship {
  return { ...ship, row: ship.row + row, col: ship.col + col };
}

/** About its middle. */
function turned(ship: Ship): Ship {
  const half = Math.floor((ship.length - 1) / 2) * (ship.direction === "H" ? 1 : -1);
  return shifted({ ...ship, direction: ship.direction === "H" ? "V" : "H" }, { row: -half, col: half });
}
