import type { ReactElement } from "react";
import { localDate } from "../../../src/app/common/dates.ts";
import { settingsOf } from "../../../src/app/common/settings.ts";
import { leavingOneWorker } from "../../../src/app/common/task-runner.ts";
import type { Match } from "../../../src/app/play/match.ts";
import type { SeriesScore } from "../../../src/app/play/series.ts";
import type { Review } from "../../../src/app/review/review.ts";
import { whyText } from "../../../src/app/review/review-text.ts";
import { shareLines } from "../../../src/app/review/share-text.ts";
import type { Milestones } from "../../../src/app/stats/milestones.ts";
import { milestonesOf } from "../../../src/app/stats/milestones.ts";
import { statsReport } from "../../../src/app/stats/stats-report.ts";
import { shortRatingText } from "../../../src/app/stats/stats-text.ts";
import type { Cell } from "../../../src/core/cell.ts";
import { STANDARD_RULES } from "../../../src/core/rules.ts";
import { againstLevel } from "../../../src/log/kinds.ts";
import type { Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { arrowOf, moved, nameOf, PAN_DISTANCE } from "../../input/keys.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import { COPIED } from "../../widgets/spans.ts";
import type { Effects } from "../battle/effects.ts";
import { EndScreen, type Footer, lastShotIn } from "./EndScreen.tsx";

export interface Ending {
  readonly match: Match;
  readonly review: Review;
  readonly effects: Effects;
  /** The games won by each player against this opponent, since the program started. */
  readonly series: SeriesScore;
}

/** Enter does nothing here, so that a held or pasted one cannot skip the result. */
export class EndScene implements Scene {
  private nemesisSays: readonly string[] = [];
  private milestones: Milestones | undefined;
  private focus: Cell;
  private footer: Footer | undefined;
  private rating: string | undefined;
  /** Once the person has moved on, the coach stops working on this game. */
  private left = false;

  constructor(
    private readonly routes: Routes,
    private readonly ending: Ending,
  ) {
    const { match, review } = ending;
    const { tasks, log, now } = routes.services;
    this.focus = lastShotIn(match.game);
    this.footer = match.opening.outcome && match.notice ? ["warning", match.notice] : undefined;
    void review.explain(
      leavingOneWorker(tasks),
      () => routes.refresh(),
      () => !this.left,
    );
    void match.remarks().then((remarks) => {
      this.nemesisSays = remarks;
      routes.refresh();
    });
    // A log that cannot be read sets no record.
    void tasks.run(milestonesOf, log.path, match.header.id, match.game.rules).then(
      (milestones) => {
        this.milestones = milestones;
        routes.refresh();
      },
      () => undefined,
    );
    if (match.header.kind === "daily")
      void tasks.run(statsReport, log.path, match.game.rules, localDate(now())).then(
        ({ rating }) => {
          this.rating = rating && shortRatingText(rating);
          routes.refresh();
        },
        () => undefined,
      );
  }

  view(terminalSize: TerminalSize): ReactElement {
    const { match, review, effects, series } = this.ending;
    const next = this.milestones?.next;
    const keys: KeyHint[] = [
      ...(againstLevel(match.header)
        ? ([
            ["r", "rematch"],
            ["f", "same fleet"],
          ] as const)
        : [["r", "new board"] as const]),
      ...(review.soloScore ? [["c", "copy"] as const] : []),
      ...(match.header.kind === "daily" ? [["d", "calendar"] as const] : []),
      ...(next ? [["n", next.level] as const] : []),
      ["v", "review"],
      ["s", "stats"],
      ["m", "menu"],
      ["q", "quit"],
    ];
    return (
      <EndScreen
        keys={keys}
        terminalSize={terminalSize}
        match={match.view}
        coachSays={[whyText(review) ?? ""]}
        footer={this.footer}
        rating={this.rating}
        score={review.soloScore}
        nemesisSays={this.nemesisSays}
        milestones={this.milestones}
        series={series}
        focus={this.focus}
        flashes={effects.flashes}
      />
    );
  }

  press(key: Key): void {
    const { routes } = this;
    const { match, review } = this.ending;
    const name = nameOf(key);
    const arrow = arrowOf(undefined, key);
    const back = (): void => routes.show(this);
    match.flush();
    if (arrow) this.focus = moved(match.notation, this.focus, arrow, PAN_DISTANCE);
    else if (name === "v") routes.review(review, back);
    else if (name === "s") routes.stats(match.game.rules, back);
    else if (name === "d" && match.header.kind === "daily") routes.calendar(match.header.coords, back);
    else if (name === "q") routes.quit();
    else if (name === "c" && review.soloScore) {
      routes.copy(shareLines(review.soloScore, "unicode", this.milestones?.dailyStreak).join("\n"));
      this.footer = ["muted", COPIED];
    } else this.left = this.moveOn(name);
  }

  /** Whether the key leads away for good. */
  private moveOn(name: string): boolean {
    const { routes } = this;
    const { header } = this.ending.match;
    const nextLevel = this.milestones?.next?.level;
    if (name === "m" || name === "escape") routes.welcome();
    else if (!againstLevel(header)) {
      if (name !== "r") return false;
      // A challenge's rules may have room for no fleet but its own.
      routes.solo({ ...header, rules: header.kind === "solo" ? header.rules : STANDARD_RULES });
    } else if (name === "r") routes.newGame(settingsOf(header), header.fleets.Player1);
    else if (name === "f") routes.rematch(settingsOf(header), header.fleets.Player1);
    else if (name === "n" && nextLevel)
      routes.newGame({ ...settingsOf(header), level: nextLevel }, header.fleets.Player1);
    else return false;
    return true;
  }
}
