import type { ReactElement } from "react";
import type { BattleView, PageEnding } from "../src/modes/web/protocol.ts";
import { Marks, Sea } from "./Sea.tsx";
import { Stage, type StageProps } from "./Stage.tsx";

/** Both fleets, the friend's grade, and a rematch. */
export function Ending({
  battle,
  ending,
  ...stage
}: StageProps & { readonly battle: BattleView; readonly ending: PageEnding }): ReactElement {
  const { view, send } = stage;
  const { host } = view;
  return (
    <Stage
      {...stage}
      mood={ending.won ? "won" : "lost"}
      title={ending.won ? "You win!" : `${host.name} wins`}
      actions={
        <button
          type="button"
          className="main"
          disabled={host.hasLeft}
          onClick={() => send({ type: "rematch", game: battle.id })}
        >
          {host.wantsGame && !host.hasLeft ? `Rematch: ${host.name} wants one` : "Rematch"}
        </button>
      }
    >
      <Sea view={view} label={`${host.name}'s board`}>
        <Marks view={view} board={battle.target} />
      </Sea>
      <p className="news">
        {ending.text} <b>{ending.series}</b>
      </p>
      <aside className="home">
        <Sea view={view} label="Your board" isSmall>
          <Marks view={view} board={battle.own} />
        </Sea>
        <div className="verdict" aria-live="polite">
          {ending.grade !== undefined && (
            <h2>
              Grade <b>{ending.grade}</b> out of 100
            </h2>
          )}
          <p>{ending.lesson}</p>
        </div>
      </aside>
    </Stage>
  );
}
