import type { ReactElement } from "react";
import type { HeatMap } from "../../src/engine/odds/heat-map.ts";
import type { PracticePosition } from "../../src/modes/practice/positions.ts";
import type { PracticeRound } from "../../src/modes/practice/round.ts";
import { habitFor, tryText } from "../../src/review/review-text.ts";
import type { Cell } from "../../src/rules/cell.ts";
import { openCells } from "../../src/rules/view.ts";
import type { Key } from "../../src/terminal/keys.ts";
import { Aim } from "../input/aim.ts";
import { PAGE_WIDTH, type PageContent, PageScreen } from "../menus/page.tsx";
import { PuzzleScreen } from "../review/PuzzleScreen.tsx";
import type { App } from "../runtime/app.ts";
import type { Close, Scene } from "../runtime/navigator.ts";
import { openStats } from "../stats/StatsScene.tsx";
import { type Actions, actOn, hintsOf } from "../widgets/KeyBar.tsx";
import { paragraph } from "../widgets/spans.ts";
import { accent, bad, good, muted, type Span, strong } from "../widgets/TextRows.tsx";

/** A round of practice: a position, its answer, the next, and at last the score. It closes with true for another round. */
export class PracticeScene implements Scene {
  private readonly aim: Aim;
  private index = 0;
  private readonly heats = new Map<PracticePosition, HeatMap>();
  private refusal: string | undefined;

  constructor(
    private readonly app: App,
    private readonly round: PracticeRound,
    private readonly close: Close<true>,
  ) {
    this.aim = Aim.atCells(round.notation, this.corner);
    void this.makeMaps();
  }

  view(): ReactElement {
    const { round, index, refusal } = this;
    const position = round.positions[index];
    if (!position) return <PageScreen {...scorePage(round)} keys={hintsOf(this.scoreActions)} />;
    const judgement = round.judgements[index];
    const answer = judgement && { best: position.right, heat: this.heats.get(position) };
    const isFirstOwn = position === round.positions.find(({ own }) => own);
    const puzzle = {
      notation: round.notation,
      view: position.view,
      alongside: [],
      fired: judgement?.cell,
      answer,
    };
    return (
      <PuzzleScreen
        title={`Practice: ${index + 1} of ${round.positions.length}`}
        status={marksOf(round)}
        puzzle={puzzle}
        aim={this.aim}
        question={[
          strong("Which is the best shot here?"),
          muted(isFirstOwn ? "  It is from a game of yours, turned round." : ""),
        ]}
        verdict={judgement ? [judgement.reason ? "bad" : "good", tryText(judgement)] : bad(refusal ?? "")}
        onClick={() => this.press({ name: "enter" })}
        keys={{ arrows: !judgement && "aim", enter: judgement ? "next" : "choose", esc: "menu" }}
      />
    );
  }

  press(key: Key): void {
    const { app, round, aim } = this;
    const hotkey = aim.hotkey(key);
    this.refusal = undefined;
    if (this.index === round.positions.length) actOn(this.scoreActions, key);
    else if (hotkey === "q") app.nav.quit();
    else if (hotkey === "escape") this.close();
    else if (key.name !== "enter") aim.press(key);
    else if (round.judgements[this.index]) this.next();
    else this.submit();
  }

  private get scoreActions(): Actions {
    const { app, round, close } = this;
    return {
      r: ["another round", () => close(true)],
      s: ["stats", () => app.nav.run(() => openStats(app, round.settings.rules))],
      m: ["menu", () => close()],
      q: ["quit", () => app.nav.quit()],
      esc: ["", () => close()],
    };
  }

  /** Where the aim starts. In the middle, it would often give the answer away. */
  private get corner(): Cell {
    const position = this.round.positions[this.index];
    return (position && openCells(position.view)[0]) ?? { row: 0, col: 0 };
  }

  /** The maps are made ahead, so that an answer shows its own at once. */
  private async makeMaps(): Promise<void> {
    for (const position of this.round.positions) {
      this.heats.set(position, await this.round.heatOf(position));
      this.app.nav.refresh();
    }
  }

  private next(): void {
    this.index++;
    this.aim.pointAt(this.corner);
  }

  private submit(): void {
    const cell = this.aim.take();
    const judgement = cell.ok ? this.round.answer(cell.value) : cell;
    this.refusal = judgement.ok ? undefined : judgement.fault;
  }
}

/** A mark for each position: solved, failed, or still to come. */
function marksOf({ positions, judgements }: PracticeRound): Span[] {
  return positions.map(
    (_, index): Span =>
      !judgements[index] ? muted(" ·") : judgements[index].reason ? bad(" x") : good(" ●"),
  );
}

function scorePage(round: PracticeRound): PageContent {
  const habits = new Set(round.judgements.flatMap(({ reason }) => (reason ? [`${habitFor(reason)}.`] : [])));
  const comesBack = "What you missed comes back on a later day, until you solve it twice.";
  const lines = [
    [strong(round.scoreText), " ", ...marksOf(round)],
    [],
    ...[...habits].map((habit) => [accent(habit)]),
    ...(habits.size > 0 ? [[], [muted(comesBack)]] : [[muted("Not one mistake.")]]),
    ...paragraph(round.journal.warning ?? "", PAGE_WIDTH, "warning"),
  ];
  return { title: "Practice", heading: "The round is over", lines };
}
