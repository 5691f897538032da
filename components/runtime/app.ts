import type { Flow, FrontEnd } from "../../src/play/flow.ts";
import type { Navigator } from "./navigator.ts";

/** What the screens have besides the front end that every flow sees. A scene takes only the parts that it needs. */
export interface App extends FrontEnd {
  readonly nav: Navigator;
  readonly motion: boolean;
  readonly mouse: boolean;
  /** Whether a flag has settled on random fleets, so that placing one takes no key. */
  readonly placesAtOnce: boolean;
  /** Whether the run began in a folder with no log, so that one history for all folders can be offered. */
  readonly hasNoLog: boolean;
  showsChance: boolean;
  /** Whether the bell and the title tell of a friend's move. */
  rings: boolean;
  /** Leaves whatever is open, and starts that flow. */
  play(flow: Flow): void;
  /** Makes that the log of every folder that has none. With no path, each has its own again. Gives the reason if it fails. */
  chooseHistory(path: string | undefined): Promise<string | undefined>;
}
