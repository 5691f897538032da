import type { GameSummary } from "../../src/log/summary.ts";
import { ADVISED, startAdvising } from "../../src/modes/advisor/advisor.ts";
import { resumeGame } from "../../src/modes/modes.ts";
import { localTime } from "../../src/notation/dates.ts";
import { PRESET_TEXT } from "../../src/notation/rules-text.ts";
import { findGame } from "../../src/play/find-game.ts";
import type { Flow } from "../../src/play/flow.ts";
import { coordsFor, type Settings } from "../../src/play/settings.ts";
import { PRESET_TABLE, type Preset } from "../../src/rules/presets.ts";
import { type Rules, STANDARD_RULES } from "../../src/rules/rules.ts";
import { orFail } from "../../src/text/failure.ts";
import type { MenuItem } from "../input/menu-state.ts";
import { ask } from "../menus/choice.tsx";
import { chooseRules } from "../options/HouseRulesScene.tsx";
import type { App } from "../runtime/app.ts";
import type { Close } from "../runtime/navigator.ts";

/** Hasbro's older set has the standard ships' names. */
const OLDER_SET: Rules = { ...STANDARD_RULES, announce: "hits" };

const DETAILS: Partial<Record<Preset, string>> = {
  classic: "Cruiser 3, Destroyer 2; a sunk ship is shown",
  "board-game": "Destroyer 3, Patrol Boat 2; every hit is named",
  salvo: "Classic, with a shot for each ship afloat",
};
const ORDER: readonly Preset[] = [
  "classic",
  "board-game",
  "sea-battle-8",
  "sea-battle-9",
  "russian",
  "german",
  "salvo",
  "quick",
];

/** Asks for the rules of a new advised game, and offers to go on with one that is open. */
export async function chooseAdvisedGame(app: App, settings: Settings): Promise<Flow | undefined> {
  const { nav, log } = app;
  let open: GameSummary | undefined;
  void log.index().then(
    ({ games }) => {
      open = games.findLast(({ mode, resumable }) => mode === ADVISED && resumable);
      nav.refresh();
    },
    () => undefined,
  );
  const goOn: Flow = async () => resumeGame(orFail(findGame(log, await log.index(), "resume", open?.number)));
  const otherRules = async (done: Close<Flow>): Promise<void> => {
    const rules = await chooseRules(app, settings);
    if (rules) done(startAdvising({ rules, coords: coordsFor(rules, settings) }));
  };

  return ask<Flow>(nav, "Advisor", "Which game are you playing?", (done) => {
    const start = (rules: Rules) => (): void =>
      done(startAdvising({ rules, coords: coordsFor(rules, settings) }));
    const presets = ORDER.map(
      (preset, index): MenuItem => ({
        hotkey: String(index + 1),
        label: preset,
        detail: DETAILS[preset] ?? PRESET_TEXT[preset],
        choose: start(PRESET_TABLE[preset]),
      }),
    );
    return [
      ...presets,
      {
        hotkey: "b",
        label: "older board game",
        detail: "Cruiser 3, Destroyer 2; every hit is named",
        choose: start(OLDER_SET),
      },
      { hotkey: "o", label: "other rules", choose: () => nav.run(() => otherRules(done)) },
      ...(open
        ? [
            {
              startsGroup: true,
              hotkey: "g",
              label: "go on",
              detail: `with your game of ${localTime(open.header.started)}`,
              choose: () => done(goOn),
            },
          ]
        : []),
    ];
  });
}
