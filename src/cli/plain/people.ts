import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_SETTINGS, type Settings } from "../../app/common/settings.ts";
import { freshToken } from "../../app/live/invite.ts";
import type { LiveSession } from "../../app/live/session.ts";
import { type Services, startVersus } from "../../app/play/start.ts";
import { placingSeed } from "../../app/play/versus.ts";
import { byPlayer, opponentOf, PLAYERS } from "../../core/game.ts";
import type { Fleet } from "../../core/ship.ts";
import type { Names } from "../../log/header.ts";
import { Failure } from "../host.ts";
import { playOut } from "./battle.ts";
import type { Dialogue } from "./dialogue.ts";
import { NO_GAME, placeFleet, welcomeLines } from "./setup.ts";

/** How long a finished game waits for the other side's fleet. */
const REVEAL_MS = 10_000;

export async function playVersus(
  dialogue: Dialogue,
  services: Services,
  given: Partial<Settings>,
  { names, seed }: { names: Names; seed: string },
): Promise<void> {
  const settings = { ...DEFAULT_SETTINGS, ...given };
  const named = PLAYERS.filter((player) => names[player] !== player);
  dialogue.say(
    ...welcomeLines(settings.rules, "person"),
    ...named.map((player) => `${player} is ${names[player]}.`),
    "",
  );
  const fleets = byPlayer((): Fleet => []);
  for (const player of PLAYERS) {
    if (given.placementMode !== "random")
      dialogue.say(`${names[player]}, place your fleet. ${names[opponentOf(player)]}, look away.`);
    const placed = await placeFleet(dialogue, given, placingSeed(seed, player), player);
    if (!placed) return dialogue.say(NO_GAME);
    fleets[player] = placed.fleet;
  }
  await playOut(dialogue, startVersus(services, settings, { names, seed, fleets }));
}

/** One game, from wherever the session stands. */
export async function playLive(
  dialogue: Dialogue,
  session: LiveSession,
  given: Partial<Settings>,
): Promise<void> {
  try {
    const match = (await setUp(dialogue, session, given)) && session.match;
    if (!match) return dialogue.say(session.match ? session.match.summary().lines.join("\n") : NO_GAME);
    dialogue.say(`You are Player1. Player2 is ${session.friendName}.`);
    await playOut(dialogue, match, async () => {
      const late = sleep(REVEAL_MS, true, { ref: false });
      let waits = match.status === "over";
      void late.then(() => {
        waits = false;
      });
      while (waits && !match.closed && !(await dialogue.idle(Promise.race([late, session.news.next()]), [])));
      session.leave();
    });
  } finally {
    session.leave();
  }
}

/** False if the person leaves before the toss. */
async function setUp(dialogue: Dialogue, session: LiveSession, given: Partial<Settings>): Promise<boolean> {
  let told: string | undefined;
  const until = async (done: () => boolean): Promise<boolean> => {
    while (!done()) {
      if (session.fault) throw new Failure(session.fault);
      if (session.notice && session.notice !== told) dialogue.warn(session.notice);
      told = session.notice;
      if (await dialogue.idle(session.news.next())) return false;
    }
    return true;
  };
  if (session.invite) dialogue.say(session.invite, "Send your friend the line above.", "");
  const rules = (await until(() => session.rules !== undefined)) && session.rules;
  if (!rules) return false;
  if (session.needsFleet) {
    dialogue.say(...welcomeLines(rules, "remote"), "");
    const placed = await placeFleet(
      dialogue,
      { ...given, rules, coords: session.terms.coords },
      freshToken(),
    );
    if (!placed) return false;
    session.place(placed.fleet);
  }
  if (!session.match?.tossed) dialogue.say(`Waiting for ${session.friendName}.`);
  return until(() => session.match?.tossed === true);
}
