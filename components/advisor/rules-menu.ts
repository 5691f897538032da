import { type GameSummary, newestOf } from "../../src/log/summary.ts";
import { ADVISED, startAdvising } from "../../src/modes/advisor/advisor.ts";
import { resumeFromLog } from "../../src/modes/modes.ts";
import { localTime } from "../../src/notation/dates.ts";
import { PRESET_TEXT } from "../../src/notation/rules-text.ts";
import type { Flow } from "../../src/play/flow.ts";
import { coordsFor, type Settings } from "../../src/play/settings.ts";
import { PRESET_TABLE, type Preset } from "../../src/rules/presets.ts";
import { type Rules, STANDARD_RULES } from "../../src/rules/rules.ts";
import { entry, inNewGroup } from "../input/menu-state.ts";
import { ask } from "../menus/choice.tsx";
import { chooseRules } from "../options/HouseRulesScene.tsx";
import type { App } from "../runtime/app.ts";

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
  let other = settings.rules;
  let open: GameSummary | undefined;
  void log.index().then(
    ({ games }) => {
      open = newestOf(games.filter(({ mode, resumable }) => mode === ADVISED && resumable));
      nav.refresh();
    },
    () => undefined,
  );
  return ask<Flow>(nav, "Advisor", "Which game are you playing?", (done) => {
    const start = (rules: Rules): void => done(startAdvising({ rules, coords: coordsFor(rules, settings) }));
    const askRules = async (): Promise<void> => {
      const choice = await chooseRules(app, { ...settings, rules: other });
      other = choice?.rules ?? other;
      if (choice?.isDone) start(other);
    };
    const goOn = (): void => done(resumeFromLog(open?.number));
    return [
      ...ORDER.map((preset, index) =>
        entry(String(index + 1), preset, DETAILS[preset] ?? PRESET_TEXT[preset], () =>
          start(PRESET_TABLE[preset]),
        ),
      ),
      entry("b", "older set", "Board game: Cruiser 3, Destroyer 2; every hit named", () => start(OLDER_SET)),
      entry("o", "other rules", "", () => nav.run(askRules)),
      open && inNewGroup(entry("g", "go on", `with your game of ${localTime(open.header.started)}`, goOn)),
    ];
  });
}
