import type { Hosting } from "../../network/addresses.ts";
import type { Flow, FrontEnd, Mode } from "../../play/flow.ts";
import type { Session } from "../../play/session.ts";
import { type AskedTerms, asSelf, playSession } from "../../play/session-flow.ts";
import type { Result } from "../../rules/result.ts";
import type { Rules } from "../../rules/rules.ts";
import { formatTwoPeople, readTwoPeople, verifyTwoPeople } from "../versus/versus.ts";
import { formatSeating, parseSeating, type WebHeader, WebReplay } from "./header.ts";
import type { WebSession } from "./session.ts";
/** A person here against a friend in a browser. It is `versus` with a second screen, so it is logged and verified alike. */
export const WEB: Mode<WebHeader, WebReplay> = {
  kind: "web",
  roles: { Player1: "person", Player2: "remote" },
  countsIn: "people",
  gameLine: /^web$/,
  ownLines: /^Seat: /,
  formatHeader: (header) => ["web", ...formatTwoPeople(header), formatSeating(header.seating)],
  parseHeader: (start, read) => ({
    kind: "web",
    ...readTwoPeople(start, read),
    seating: read("seat", parseSeating),
  }),
  replay: (header, game) => new WebReplay(header, game),
  describe: ({ names }) => ({ title: names.Player2, hiddenBy: "person" }),
  resume: (record, command, where) => serve((Web, front) => Web.resume(front, WEB, record, command, where)),
  verify: verifyTwoPeople,
};

export function hostWeb(terms: AskedTerms & { rules: Rules }, where: Hosting = {}): Flow {
  return asSelf(terms.name, "Host", (name) =>
    serve((Web, front) => Web.host(front, WEB, { ...terms, name }, where)),
  );
}

/** The server is loaded only here, so that no other game waits for it. */
function serve(open: (Web: typeof WebSession, front: FrontEnd) => Promise<Result<Session, string>>): Flow {
  return playSession(async (front) => open((await import("./session.ts")).WebSession, front));
}
