import type { ReactElement, ReactNode } from "react";
import { useEffect, useRef, useState } from "react";
import { fleetList } from "../src/notation/rules-text.ts";
import { CHAT_PAUSE_MS, chatFault, READY_LINES } from "../src/play/chat.ts";
import { QUIET } from "./alerts.ts";
import type { StageProps } from "./connection.ts";
import { useElapsed } from "./elapsed.ts";
import { LineForm } from "./LineForm.tsx";
import { recall, remember } from "./memory.ts";

// The sheets that slide over a stage.

type SheetProps = StageProps & { onClose(): void };

export function SaySheet({ view, send, isLinked, onClose }: SheetProps): ReactElement {
  // The sheet closes on a line, so this pause keeps to one line a second.
  const isFree = useElapsed(view.said ? CHAT_PAUSE_MS / 2 : 0) && isLinked;
  const say = (text: string): void => {
    send({ type: "say", text });
    onClose();
  };
  return (
    <Sheet title={`Say to ${view.host.name}`} onClose={onClose}>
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
  onClose,
}: SheetProps): ReactElement {
  const [isSure, setSure] = useState(false);
  const resign = (game: string): void => {
    send({ type: "resign", game });
    onClose();
  };
  return (
    <Sheet title="Rules and options" onClose={onClose}>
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
