import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { fleetList } from "../src/notation/rules-text.ts";
import { CHAT_PAUSE_MS, chatFault, READY_LINES } from "../src/play/chat.ts";
import { QUIET } from "./alerts.ts";
import { LineForm } from "./LineForm.tsx";
import { recall, remember } from "./memory.ts";
import { type StageProps, useElapsed } from "./Stage.tsx";

// The sheets that slide over a stage.

export function SaySheet({ view, send, isLinked, showSheet }: StageProps): ReactElement {
  // The sheet closes on each line, so a pause on opening keeps to one line a second.
  const isFree = useElapsed(view.said ? CHAT_PAUSE_MS : 0) && isLinked;
  const say = (text: string): void => {
    send({ type: "say", text });
    showSheet();
  };
  return (
    <Sheet title={`Say to ${view.host.name}`} onClose={() => showSheet()}>
      <div className="lines">
        {READY_LINES.map((line) => (
          <button key={line} type="button" disabled={!isFree} onClick={() => say(line)}>
            {line}
          </button>
        ))}
      </div>
      <LineForm label="Your own words" action="Send" disabled={!isFree} faultOf={chatFault} onLine={say} />
    </Sheet>
  );
}

export function MenuSheet({
  view: { rules, rulesText, battle },
  send,
  isLinked,
  showSheet,
}: StageProps): ReactElement {
  const [isSure, setSure] = useState(false);
  const resign = (game: string): void => {
    send({ type: "resign", game });
    showSheet();
  };
  return (
    <Sheet title="Rules and options" onClose={() => showSheet()}>
      <p>{rulesText.join(" ")}</p>
      <p>The fleet: {fleetList(rules.ships)}.</p>
      <label>
        <input
          type="checkbox"
          defaultChecked={!recall(QUIET)}
          onChange={({ target }) => remember(QUIET, target.checked ? "" : "yes")}
        />
        Buzz, and change the title, when it is my shot
      </label>
      {battle && !battle.ending && (
        <button
          type="button"
          disabled={!isLinked}
          onClick={() => (isSure ? resign(battle.id) : setSure(true))}
        >
          {isSure ? "Yes, resign this game" : "Resign"}
        </button>
      )}
    </Sheet>
  );
}

function Sheet({
  title,
  onClose,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
  onClose(): void;
}): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <button type="button" aria-label="Close" onClick={() => dialog.current?.close()}>
          ×
        </button>
      </header>
      {children}
    </dialog>
  );
}
