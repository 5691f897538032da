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
import type { Cell } from "../src/rules/cell.ts";
import { clamp, itemAt } from "../src/rules/list.ts";
import { stream } from "../src/rules/random.ts";
import { randomFleet } from "../src/rules/random-fleet.ts";
import type { Rules } from "../src/rules/rules.ts";
import type { Fleet, Ship } from "../src/rules/ship.ts";
import { cellUnder, followDrag } from "./drag.ts";
import { recall, remember } from "./memory.ts";
import { ARROW_STEPS, at, Hull, placeText, Sea } from "./Sea.tsx";
import { Stage, type StageProps } from "./Stage.tsx";

/** What a fleet that is being arranged is kept under, through a reload or a new link, until it has been played. */
export function draftKey(rules: Rules): string {
  return `fleet ${JSON.stringify(rules)}`;
}

/** A ship may be put anywhere on the board, so that a crowded fleet can be moved about. Only "Ready" needs it to be lawful. */
export function Placing({ onRename, ...stage }: StageProps & { onRename(): void }): ReactElement {
  const { view, send } = stage;
  const { rules, coords, host, isReady } = view;
  const shuffle = (): Fleet => randomFleet(rules, stream(freshToken(), "fleet"));
  const key = draftKey(rules);
  const [draft, setDraft] = useState<Fleet>(
    () => view.fleet ?? JSON.parse(recall(key) ?? "null") ?? shuffle(),
  );
  const [held, setHeld] = useState(0);
  const wasDragged = useRef(false);
  /** A ship at the edge slides as it turns, so only this can put it back. */
  const lastTurn = useRef<{ from: Ship; to: Ship }>(undefined);
  const fleet = (isReady && view.fleet) || draft;
  useEffect(() => remember(key, JSON.stringify(draft)), [key, draft]);
  const faults = fleet.map((ship, index) => {
    const others = placingOrder(
      rules,
      fleet.map((other, at) => (at === index ? undefined : other)),
      index,
    );
    return spotFault(others.rules, others.placed, ship);
  });
  const fault = faults[held] ?? faults.find(Boolean);

  const put = (index: number, ship: Ship): void => setDraft((old) => old.with(index, ship));
  const shift = (index: number, ship: Ship, { row, col }: Cell): void =>
    put(index, keptOnBoard(rules, { ...ship, row: ship.row + row, col: ship.col + col }));
  const grab = (event: PointerEvent<HTMLElement>, ship: Ship, index: number): void => {
    wasDragged.current = false;
    setHeld(index);
    if (isReady) return;
    followDrag(event, (step) => {
      wasDragged.current = true;
      shift(index, ship, step);
    });
  };
  /** About the cell that was tapped, so that the ship stays under the finger. A key turns it about its middle. */
  const turn = (event: MouseEvent<HTMLElement>, ship: Ship, index: number): void => {
    const isTap = event.detail > 0;
    if (isTap && wasDragged.current) return;
    const { row, col } = cellUnder(event.currentTarget, event);
    const along = isTap
      ? clamp(ship.direction === "H" ? col - ship.col : row - ship.row, 0, ship.length - 1)
      : Math.floor((ship.length - 1) / 2);
    const to =
      lastTurn.current?.to === ship ? lastTurn.current.from : keptOnBoard(rules, turned(ship, along));
    lastTurn.current = to === lastTurn.current?.from ? undefined : { from: ship, to };
    put(index, to);
  };
  const steer = (event: KeyboardEvent, ship: Ship, index: number): void => {
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    shift(index, ship, step);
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
        onKeyDown={(event) => steer(event, ship, index)}
        onClick={(event) => turn(event, ship, index)}
      >
        <Hull length={ship.length} />
      </button>
    );
  });
  return (
    <Stage
      {...stage}
      title={isReady ? "Your fleet is ready" : "Hide your fleet"}
      longestTitle="Your fleet is ready"
      actions={
        isReady ? (
          <button
            key="back"
            type="button"
            className="wide"
            onClick={() => {
              setDraft(fleet);
              send({ type: "unplace" });
            }}
          >
            Move my ships
          </button>
        ) : (
          <>
            <button type="button" onClick={() => setDraft(shuffle)}>
              Shuffle
            </button>
            <button
              type="button"
              className="main"
              disabled={fault !== undefined}
              onClick={() => send({ type: "place", fleet })}
            >
              Ready
            </button>
          </>
        )
      }
    >
      <Sea view={view} label="Your fleet">
        {ships}
      </Sea>
      <p className="news" role="status">
        {isReady ? `Waiting for ${host.name}.` : (fault ?? "Drag a ship, or tap it to turn it.")}
      </p>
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

/** About its cell that is so far from the first. */
function turned({ row, col, length, direction }: Ship, along: number): Ship {
  return direction === "H"
    ? { row: row - along, col: col + along, length, direction: "V" }
    : { row: row + along, col: col - along, length, direction: "H" };
}
