import type { ReactElement } from "react";
import { noGamesText } from "../../../src/app/common/log-file.ts";
import type { FoundGame, Purpose } from "../../../src/app/games/find-game.ts";
import { findGame } from "../../../src/app/games/find-game.ts";
import { Review } from "../../../src/app/review/review.ts";
import type { LogSummary } from "../../../src/app/stats/log-summary.ts";
import { summariseLog } from "../../../src/app/stats/log-summary.ts";
import { verifyGame } from "../../../src/app/verify/verify.ts";
import { clamp } from "../../../src/core/list.ts";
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

export class PastGamesScene implements Scene {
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
    this.notice = [["muted", "Playing the game again from its seed…"]];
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
