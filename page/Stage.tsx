import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import type { PageMessage, PageView } from "../src/modes/web/protocol.ts";
import type { ChatLine } from "../src/play/chat.ts";
import { hasEnded } from "./connection.ts";
import { recall, remember } from "./memory.ts";

/** What every stage of the game is handed. */
export interface StageProps {
  readonly view: PageView;
  readonly isLinked: boolean;
  send(message: PageMessage): void;
  /** With no name, it closes the sheet that is open. */
  showSheet(name?: "say" | "menu"): void;
}

interface FrameProps extends StageProps {
  readonly title: string;
  readonly news: string;
  /** How the whole page is lit. */
  readonly mood?: "yours" | "won" | "lost" | undefined;
  /** The buttons beside "Say". */
  readonly actions: ReactNode;
  readonly children: ReactNode;
}

const BUBBLE_MS = { host: 8000, own: 2000 };

/** The frame round every stage: what is happening, the boards, and the buttons within a thumb's reach. */
export function Stage({ title, news, mood, actions, children, ...stage }: FrameProps): ReactElement {
  const { view, isLinked, showSheet } = stage;
  const isOwn = (view.said?.at ?? 0) > (view.host.said?.at ?? 0);
  const line = isOwn ? view.said : view.host.said;
  const waiting = hasEnded(view)
    ? `${view.host.name} has left.`
    : `Waiting for ${view.host.name}'s machine.${view.battle && !view.battle.ending ? " No move is lost." : ""}`;
  return (
    <main className={`stage ${mood ?? ""}`}>
      <header>
        <div role="status">
          <h1>{title}</h1>
          <p className="news">{news}</p>
        </div>
        <button type="button" aria-label="Rules and options" onClick={() => showSheet("menu")}>
          ?
        </button>
      </header>
      {children}
      <footer>
        <div className="talk" aria-live="polite">
          {line && (
            <Bubble
              key={line.at}
              name={isOwn ? "You" : view.host.name}
              line={line}
              side={isOwn ? "own" : "host"}
            />
          )}
          {!isLinked && <p className="waiting">{waiting}</p>}
        </div>
        <button type="button" disabled={!isLinked} onClick={() => showSheet("say")}>
          Say
        </button>
        {actions}
      </footer>
    </main>
  );
}

interface BubbleProps {
  readonly name: string;
  readonly line: ChatLine;
  readonly side: keyof typeof BUBBLE_MS;
}

/** The host sends the latest line with every view, so one that has faded is remembered as read. */
function Bubble({ name, line, side }: BubbleProps): ReactNode {
  const hasFaded = useElapsed(recall(`read ${side}`) === String(line.at) ? 0 : BUBBLE_MS[side]);
  useEffect(() => {
    if (hasFaded) remember(`read ${side}`, String(line.at));
  }, [hasFaded, side, line.at]);
  return (
    hasFaded || (
      <p className={`bubble ${side}`}>
        <b>{name}:</b> {line.text}
      </p>
    )
  );
}

/** Whether that long has passed since the component appeared. */
export function useElapsed(ms: number): boolean {
  const [hasElapsed, setElapsed] = useState(ms <= 0);
  useEffect(() => {
    const timer = setTimeout(setElapsed, ms, true);
    return () => clearTimeout(timer);
  }, [ms]);
  return hasElapsed;
}
