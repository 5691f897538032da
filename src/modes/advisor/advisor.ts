import type { Header, HeaderStart } from "../../log/header.ts";
import { headerLines, type PlayedGame, startingGame } from "../../log/logged-mode.ts";
import {
  type Flow,
  type FrontEnd,
  headerStart,
  type Mode,
  type Services,
  type Step,
} from "../../play/flow.ts";
import type { BoardChoices, Settings } from "../../play/settings.ts";
import { unwrap } from "../../rules/result.ts";
import { Journal } from "../../store/journal.ts";
import { AdvisedGame } from "./advised-game.ts";
import { AdvisedReplay } from "./lines.ts";
import { ADVISE } from "./plain.ts";

/** A game that is played elsewhere, against a fleet that nobody here knows. */
export const ADVISED: Mode<Header, AdvisedReplay> = {
  kind: "advised",
  roles: { Player1: "person", Player2: "nobody" },
  unknownFleet: "Player2",
  countsIn: "nowhere",
  gameLine: /^advised$/,
  formatHeader: () => ["advised"],
  parseHeader: headerFrom,
  replay: (header, game) => new AdvisedReplay(header, game),
  describe: () => ({ title: "advised", hiddenBy: "person" }),
  resume: (record, command) => (front) => {
    const { actions } = record.replay;
    return advise(
      front,
      new AdvisedGame(front.tasks, startOf(record.header), front.log.reopen(record, []), command, actions),
    );
  },
  verify: () => [
    { kind: "ok", text: "Some fleet fits its answers. Nothing more is known of a game played elsewhere." },
  ],
};

function headerFrom(start: HeaderStart): Header {
  return { kind: "advised", first: "Player1", fleets: { Player1: [], Player2: [] }, ...start };
}

function startOf(header: Header): PlayedGame {
  return { mode: ADVISED, header, game: unwrap(startingGame(ADVISED, header)) };
}

export function newAdvisedGame(services: Services, choices: BoardChoices): AdvisedGame {
  const start = startOf(headerFrom(headerStart(services, choices)));
  const journal = new Journal(services.log.file, start.header.id, headerLines(start));
  return new AdvisedGame(services.tasks, start, journal, services.log.command("resume"));
}

export function startAdvising(choices: BoardChoices): Flow {
  return (front) => advise(front, newAdvisedGame(front, choices));
}

/** Which game is being played, if the flags have not said. Plain mode takes the standard one. */
export const CHOOSE_ADVISED: Step<Settings, Flow | undefined> = async (_, settings) =>
  startAdvising(settings);

async function advise(front: FrontEnd, game: AdvisedGame): Promise<undefined> {
  front.open.add(game);
  await front.step(ADVISE, game).finally(() => game.leave());
}
