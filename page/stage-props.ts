import type { PageMessage, PageView } from "../src/modes/web/protocol.ts";

/** What every stage of the game is handed. */
export interface StageProps {
  readonly view: PageView;
  readonly isLinked: boolean;
  send(message: PageMessage): void;
  /** With no name, it closes the sheet that is open. */
  showSheet(name?: "say" | "menu"): void;
}
