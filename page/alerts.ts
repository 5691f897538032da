import { useEffect, useRef } from "react";
import type { PageView } from "../src/modes/web/protocol.ts";
import { AWAY_MS } from "../src/terminal/alerter.ts";
import { recall } from "./memory.ts";

const BUZZ = [120, 80, 120];
export const QUIET = "quiet";

/** Calls a player who has been waiting, by the page's title and, where the phone allows it, a buzz. */
export function useAlerts(view: PageView | undefined): void {
  const touchedAt = useRef(Date.now());
  const call = view && callIn(view);
  useEffect(() => {
    const touch = (): void => {
      touchedAt.current = Date.now();
    };
    for (const event of ["pointerdown", "keydown"]) addEventListener(event, touch);
  }, []);
  useEffect(() => {
    const isWanted = call && !recall(QUIET);
    document.title = isWanted ? `${call} - Battleship` : "Battleship";
    if (isWanted && Date.now() - touchedAt.current > AWAY_MS) navigator.vibrate?.(BUZZ);
  }, [call]);
}

function callIn({ battle, host }: PageView): string | undefined {
  if (battle?.ending) return host.wantsGame ? `${host.name} wants a rematch` : "Game over";
  return battle?.isYourShot ? "Your shot" : undefined;
}
