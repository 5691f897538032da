import { boardTitle, OWN_BOARD } from "../src/app/common/messages.ts";
import type { Settings } from "../src/app/common/settings.ts";
import { freshToken } from "../src/app/live/invite.ts";
import type { LiveMatch } from "../src/app/live/live-match.ts";
import type { LiveSession } from "../src/app/live/session.ts";
import { placingSeed } from "../src/app/play/versus.ts";
import { opponentOf, type Player } from "../src/core/game.ts";
import type { Fleet } from "../src/core/ship.ts";
import type { Header, Names, PlacementMode } from "../src/log/header.ts";
import { placeFleet } from "./placing-steps.ts";
import type { Routes } from "./runtime/routes.ts";
import { handoverScene } from "./screens/people/HandoverScene.tsx";
import { LobbyScene } from "./screens/people/LobbyScene.tsx";

// From the choice of settings to the battle, for two people. `givenMode` is settled by a flag.

export function placeInTurn(
  routes: Routes,
  settings: Settings,
  givenMode: PlacementMode | undefined,
  names: Names,
  done: (fleets: Header["fleets"]) => void,
): void {
  const turnOf = (player: Player, next: string, then: (fleet: Fleet) => void): void => {
    const goal = {
      title: `${names[player]}'s fleet`,
      board: boardTitle(names[player]),
      next,
      seed: placingSeed(routes.seed.value, player),
      done: (_: Settings, fleet: Fleet) => then(fleet),
      back: () => turnOf(player, next, then),
    };
    const place = (): void => placeFleet(routes, settings, givenMode, goal);
    if (givenMode === "random") place();
    else routes.show(handoverScene(routes, names[player], names[opponentOf(player)], place));
  };
  turnOf("Player1", "hide it, and hand over", (Player1) =>
    turnOf("Player2", "hide it, and start", (Player2) => done({ Player1, Player2 })),
  );
}

/** The lobby, until both fleets are placed and the coin is tossed. A rematch goes straight to placing. */
export async function meetInLobby(
  routes: Routes,
  settings: Settings,
  givenMode: PlacementMode | undefined,
  session: LiveSession,
  done: (match: LiveMatch) => void,
): Promise<void> {
  let placing = false;
  const place = (): void => {
    const { rules, terms } = session;
    if (!rules || !session.needsFleet) return;
    placing = true;
    placeFleet(routes, { ...settings, rules, coords: terms.coords }, givenMode, {
      title: "Live game",
      board: OWN_BOARD,
      next: "commit to it",
      seed: freshToken(),
      done(_, fleet) {
        routes.show(lobby);
        session.place(fleet);
      },
      back: () => routes.show(lobby),
    });
  };
  const lobby = new LobbyScene(routes, session, place);
  routes.show(lobby);
  if (session.linked) place();
  while (!session.ended && !session.match?.tossed) {
    if (givenMode === "random" && !placing) place();
    await session.news.next();
    routes.refresh();
  }
  if (session.match?.tossed) done(session.match);
}
