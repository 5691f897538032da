import type { ReactElement } from "react";
import { lastChoices } from "../../src/modes/computer/last-choices.ts";
import { practise } from "../../src/modes/practice/practice.ts";
import { houseRulesLabel } from "../../src/notation/rules-text.ts";
import { noGamesText } from "../../src/play/find-game.ts";
import { itemAt } from "../../src/rules/list.ts";
import { equivalentRules, type Rules, STANDARD_RULES } from "../../src/rules/rules.ts";
import { type StatsReport, statsReport } from "../../src/stats/stats-report.ts";
import {
  FEWEST_FOR_HABITS,
  isEmpty,
  LATEST_GRADES,
  ladderTable,
  recordText,
  statsFacts,
} from "../../src/stats/stats-text.ts";
import { fileFaultText } from "../../src/store/files.ts";
import type { GameLog } from "../../src/store/game-log.ts";
import type { Key } from "../../src/terminal/keys.ts";
import type { TerminalSize } from "../../src/terminal/painter.ts";
import { tableLines } from "../../src/text/table.ts";
import { nameOf } from "../input/keys.ts";
import { PAGE_WIDTH, PageScene, READING, section } from "../menus/page.tsx";
import type { App } from "../runtime/app.ts";
import type { Close } from "../runtime/navigator.ts";
import { paragraph } from "../widgets/spans.ts";
import { muted, type Span, warning } from "../widgets/TextRows.tsx";
import { gradeChart } from "./grade-chart.ts";
import { HabitsScreen } from "./HabitsScreen.tsx";

export function openStats(app: App, rules: Rules): Promise<undefined> {
  return app.nav.open((close) => new StatsScene(app, rules, close));
}

class StatsScene extends PageScene {
  private report: StatsReport | undefined;
  private showsHabits = false;

  constructor(
    private readonly app: App,
    private rules: Rules,
    close: Close,
  ) {
    super(app.nav, { title: "Stats", heading: "Your record", lines: READING }, close);
    void this.load();
  }

  override view(size: TerminalSize): ReactElement {
    return this.showsHabits && this.report ? <HabitsScreen report={this.report} /> : super.view(size);
  }

  override press(key: Key): void {
    const { app, rules, report } = this;
    const name = nameOf(key);
    if (name === "tab" && report && hasHabits(report)) this.showsHabits = !this.showsHabits;
    else if (name === "r" && report) {
      const choices = rulesPlayed(report);
      this.rules = itemAt(
        choices,
        (choices.findIndex((other) => equivalentRules(other, rules)) + 1) % choices.length,
      );
      void this.load();
    } else if (name === "p") app.play(practise({ rules, coords: lastChoices(app.log).coords }));
    else super.press(key);
  }

  private async load(): Promise<void> {
    const { app, rules } = this;
    this.report = undefined;
    this.showsHabits = false;
    this.fill({
      heading: `Your record${houseRulesLabel(rules) && `: ${houseRulesLabel(rules)}`}`,
      lines: READING,
    });
    try {
      const report = await statsReport(app, await app.log.index(), rules);
      this.report = report;
      this.keys = {
        tab: hasHabits(report) && "habits",
        p: "practise",
        r: rulesPlayed(report).length > 1 && "other rules",
      };
      this.fill({ lines: statsLines(app.log, report) });
    } catch (error) {
      this.fill({ lines: paragraph(fileFaultText("read", app.log.path, error), PAGE_WIDTH, "bad") });
    }
  }
}

function hasHabits({ hiding }: StatsReport): boolean {
  return hiding.games >= FEWEST_FOR_HABITS;
}

/** The standard rules, and each other set that has been played. */
function rulesPlayed({ index }: StatsReport): Rules[] {
  const sets = [STANDARD_RULES];
  for (const { mode, header } of index.games)
    if (mode.countsIn !== "nowhere" && !sets.some((rules) => equivalentRules(rules, header.rules)))
      sets.push(header.rules);
  return sets;
}

function statsLines(log: GameLog, report: StatsReport): Span[][] {
  const warnings = log.passedOver(report.index).flatMap((text) => paragraph(text, PAGE_WIDTH, "warning"));
  if (isEmpty(report)) return [...paragraph(noGamesText(log, report.index), PAGE_WIDTH), ...warnings];
  const ladder = tableLines(ladderTable(report), 2).map((line, row): Span[] => {
    const [, before = line, standing = "", after = ""] = /^(.*?)(beaten|next to beat)(.*)$/.exec(line) ?? [];
    return row === 0 ? [muted(line)] : [before, warning(standing), after];
  });
  const facts = statsFacts(report).flatMap(([name, text]) =>
    name === LATEST_GRADES ? gradeChart(report.form?.grades ?? [], text) : section(name, text),
  );
  return [
    ...paragraph(recordText(report), PAGE_WIDTH, "strong"),
    [],
    ...ladder,
    ...(facts.length > 0 ? [[]] : []),
    ...facts,
    ...warnings,
  ];
}
