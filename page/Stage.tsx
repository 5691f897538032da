import type { ReactElement, ReactNode } from "react";
import { useState } from "react";
import { hasEnded, type StageProps } from "./connection.ts";
import { useElapsed } from "./elapsed.ts";
import { MenuSheet, SaySheet } from "./Sheets.tsx";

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
  const { view, isLinked } = stage;
  const [sheet, setSheet] = useState<"say" | "menu">();
  const close = (): void => setSheet(undefined);
  const waiting = hasEnded(view)
    ? `${view.host.name} has left.`
    : `Waiting for ${view.host.name}'s machine. Nothing is lost, and the game will go on by itself.`;
  return (
    <main className={`stage ${mood ?? ""}`}>
      <header>
        <div role="status">
          <h1>{title}</h1>
          <p className="news">{news}</p>
        </div>
        <button type="button" aria-label="Rules and options" onClick={() => setSheet("menu")}>
          ?
        </button>
      </header>
      {children}
      <footer>
        <div className="talk" aria-live="polite">
          {view.host.said && (
            <Bubble key={view.host.said.at} name={view.host.name} text={view.host.said.text} />
          )}
          {view.said && <Bubble key={`own ${view.said.at}`} name="You" text={view.said.text} isOwn />}
          {!isLinked && <p className="waiting">{waiting}</p>}
        </div>
        <button type="button" disabled={!isLinked} onClick={() => setSheet("say")}>
          Say
        </button>
        {actions}
      </footer>
      {sheet === "say" && <SaySheet {...stage} onClose={close} />}
      {sheet === "menu" && <MenuSheet {...stage} onClose={close} />}
    </main>
  );
}

function Bubble({
  name,
  text,
  isOwn,
}: {
  readonly name: string;
  readonly text: string;
  readonly isOwn?: boolean;
}): ReactNode {
  const hasFaded = useElapsed(isOwn ? BUBBLE_MS.own : BUBBLE_MS.host);
  return (
    hasFaded || (
      <p className={isOwn ? "bubble own" : "bubble"}>
        <b>{name}:</b> {text}
      </p>
    )
  );
}
