import type { ReactElement } from "react";
import { gradeOf } from "../../src/engine/coach/shots-lost.ts";
import { resumeGame, verifyGame } from "../../src/modes/modes.ts";
import { findGame, noGamesText, type Purpose } from "../../src/play/find-game.ts";
import { Review } from "../../src/review/review.ts";
import { clamp, itemAt, range } from "../../src/rules/list.ts";
import { errorCode, fileFaultText } from "../../src/store/files.ts";
import type { LogIndex } from "../../src/store/indexer.ts";
import { type Input, isPointer, type Key } from "../../src/terminal/keys.ts";
import { nameOf } from "../input/keys.ts";
import { openPage, PAGE_WIDTH, READING, SCROLL_STEPS } from "../menus/page.tsx";
import { openReview } from "../review/ReviewScene.tsx";
import type { App } from "../runtime/app.ts";
import type { Close, Scene } from "../runtime/navigator.ts";
import { FINDING_TONES, labelled, paragraph } from "../widgets/spans.ts";
import { bad, type Span } from "../widgets/TextRows.tsx";
import { type ListedGame, PastGamesScreen } from "./PastGamesScreen.tsx";

/** How many games on either side of the chosen one are graded. */
const GRADED_AROUND = 20;

export function openPastGames(app: App): Promise<undefined> {
  return app.nav.open((close) => new PastGamesScene(app, close));
}

class PastGamesScene implements Scene {
  /** By the game's number. */
  private readonly grades = new Map<number, number | undefined>();
  private index: LogIndex | undefined;
  /** Newest first. */
  private games: readonly ListedGame[] = [];
  private selected = 0;
  private notice: readonly Span[] = READING[0] ?? [];
  private reading = true;
  private grading = false;
  private left = false;

  constructor(
    private readonly app: App,
    private readonly close: Close,
  ) {
    void this.read();
  }

  view(): ReactElement {
    const { games, grades, index, selected, notice } = this;
    const onPoint = (row: number, clicked: boolean): void => {
      this.selected = row;
      if (clicked) this.press({ name: "enter" });
    };
    const emptyText = index ? noGamesText(this.app.log, index) : "";
    return (
      <PastGamesScreen
        {...{ games, grades, selected, notice, emptyText, onPoint }}
        skipped={index?.tally.skipped ?? 0}
      />
    );
  }

  /** Reading a long log must not trap the person here. */
  holds(input: Input): boolean {
    return (
      this.reading &&
      !isPointer(input) &&
      input.name !== "false-escape" &&
      !["escape", "q", "ctrl-c"].includes(nameOf(input))
    );
  }

  press(key: Key): void {
    const { app } = this;
    const name = nameOf(key);
    this.left = name === "escape";
    if (this.left) this.close();
    if (name === "q") app.nav.quit();
    if (this.games.length === 0) return;
    this.notice = [];
    this.selected = clamp(this.selected + (SCROLL_STEPS[name] ?? 0), 0, this.games.length - 1);
    void this.grade();
    const game = itemAt(this.games, this.selected);
    // A game that was played elsewhere has no review, so Enter goes on with it.
    if (name === "r" || (name === "enter" && "mode" in game && game.mode.countsIn === "nowhere"))
      this.open(game, "resume");
    else if (name === "enter") this.open(game, "review");
    else if (name === "v") this.verify(game);
  }

  private async read(): Promise<void> {
    const { log, nav } = this.app;
    try {
      this.index = await log.index();
      this.games = [...this.index.games, ...this.index.unreadable].sort((a, b) => b.number - a.number);
      this.notice = [];
    } catch (error) {
      this.notice = [bad(fileFaultText("read", log.path, error))];
    }
    this.reading = false;
    nav.refresh();
    await this.grade();
  }

  /** The games near the chosen one, the nearest first. */
  private async grade(): Promise<void> {
    const { selected, grades, app } = this;
    const due = range(2 * GRADED_AROUND)
      .flatMap((step) => this.games[selected + (step % 2 ? (step + 1) / 2 : -step / 2)] ?? [])
      .filter((game) => "mode" in game)
      .filter((game) => game.gradable && game.mode.countsIn !== "nowhere" && !grades.has(game.number));
    if (this.grading || this.left || due.length === 0) return;
    this.grading = true;
    for (const { number } of due) grades.set(number, undefined);
    for (const record of app.log.load(due)) {
      if (!this.left) grades.set(record.number, gradeOf(await app.coach.judge(record)));
      app.nav.refresh();
    }
    this.grading = false;
    await this.grade();
  }

  private open({ number }: ListedGame, purpose: Purpose): void {
    this.attempt(async () => {
      const { app } = this;
      const found = findGame(app.log, await app.log.index(), purpose, number);
      if (!found.ok) this.notice = [bad(found.fault)];
      else if (purpose === "resume") app.play(resumeGame(found.value));
      else await openReview(app, new Review(app, found.value.record));
    });
  }

  private verify({ number }: ListedGame): void {
    const { nav, tasks, log } = this.app;
    this.attempt(async () => {
      const verdict = await tasks.run(verifyGame, log.place, number);
      if (!verdict) return;
      const findings = verdict.findings.flatMap(({ kind, text }) =>
        labelled(FINDING_TONES[kind], kind, text, PAGE_WIDTH),
      );
      await openPage(nav, {
        title: "Fair play",
        heading: `Game ${number}: ${verdict.status}`,
        lines: [...paragraph(verdict.title, PAGE_WIDTH, "muted"), [], ...findings],
      });
    });
  }

  /** The log may have become unreadable since it was listed. */
  private attempt(work: () => Promise<void>): void {
    this.app.nav.run(() =>
      work().catch((error: unknown) => {
        if (errorCode(error) === undefined) throw error;
        this.notice = [bad(fileFaultText("read", this.app.log.path, error))];
      }),
    );
  }
}
