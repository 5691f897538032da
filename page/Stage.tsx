import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import type { Action, PageView } from "../src/modes/web/protocol.ts";
import type { ChatLine } from "../src/play/chat.ts";
import type { NewAction } from "./outbox.ts";
import { hasEnded } from "./whereabouts.ts";

export type SheetName = "say" | "menu";

/** What every stage of the game is handed. */
export interface StageProps {
  readonly view: PageView;
  /** What the host has yet to get. */
  readonly waiting: readonly Action[];
  /** Where the host is, while they are not here. */
  readonly absence: string | undefined;
  readonly unread: readonly ChatLine[];
  readonly sheet: SheetName | undefined;
  send(action: NewAction): void;
  /** With no name, it closes the sheet that is open. */
  showSheet(name?: SheetName): void;
  markRead(): void;
}

interface FrameProps extends StageProps {
  readonly title: string;
  /** Room is kept for this one, so that the board never moves under a finger. */
  readonly longestTitle?: string;
  /** How the whole page is lit. */
  readonly mood?: "yours" | "won" | "lost" | undefined;
  /** The buttons beside "Say". */
  readonly actions: ReactNode;
  readonly children: ReactNode;
}

/** How long the friend's own line stays in sight. */
const SAID_MS = 2000;

/** The frame round every stage: what is happening, the boards, and the buttons within a thumb's reach. */
export function Stage({ title, longestTitle, mood, actions, children, ...stage }: FrameProps): ReactElement {
  const { view, absence, unread, sheet, showSheet, markRead } = stage;
  const said = view.chat.findLast(({ isOwn }) => isOwn);
  const [saidEarlier] = useState(said?.id);
  // A new stage starts at its title, however far the last one was scrolled.
  useEffect(() => void scrollTo(0, 0), []);
  return (
    <main className={`stage ${mood ?? ""} ${sheet ? "covered" : ""}`}>
      <header>
        <div className="titles">
          <h1 aria-live="polite">{title}</h1>
          <div aria-hidden>{longestTitle}</div>
        </div>
        <button type="button" aria-label="Rules and options" onClick={() => showSheet("menu")}>
          ?
        </button>
      </header>
      {children}
      <footer>
        <div className="talk" aria-live="polite">
          {absence && <p className="absence">{absence}</p>}
          {said && said.id !== saidEarlier && <Said key={said.id} {...stage} lines={[said]} />}
          {unread.length > 0 && !sheet && (
            <button type="button" className="unread" title="Mark as read" onClick={markRead}>
              <Lines {...stage} lines={unread} />
            </button>
          )}
        </div>
        <button
          type="button"
          disabled={hasEnded(view) && view.chat.length === 0}
          onClick={() => showSheet("say")}
        >
          Say
        </button>
        {actions}
      </footer>
    </main>
  );
}

type LinesProps = StageProps & { readonly lines: readonly ChatLine[] };

export function Lines({ view, waiting, lines }: LinesProps): ReactNode {
  return lines.map(({ id, text, isOwn }) => (
    <span key={id} className={isOwn ? "line own" : "line"}>
      <b>
        <bdi>{isOwn ? "You" : view.host.name}</bdi>:
      </b>{" "}
      <bdi>{text}</bdi>
      {waiting.some((action) => action.id === id) && <i> (not sent yet)</i>}
    </span>
  ));
}

function Said(props: LinesProps): ReactNode {
  return useElapsed(SAID_MS) || <Lines {...props} />;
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
