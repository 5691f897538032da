import { exampleShip } from "../../app/common/input-errors.ts";
import { addTypedShip } from "../../app/common/manual-placement.ts";
import { cheatText, fleetList, marksText, rulesText, WELCOME } from "../../app/common/messages.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../app/common/settings.ts";
import { offeredFleet } from "../../app/frozen/computer-player.ts";
import { MeanShots } from "../../app/frozen/mean-shots.ts";
import { rememberChallenge, type Services, startMatch } from "../../app/play/start.ts";
import { challengeLines } from "../../app/review/share-text.ts";
import { boardWith } from "../../core/board.ts";
import { ownBoardView } from "../../core/board-view.ts";
import type { Player, Seat } from "../../core/game.ts";
import { notationOf } from "../../core/notation.ts";
import type { Rules } from "../../core/rules.ts";
import type { Fleet } from "../../core/ship.ts";
import { plainTyping } from "../../core/typed-cells.ts";
import { PLACEMENT_MODES, type PlacementMode } from "../../log/header.ts";
import { playOut } from "./battle.ts";
import type { Dialogue } from "./dialogue.ts";
import { boardLines } from "./grids.ts";

export const NO_GAME = "No game was started.";

export function welcomeLines(rules: Rules, opponent: Seat): string[] {
  return [
    WELCOME,
    "",
    ...rulesText(rules, opponent),
    `The fleet: ${fleetList(rules.ships)}.`,
    `The marks: ${marksText(rules)}.`,
  ];
}

export async function playNew(
  dialogue: Dialogue,
  services: Services,
  given: Partial<Settings>,
  seed: string,
): Promise<void> {
  const settings = { ...DEFAULT_SETTINGS, ...given };
  const { rules, level, cheat } = settings;
  dialogue.say(
    ...welcomeLines(rules, "level"),
    `You are Player1. The computer is Player2, at level ${level}.`,
    ...(cheat > 0 ? [cheatText(cheat)] : []),
    "",
  );
  const stays = given.placementMode !== undefined || (await dialogue.pause("Press Enter to start."));
  const placed = stays && (await placeFleet(dialogue, given, seed));
  if (!placed) return dialogue.say(NO_GAME);
  await playOut(
    dialogue,
    await startMatch(services, { ...settings, placementMode: placed.mode }, seed, placed.fleet),
  );
}

export async function makeChallenge(
  dialogue: Dialogue,
  services: Services,
  given: Partial<Settings>,
  seed: string,
): Promise<void> {
  const { rules, coords } = { ...DEFAULT_SETTINGS, ...given };
  dialogue.say("Hide a fleet for a friend to find.");
  const placed = await placeFleet(dialogue, given, seed);
  if (!placed) return dialogue.say("No challenge was made.");
  rememberChallenge(services, rules, placed.fleet);
  const par = new MeanShots("expert", rules, placed.fleet);
  await par.find(services.tasks);
  dialogue.say(
    ...(dialogue.brief
      ? []
      : boardLines(notationOf(rules, coords), "Player1", ownBoardView(rules, boardWith(placed.fleet)))),
    "Send a friend these two lines:",
    ...challengeLines(rules, placed.fleet, par.value),
  );
}

/** Nothing if the person leaves first. */
export async function placeFleet(
  dialogue: Dialogue,
  given: Partial<Settings>,
  seed: string,
  owner: Player = "Player1",
): Promise<{ mode: PlacementMode; fleet: Fleet } | undefined> {
  const settings = { ...DEFAULT_SETTINGS, ...given };
  const mode = given.placementMode ?? (await askPlacement(dialogue));
  const fleet =
    mode === "manual"
      ? await askFleet(dialogue, settings, seed, owner)
      : mode && offeredFleet(settings.rules, seed);
  return mode && fleet && { mode, fleet };
}

async function askPlacement(dialogue: Dialogue): Promise<PlacementMode | undefined> {
  for (;;) {
    const answer = await dialogue.ask(
      "How will you place your fleet?\n1. manual: ship by ship\n2. random\nEnter 1 or 2:",
    );
    if (answer === undefined) return undefined;
    const placement = PLACEMENT_MODES.find((name, index) =>
      [name, String(index + 1)].includes(answer.toLowerCase()),
    );
    if (placement) return placement;
    dialogue.say("That is not one of the choices.");
  }
}

async function askFleet(
  dialogue: Dialogue,
  { rules, coords }: Settings,
  seed: string,
  owner: Player,
): Promise<Fleet | undefined> {
  const notation = notationOf(rules, coords);
  let fleet: Fleet = [];
  for (const [index, { name, length }] of rules.ships.entries()) {
    const { cells, directed } = exampleShip(notation, length);
    if (!dialogue.brief) dialogue.say(...boardLines(notation, owner, ownBoardView(rules, boardWith(fleet))));
    while (fleet.length === index) {
      const text = await dialogue.ask(
        `Place your ${name}, length ${length}, as cells (${cells}) or origin and direction (${directed}), or * for the rest at random:`,
      );
      if (text === undefined) return undefined;
      if (plainTyping(text) === "*") return offeredFleet(rules, seed, 0, fleet);
      const added = addTypedShip(rules, notation, fleet, text);
      if (added.ok) fleet = added.value;
      else dialogue.say(added.fault);
    }
  }
  return fleet;
}
