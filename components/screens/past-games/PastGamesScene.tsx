import type { ReactElement } from "react";
import { noGamesText } from "../../../src/app/common/log-file.ts";
import type { FoundGame, Purpose } from "../../../src/app/games/find-game.ts";
import { findGame } from "../../../src/app/games/find-game.ts";
import { Review } from "../../../src/app/review/review.ts";
import type { LogSummary } from "../../../src/app/stats/log-summary.ts";
import { summariseLog } from "../../../src/app/stats/log-summary.ts";
import { shotsLostIn } from "../../../src/app/stats/past-costs.ts";
import { verifyGame } from "../../../src/app/verify/verify.ts";
import { clamp, range } from "../../../src/core/list.ts";
import { isAdvised } from "../../../src/log/kinds.ts";
import type { Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { fileFaultText } from "../../../src/text/files.ts";
import { nameOf } from "../../input/keys.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import type { Span } from "../../widgets/TextRows.tsx";
import { READING, SCROLL_STEPS, showPage } from "../page/PageScene.tsx";
import { type ListedGame, PastGamesScreen } from "./PastGamesScreen.tsx";
import { verdictPage } from "./verdict-page.ts";

/** How many games on either side of the chosen one are graded. */
const GRADED_AROUND = 40;
/** A few at a time, so that the first figures come soon. */
const GRADED_AT_ONCE = 8;

export class PastGamesScene implements Scene {
  /** By the game's number. Nothing for a game that has no figure. */
  private readonly shotsLost = new Map<number, number | undefined>();
  private grading = false;
  private games: readonly ListedGame[] = [];
  private skipped = 0;
  private emptyText = "";
  private selected = 0;
  private notice: readonly Span[] = READING[0] ?? [];
  private reading = false;
  private left = false;

  constructor(
    private readonly routes: Routes,
    private readonly back: () => void,
  ) {
    void this.read(routes.services.tasks.run(summariseLog, routes.services.log.path), (summary) =>
      this.list(summary),
    );
  }

  view(terminalSize: TerminalSize): ReactElement {
    const { games, skipped, selected, notice } = this;
    const onPoint = (index: number, clicked: boolean): void => {
      this.selected = index;
      if (clicked) this.press({ name: "enter" });
    };
    return (
      <PastGamesScreen
        terminalSize={terminalSize}
        games={games}
        shotsLost={this.shotsLost}
        skipped={skipped}
        selected={selected}
        notice={notice}
        emptyText={this.emptyText}
        onPoint={onPoint}
      />
    );
  }

  holds(): boolean {
    return this.reading;
  }

  /** Reading a long log must not trap the person here. */
  interrupts(key: Key): boolean {
    return this.reading && ["escape", "q", "ctrl-c"].includes(nameOf(key));
  }

  press(key: Key): void {
    const { routes } = this;
    const name = nameOf(key);
    const step = SCROLL_STEPS[name];
    const number = this.games[this.selected]?.number;
    this.left = name === "escape";
    if (this.left) this.back();
    if (name === "q") routes.quit();
    if (number === undefined || this.reading) return;
    this.notice = [];
    if (step) this.selected = clamp(this.selected + step, 0, this.games.length - 1);
    if (step) void this.grade();
    const game = this.games[this.selected];
    // An advised game has no review, so Enter goes on with it.
    const resumes =
      name === "r" || (name === "enter" && game !== undefined && !("line" in game) && isAdvised(game));
    if (name === "enter" && !resumes)
      this.open(number, "review", ({ record }) => routes.review(new Review(record), this.return));
    if (resumes)
      this.open(number, "resume", (found) => routes.resume(found, (reason) => this.complain(reason)));
    if (name === "v") this.verify(number);
  }

  private readonly return = (): void => this.routes.show(this);

  private list({ games, unreadable, skipped }: LogSummary): void {
    this.games = [...games, ...unreadable].sort((a, b) => b.number - a.number);
    this.skipped = skipped;
    this.notice = [];
    this.emptyText = noGamesText(this.routes.services.log);
    void this.grade();
  }

  /** The nearest first. A log that can no longer be read gives no figures. */
  private async grade(): Promise<void> {
    const { selected, shotsLost, routes } = this;
    const numbers = range(2 * GRADED_AROUND)
      .flatMap((step) => this.games[selected + (step % 2 ? (step + 1) / 2 : -step / 2)]?.number ?? [])
      .filter((number) => !shotsLost.has(number))
      .slice(0, GRADED_AT_ONCE);
    if (this.grading || this.left || numbers.length === 0) return;
    this.grading = true;
    const lost = await routes.services.tasks
      .run(shotsLostIn, routes.services.log.path, numbers)
      .catch(() => undefined);
    for (const number of numbers) shotsLost.set(number, lost?.get(number));
    this.grading = false;
    routes.refresh();
    await this.grade();
  }

  private open(number: number, purpose: Purpose, use: (found: FoundGame) => void): void {
    const { tasks, log } = this.routes.services;
    void this.read(tasks.run(findGame, log, purpose, number), ({ found }) => {
      if (found.ok) use(found.value);
      else this.complain(found.fault);
    });
  }

  private verify(number: number): void {
    const { tasks, log } = this.routes.services;
    this.notice = [["muted", "Checking the game…"]];
    void this.read(tasks.run(verifyGame, log, number), (verdict) => {
      this.notice = [];
      if (verdict) showPage(this.routes, verdictPage(verdict), this);
    });
  }

  private complain(fault: string | undefined): void {
    this.notice = fault ? [["bad", fault]] : [];
  }

  private async read<Value>(reading: Promise<Value>, use: (value: Value) => void): Promise<void> {
    this.reading = true;
    await reading.then(
      (value) => this.left || use(value),
      (error: unknown) => this.complain(fileFaultText("read", this.routes.services.log.path, error)),
    );
    this.reading = false;
    this.routes.refresh();
  }
}
