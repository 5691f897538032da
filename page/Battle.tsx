import { type KeyboardEvent, type ReactElement, useEffect, useState } from "react";
import type { BattleView } from "../src/modes/web/protocol.ts";
import { formatCell, formatCells } from "../src/notation/notation.ts";
import { allCells, type Cell, cellIndex, onBoard, sameCell } from "../src/rules/cell.ts";
import type { CellView } from "../src/rules/game-view.ts";
import { itemAt } from "../src/rules/list.ts";
import { isOpen, type Knowledge } from "../src/rules/view.ts";
import { percent } from "../src/text/words.ts";
import { recall, remember } from "./memory.ts";
import { ARROW_STEPS, FleetList, Marks, Sea } from "./Sea.tsx";
import { Stage, type StageProps } from "./Stage.tsx";

const KNOWLEDGE_TEXT: Readonly<Record<CellView["kind"], string>> = {
  unknown: "open",
  clear: "no ship can lie here",
  miss: "miss",
  hit: "hit",
  sunk: "sunk",
  ship: "ship",
};

/** A tap aims, even while the host is thinking. The button fires, and so does a second tap on a single target. */
export function Battle({ battle, ...stage }: StageProps & { readonly battle: BattleView }): ReactElement {
  const { view, waiting, send } = stage;
  const { rules, coords, host } = view;
  const { target, own, volleySize, isYourShot, moment } = battle;
  const aimKey = `aim ${battle.id}`;
  const [aimed, setAimed] = useState<readonly Cell[]>(() => JSON.parse(recall(aimKey) ?? "[]"));
  useEffect(() => remember(aimKey, aimed.length > 0 ? JSON.stringify(aimed) : undefined), [aimKey, aimed]);
  const moves = waiting.filter((action) => "game" in action && action.game === battle.id);
  const fired = moves.flatMap((move) => (move.type === "fire" ? move.cells : []));
  /** The one cell that Tab stops on. The arrows reach the rest. */
  const [focus, setFocus] = useState(0);
  const isFree = (cell: Cell): boolean => isOpen(target.cells[cellIndex(rules, cell)]?.kind as Knowledge);
  // Another tab may have fired at one, and a salvo shrinks with the fleet.
  const chosen = aimed.filter(isFree).slice(-volleySize);
  const lacking = volleySize - chosen.length;
  const canFire = isYourShot && lacking === 0 && moves.length === 0;

  const fire = (): void => {
    send({ type: "fire", game: battle.id, after: battle.after, cells: chosen });
    setAimed([]);
  };
  const tap = (cell: Cell): void => {
    const others = chosen.filter((other) => !sameCell(other, cell));
    if (others.length === chosen.length) setAimed(isFree(cell) ? [...chosen, cell] : chosen);
    else if (volleySize > 1) setAimed(others);
    else if (canFire) fire();
  };
  const steer = (event: KeyboardEvent, { row, col }: Cell): void => {
    const step = ARROW_STEPS[event.key];
    const next = step && { row: row + step.row, col: col + step.col };
    if (step) event.preventDefault();
    const button =
      next && onBoard(rules, next) && event.currentTarget.parentElement?.children[cellIndex(rules, next)];
    if (button instanceof HTMLElement) button.focus();
  };

  const cells = allCells(rules).map((cell, index) => (
    <button
      key={formatCell(coords, cell)}
      type="button"
      tabIndex={index === focus ? 0 : -1}
      aria-label={`${formatCell(coords, cell)}, ${KNOWLEDGE_TEXT[itemAt(target.cells, index).kind]}`}
      aria-pressed={[...chosen, ...fired].some((other) => sameCell(other, cell))}
      onFocus={() => setFocus(index)}
      onKeyDown={(event) => steer(event, cell)}
      onClick={() => tap(cell)}
    />
  ));
  const aimText = volleySize > 1 ? `Choose ${lacking} more` : "Tap a cell";
  const fireText = volleySize > 1 ? `Fire ${volleySize} shots` : `Fire at ${formatCells(coords, chosen)}`;
  const sentText = moves.some(({ type }) => type === "resign") ? "Resigning…" : "Firing…";
  const theirs = `${host.name}'s shot`;
  return (
    <Stage
      {...stage}
      mood={isYourShot ? "yours" : undefined}
      title={isYourShot ? "Your shot" : theirs}
      longestTitle={theirs}
      actions={
        <button type="button" className="main" disabled={!canFire} onClick={fire}>
          {moves.length > 0
            ? sentText
            : !isYourShot
              ? "Wait for your shot"
              : lacking > 0
                ? aimText
                : fireText}
        </button>
      }
    >
      <ChanceBar chance={battle.chance} />
      <Sea view={view} label={`${host.name}'s board`} aim={chosen.at(-1) ?? fired.at(-1)}>
        <Marks view={view} board={target} />
        <div className="cells">{cells}</div>
      </Sea>
      <div className="news" role="status">
        {target.news && (
          <p>
            <b>You:</b> {target.news}
          </p>
        )}
        {own.news && (
          <p>
            <b>
              <bdi>{host.name}</bdi>:
            </b>{" "}
            {own.news}
          </p>
        )}
        {battle.after === 0 && <p>{isYourShot ? "You go" : `${host.name} goes`} first.</p>}
        {moment && <p className={moment.isGood ? "good" : "bad"}>{moment.text}</p>}
      </div>
      <aside className="home">
        <Sea view={view} label="Your board" isSmall>
          <Marks view={view} board={own} />
        </Sea>
        <FleetList title={host.name} board={target} />
        <FleetList title="You" board={own} />
      </aside>
    </Stage>
  );
}

/** Who is winning. Its row is kept while there is no figure. */
function ChanceBar({ chance }: Pick<BattleView, "chance">): ReactElement {
  return (
    <div className="chance">
      {chance !== undefined && (
        <>
          <div className="bar" aria-hidden>
            <div style={{ width: `${100 * chance}%` }} />
          </div>
          <p>{percent(chance)} to win</p>
        </>
      )}
    </div>
  );
}
