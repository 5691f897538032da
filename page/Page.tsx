import { type ReactElement, type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { nameFault } from "../src/log/header.ts";
import type { Cell } from "../src/rules/cell.ts";
import { useAlerts } from "./alerts.ts";
import { Battle } from "./Battle.tsx";
import { type Connection, hasEnded } from "./connection.ts";
import { Ending } from "./Ending.tsx";
import { LineForm } from "./LineForm.tsx";
import { recall, remember } from "./memory.ts";
import { Placing } from "./Placing.tsx";
import { Hull } from "./Sea.tsx";
import { MenuSheet, SaySheet } from "./Sheets.tsx";
import type { StageProps } from "./Stage.tsx";

/** Chooses what to draw from what the host has sent. */
export function Page({ connection }: { readonly connection: Connection }): ReactElement {
  const { status, view, fired } = useSyncExternalStore(connection.subscribe, () => connection.state);
  const [sheet, showSheet] = useState<"say" | "menu">();
  const { send } = connection;
  const isLinked = status === "linked" && !view?.host.hasLeft;
  const knownName = isLinked && view?.name === undefined ? recall("name") : undefined;
  useEffect(() => {
    if (knownName) send({ type: "name", name: knownName });
  }, [knownName, send]);
  useAlerts(isLinked ? view : undefined);

  if (status === "refused")
    return (
      <Notice title="This link is not open">
        It has been used in another browser, or it is an old one. Ask your friend for a new link.
      </Notice>
    );
  if (!view) return <Notice title="Battleship">Calling your friend's machine…</Notice>;
  const stage = { view, isLinked, send, showSheet };
  return (
    <>
      <CurrentStage {...stage} fired={fired?.cells ?? []} />
      {sheet === "say" && <SaySheet {...stage} />}
      {sheet === "menu" && <MenuSheet {...stage} />}
    </>
  );
}

function CurrentStage({ fired, ...stage }: StageProps & { readonly fired: readonly Cell[] }): ReactElement {
  const [isRenaming, setRenaming] = useState(false);
  const { view, send } = stage;
  const { battle, host } = view;
  if (battle?.ending) return <Ending {...stage} battle={battle} ending={battle.ending} />;
  if (battle) return <Battle key={battle.id} {...stage} battle={battle} fired={fired} />;
  if (hasEnded(view))
    return <Notice title={`${host.name} has left`}>Ask for a new link to play again.</Notice>;
  const keepName = (name: string): void => {
    remember("name", name);
    send({ type: "name", name });
    setRenaming(false);
  };
  if (isRenaming || !(view.name ?? recall("name"))) return <Naming host={host.name} onName={keepName} />;
  return <Placing {...stage} onRename={() => setRenaming(true)} />;
}

function Notice({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactElement {
  return (
    <main className="notice">
      <h1>{title}</h1>
      <p role="status">{children}</p>
    </main>
  );
}

function Naming({ host, onName }: { readonly host: string; onName(name: string): void }): ReactElement {
  return (
    <main className="notice">
      <div className="emblem">
        <Hull length={4} />
      </div>
      <h1>{host} challenges you to Battleship</h1>
      <LineForm label="Your name" action="Play" faultOf={nameFault} onLine={onName} />
      <p>The game runs on {host}'s machine, which knows both fleets, as if you shared one keyboard.</p>
    </main>
  );
}
