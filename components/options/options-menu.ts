import { MAX_CHEAT } from "../../src/engine/levels/cheat.ts";
import { seedFault } from "../../src/notation/input-errors.ts";
import { COORDS } from "../../src/notation/notation.ts";
import { houseRulesLabel } from "../../src/notation/rules-text.ts";
import type { Settings } from "../../src/play/settings.ts";
import { range } from "../../src/rules/list.ts";
import { unlessFault } from "../../src/rules/result.ts";
import { isFile } from "../../src/store/settings-file.ts";
import { printable } from "../../src/text/printable.ts";
import { askName } from "../friends/own-name.ts";
import { cycled, entry, inNewGroup, type MenuItem } from "../input/menu-state.ts";
import { ask } from "../menus/choice.tsx";
import { openPage, PAGE_WIDTH } from "../menus/page.tsx";
import { askText } from "../menus/prompt.tsx";
import type { App } from "../runtime/app.ts";
import type { Close } from "../runtime/navigator.ts";
import { paragraph, tailOf } from "../widgets/spans.ts";
import { chooseRules } from "./HouseRulesScene.tsx";

/** All that is not as usual besides the rules, so that no cheat is ever out of sight. */
export function optionsInUse({ cheat, coords }: Settings, seed: string | undefined): string {
  return [cheat > 0 && "IT CHEATS", seed !== undefined && "your seed", coords === "letters" && "letters"]
    .filter(Boolean)
    .join(", ");
}

/** Settles with the settings as the person left them. */
export async function chooseOptions(app: App, original: Settings): Promise<Settings> {
  const { nav, seed } = app;
  let settings = original;
  const askSeed = async (done: Close): Promise<void> => {
    const text = await askText(nav, {
      title: "Seed",
      question: "Which seed?",
      about:
        "Any text will do. It is for your next game only, against the computer or solo. Leave it empty for a fresh one.",
      parse: (typed) => unlessFault(typed, seedFault(typed)),
    });
    if (text === undefined) return;
    seed.chosen = text || undefined;
    done();
  };
  const askRules = async (done: Close): Promise<void> => {
    const { rules = settings.rules, isDone } = (await chooseRules(app, settings)) ?? {};
    settings = { ...settings, rules };
    if (isDone) done();
  };
  await ask(nav, "Options", "How will you play?", (done) => [
    entry("h", "House rules", houseRulesLabel(settings.rules) || "standard", () =>
      nav.run(() => askRules(done)),
    ),
    {
      hotkey: "l",
      label: "Cells",
      value: settings.coords,
      detail: settings.coords === "letters" ? "such as B7" : "such as 1 6",
      adjust(step) {
        settings = { ...settings, coords: cycled(COORDS, settings.coords, step) };
      },
    },
    {
      hotkey: "w",
      label: "Who is winning",
      value: app.showsChance ? "shown" : "hidden",
      adjust() {
        app.showsChance = !app.showsChance;
        keepSetting(app, () => app.settingsFile.write({ hidesChance: !app.showsChance }));
      },
    },
    {
      hotkey: "c",
      label: "The computer cheats",
      value: settings.cheat === 0 ? "never" : `on ${settings.cheat} in ${MAX_CHEAT} shots`,
      detail: settings.cheat === 0 ? "" : "it peeks at your ships",
      adjust(step) {
        settings = { ...settings, cheat: cycled(range(MAX_CHEAT + 1), settings.cheat, step) };
      },
    },
    entry("e", "Seed", printable(seed.chosen ?? "fresh; the same seed gives the same game"), () =>
      nav.run(() => askSeed(done)),
    ),
    entry("n", "Your name", app.settingsFile.all.name ?? "what friends see you as", () =>
      nav.run(() => askName(app)),
    ),
    {
      hotkey: "b",
      label: "Bell",
      value: app.rings ? "on" : "off",
      detail: "when a friend has moved",
      adjust() {
        app.rings = !app.rings;
        keepSetting(app, () => app.settingsFile.write({ mutesBell: !app.rings }));
      },
    },
    historyItem(app),
    inNewGroup(entry("d", "Done", "", () => done())),
  ]);
  return settings;
}

/** For whoever let the first screen's offer pass, or has thought better of it. */
function historyItem(app: App): MenuItem | undefined {
  const { chosen, last } = app.hasNoLog ? app.settingsFile.all : {};
  if (!chosen && !isFile(last)) return undefined;
  const detail = chosen
    ? "stop: give each folder its own log"
    : `go on with ${tailOf(printable(last ?? ""), 32)}`;
  return entry("y", "One history", detail, () =>
    keepSetting(app, () => app.chooseHistory(chosen ? undefined : last)),
  );
}

/** Writes a setting, and says so if that fails. */
export function keepSetting({ nav }: Pick<App, "nav">, write: () => Promise<string | undefined>): void {
  nav.run(async () => {
    const fault = await write();
    if (fault)
      await openPage(nav, {
        title: "Options",
        heading: "That choice could not be kept",
        lines: paragraph(fault, PAGE_WIDTH, "warning"),
      });
  });
}
