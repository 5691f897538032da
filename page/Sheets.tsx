import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { fleetList } from "../src/notation/rules-text.ts";
import { CHAT_PAUSE_MS, KEPT_LINES, parseLine, READY_LINES } from "../src/play/chat.ts";
import { QUIET } from "./alerts.ts";
import { LineForm } from "./LineForm.tsx";
import { recall, remember } from "./memory.ts";
import { Lines, type StageProps, useElapsed } from "./Stage.tsx";
import { hasEnded } from "./whereabouts.ts";

// The sheets that slide over a stage.

export function SaySheet(stage: StageProps): ReactElement {
  const { view, waiting, send, showSheet } = stage;
  // The sheet closes on each line, so a pause on opening keeps to one line a second.
  const hasPaused = useElapsed(view.chat.some(({ isOwn }) => isOwn) ? CHAT_PAUSE_MS : 0);
  const isFree = hasPaused && !hasEnded(view) && waiting.length < KEPT_LINES;
  const say = (text: string): void => {
    send({ type: "say", text });
    showSheet();
  };
  return (
    <Sheet title={`Say to ${view.host.name}`} onClose={() => showSheet()}>
      <div className="conversation" role="log">
        <div>
          <Lines {...stage} lines={view.chat} />
        </div>
      </div>
      <div className="choices">
        {READY_LINES.map((line) => (
          <button key={line} type="button" disabled={!isFree} onClick={() => say(line)}>
            {line}
          </button>
        ))}
      </div>
      <LineForm label="Your own words" action="Send" disabled={!isFree} parse={parseLine} onLine={say} />
    </Sheet>
  );
}

export function MenuSheet({ view: { rules, rulesText, battle }, send, showSheet }: StageProps): ReactElement {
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
        When it is my shot, change the title, and buzz if this browser can
      </label>
      {battle && !battle.ending && (
        <div key={String(isSure)} className="choices">
          <button type="button" onClick={() => setSure(!isSure)}>
            {isSure ? "Play on" : "Resign"}
          </button>
          {isSure && (
            <button type="button" onClick={() => resign(battle.id)}>
              Yes, resign this game
            </button>
          )}
        </div>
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
