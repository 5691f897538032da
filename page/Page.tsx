import { type ReactElement, useEffect, useState, useSyncExternalStore } from "react";
import { linesAfter } from "../src/play/chat.ts";
import { parseName } from "../src/play/names.ts";
import { useAlerts } from "./alerts.ts";
import { Battle } from "./Battle.tsx";
import type { Connection } from "./connection.ts";
import { Ending } from "./Ending.tsx";
import { LineForm } from "./LineForm.tsx";
import { recall, remember } from "./memory.ts";
import { Notice } from "./Notice.tsx";
import { draftKey, Placing } from "./Placing.tsx";
import { Hull } from "./Sea.tsx";
import { MenuSheet, SaySheet } from "./Sheets.tsx";
import type { SheetName, StageProps } from "./Stage.tsx";
import { absenceText, callingText, hasEnded, isRefusal, REFUSALS } from "./whereabouts.ts";

/** Chooses what to draw from what the host has sent. */
export function Page({ connection }: { readonly connection: Connection }): ReactElement {
  const { status, view, waiting } = useSyncExternalStore(connection.subscribe, () => connection.state);
  const [sheet, showSheet] = useState<SheetName>();
  /** The id of the last line of chat that has been read. */
  const [read, setRead] = useState(() => recall("read"));
  const { send } = connection;
  const nameToGive = status === "linked" && view?.name === undefined ? knownName() : undefined;
  const playedDraft = view?.battle && draftKey(view.rules);
  const latest = view?.chat.findLast(({ isOwn }) => !isOwn)?.id;
  useEffect(() => {
    if (nameToGive) send({ type: "name", name: nameToGive });
  }, [nameToGive, send]);
  useEffect(() => {
    if (playedDraft) remember(playedDraft);
  }, [playedDraft]);
  useEffect(() => {
    if (sheet === "say" && latest) setRead(latest);
  }, [sheet, latest]);
  useEffect(() => remember("read", read), [read]);
  useAlerts(status === "linked" && !view?.host.hasLeft ? view : undefined);

  // A result stays in sight even if the host has gone on to play somebody else.
  if (isRefusal(status) && !(view && hasEnded(view))) {
    const [title, text] = REFUSALS[status];
    const claim = status === "elsewhere" && (
      <button type="button" className="main" onClick={() => connection.insist()}>
        Play here
      </button>
    );
    return (
      <Notice key={status} title={title} action={claim}>
        {text}
      </Notice>
    );
  }
  if (!view) return <Notice title="Battleship">{callingText(status)}</Notice>;
  const stage: StageProps = {
    view,
    waiting,
    absence: absenceText(view, status),
    unread: linesAfter(view.chat, read).filter(({ isOwn }) => !isOwn),
    sheet,
    send,
    showSheet,
    markRead: () => setRead(latest),
  };
  return (
    <>
      <CurrentStage {...stage} />
      {sheet === "say" && <SaySheet {...stage} />}
      {sheet === "menu" && <MenuSheet {...stage} />}
    </>
  );
}

function knownName(): string | undefined {
  const name = parseName(recall("name") ?? "");
  return name.ok ? name.value : undefined;
}

function CurrentStage(stage: StageProps): ReactElement {
  const [isRenaming, setRenaming] = useState(false);
  const { view, send } = stage;
  const { battle, host } = view;
  if (battle?.ending) return <Ending {...stage} battle={battle} ending={battle.ending} />;
  if (battle) return <Battle key={battle.id} {...stage} battle={battle} />;
  if (hasEnded(view))
    return <Notice title={`${host.name} has left`}>Ask for a new link to play again.</Notice>;
  if (!isRenaming && (view.name ?? knownName()))
    return <Placing {...stage} onRename={() => setRenaming(true)} />;
  const keepName = (name: string): void => {
    remember("name", name);
    send({ type: "name", name });
    setRenaming(false);
  };
  return (
    <main className="notice">
      <div className="emblem">
        <Hull length={4} />
      </div>
      <h1>{host.name} challenges you to Battleship</h1>
      <LineForm label="Your name" action="Play" first={view.name} parse={parseName} onLine={keepName} />
      {isRenaming && (
        <button type="button" onClick={() => setRenaming(false)}>
          Cancel
        </button>
      )}
      <p>
        {stage.absence ??
          `The game runs on ${host.name}'s machine, which knows both fleets, as if you shared one keyboard.`}
      </p>
    </main>
  );
}
