import type { ReactElement } from "react";
import { notationOf } from "../../src/notation/notation.ts";
import { ANNOUNCE_TEXT } from "../../src/notation/rules-text.ts";
import type { Settings } from "../../src/play/settings.ts";
import { range } from "../../src/rules/list.ts";
import { PRESET_TABLE, PRESETS, type Preset, presetOf } from "../../src/rules/presets.ts";
import { rulesFault } from "../../src/rules/random-fleet.ts";
import { ANNOUNCEMENTS, MAX_SIDE, type Rules } from "../../src/rules/rules.ts";
import { formatShipList, parseShipList } from "../../src/rules/ship-list.ts";
import { TURN_RULE_TABLE, TURN_RULES } from "../../src/rules/turn-rules.ts";
import type { Key } from "../../src/terminal/keys.ts";
import { BackgroundCheck } from "../input/background-check.ts";
import { edited, nameOf } from "../input/keys.ts";
import { cycled, type MenuItem, MenuState } from "../input/menu-state.ts";
import { CHOICE_WIDTH, ChoiceScreen } from "../menus/choice.tsx";
import { helpPage } from "../menus/help-pages.ts";
import { showPage } from "../menus/page.tsx";
import type { App } from "../runtime/app.ts";
import type { Close, Scene } from "../runtime/navigator.ts";
import { tailOf, wrap } from "../widgets/spans.ts";
import type { Span } from "../widgets/TextRows.tsx";

const FLEETS = [
  ...(["classic", "russian", "german", "quick"] as const).map((preset) =>
    formatShipList(PRESET_TABLE[preset].ships),
  ),
  "3,2",
];
const SIDES = range(MAX_SIDE).map((index) => index + 1);
const FLEET_ROW = 3;
const FLEET_SHOWN = 36;
const NOTE_ROWS = 3;

/** The rules as the person left them, and whether they are done or only went back. */
interface RulesChoice {
  readonly rules: Rules;
  readonly isDone: boolean;
}

/** Nothing if the person leaves while the rules have no room for their fleet. */
export function chooseRules(
  app: Pick<App, "nav" | "tasks" | "mouse">,
  settings: Settings,
): Promise<RulesChoice | undefined> {
  return app.nav.open<RulesChoice>((close) => new HouseRulesScene(app, settings, close));
}

class HouseRulesScene implements Scene {
  private readonly menu = new MenuState(() => this.items());
  private chosen: Settings;
  private fleet: string;
  /** The first character typed replaces the fleet; later ones add to it. */
  private typing = false;
  private readonly check: BackgroundCheck;

  constructor(
    private readonly app: Pick<App, "nav" | "tasks" | "mouse">,
    original: Settings,
    private readonly close: Close<RulesChoice>,
  ) {
    this.check = new BackgroundCheck(app.nav);
    this.chosen = original;
    this.fleet = formatShipList(original.rules.ships);
  }

  view(): ReactElement {
    const text =
      this.check.fault ??
      this.items()[this.menu.selected]?.about ??
      this.chosen.rules.ships.map(({ name, length }) => `${name} ${length}`).join(", ");
    const lines = wrap(text, CHOICE_WIDTH);
    const notes = range(NOTE_ROWS).map((row): Span[] => [
      [this.check.fault ? "bad" : "muted", lines[row] ?? ""],
    ]);
    const keys = { "↑↓": "choose", "←→": "change", enter: "done", esc: this.check.fault ? "cancel" : "back" };
    return (
      <ChoiceScreen
        title="House rules"
        question="How will you play?"
        menu={this.menu.props}
        notes={notes}
        keys={keys}
      />
    );
  }

  press(key: Key): void {
    const name = nameOf(key);
    const start = this.typing || name === "backspace" ? this.fleet : "";
    // A space or a question mark can be part of a name, but cannot start a fleet.
    const edits = this.menu.selected === FLEET_ROW && name !== "tab" && (this.typing || !" ?".includes(name));
    const fleet = edits ? edited(start, key) : undefined;
    this.typing = fleet !== undefined;
    if (fleet !== undefined) this.change({}, fleet);
    else if (name === "?") this.showHelp();
    else if (name === "q") this.app.nav.quit();
    else if (key.name === "escape") this.finish(true);
    else if (key.name === "enter" && !this.items()[this.menu.selected]?.choose) this.finish();
    else this.menu.press(key);
  }

  private showHelp(): void {
    const { rules, coords } = this.chosen;
    showPage(this.app.nav, helpPage(rules, notationOf(rules, coords), this.app.mouse));
  }

  private finish(goesBack = false): void {
    this.app.nav.run(async () => {
      await this.check.done;
      if (!this.check.fault) this.close({ rules: this.chosen.rules, isDone: !goesBack });
      else if (goesBack) this.close();
    });
  }

  private change(rules: Partial<Rules>, fleet = this.fleet): void {
    const ships = parseShipList(fleet);
    this.fleet = fleet;
    this.chosen = {
      ...this.chosen,
      rules: { ...this.chosen.rules, ...rules, ...(ships.ok && { ships: ships.value }) },
    };
    const changed = this.chosen.rules;
    this.check.start(ships.ok ? undefined : ships.fault, () => this.app.tasks.run(rulesFault, changed));
  }

  private items(): MenuItem[] {
    const { rules } = this.chosen;
    const preset = presetOf(rules);
    return [
      {
        label: "Preset",
        value: preset ?? "your own",
        detail: `one of ${PRESETS.length}, such as board-game`,
        adjust: (step) => {
          const next = cycled<Preset | undefined>(PRESETS, preset, step) ?? "classic";
          this.change(PRESET_TABLE[next], formatShipList(PRESET_TABLE[next].ships));
        },
      },
      {
        startsGroup: true,
        label: "Rows",
        value: String(rules.rows),
        adjust: (step) => this.change({ rows: cycled(SIDES, rules.rows, step) }),
      },
      {
        label: "Columns",
        value: String(rules.cols),
        adjust: (step) => this.change({ cols: cycled(SIDES, rules.cols, step) }),
      },
      {
        label: "Fleet",
        value: tailOf(this.fleet, FLEET_SHOWN),
        detail: "or type one, as Tug:2,Ferry:4",
        adjust: (step) => this.change({}, cycled(FLEETS, this.fleet, step)),
      },
      {
        label: "Ships",
        value: rules.touching ? "may touch" : "may not touch",
        adjust: () => this.change({ touching: !rules.touching }),
      },
      {
        label: "Turns",
        value: rules.turns,
        about: TURN_RULE_TABLE[rules.turns].description,
        adjust: (step) => this.change({ turns: cycled(TURN_RULES, rules.turns, step) }),
      },
      {
        label: "Announce",
        value: rules.announce,
        about: ANNOUNCE_TEXT[rules.announce],
        adjust: (step) => this.change({ announce: cycled(ANNOUNCEMENTS, rules.announce, step) }),
      },
      { startsGroup: true, label: "Done", choose: () => this.finish() },
    ];
  }
}
